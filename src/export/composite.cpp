#include "export/composite.h"

#include <algorithm>

#include "base/colour.h"

namespace hatchery {
namespace {

vec4 premultiplied(Rgba8 pixel) {
  return vec4(pixel.r, pixel.g, pixel.b, 255) * (static_cast<float>(pixel.a) / (255 * 255));
}

Rgba8 stored(vec4 premultiplied) {
  if (premultiplied.w <= 0) return {};
  const vec3 colour = vec3(premultiplied) / premultiplied.w;
  return {byteFromUnit(colour.x), byteFromUnit(colour.y), byteFromUnit(colour.z),
          byteFromUnit(premultiplied.w)};
}

// A tent filter, `radius` pixels wide on each side of `centre`.
Rgba8 filtered(const Image& image, vec2 centre, float radius) {
  const glm::ivec2 first(glm::max(glm::ceil(centre - radius), 0.0f));
  const glm::ivec2 last(glm::min(centre + radius, vec2(image.width - 1, image.height - 1)));
  vec4 sum{0};
  float total = 0;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const vec2 weights = radius - glm::abs(vec2(x, y) - centre);
      sum += premultiplied(image.at(x, y)) * weights.x * weights.y;
      total += weights.x * weights.y;
    }
  }
  return stored(sum / total);
}

}  // namespace

Rgba8 unpremultiplied(Rgba8 pixel) {
  return pixel.a == 255 ? pixel : stored(vec4(pixel.r, pixel.g, pixel.b, pixel.a) / 255.0f);
}

Rgba8 over(Rgba8 front, Rgba8 back) {
  const vec4 top = premultiplied(front);
  return stored(top + premultiplied(back) * (1 - top.w));
}

Image covering(const Image& image, int width, int height) {
  Image scaled(width, height);
  const vec2 from{image.width, image.height};
  const vec2 to{width, height};
  const float stride = min(from.x / to.x, from.y / to.y);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const vec2 centre = (vec2(x, y) + 0.5f - to / 2.0f) * stride + from / 2.0f - 0.5f;
      scaled.at(x, y) = filtered(image, centre, max(stride, 1));
    }
  }
  return scaled;
}

void putBehind(const Image& background, Image& picture) {
  for (size_t at = 0; at < picture.pixels.size(); ++at) {
    Rgba8& pixel = picture.pixels[at];
    if (pixel.a < 255) pixel = over(pixel, background.pixels[at]);
  }
}

void paste(const Image& piece, Image& picture, int left, int top) {
  for (int y = 0; y < piece.height; ++y) {
    for (int x = 0; x < piece.width; ++x) picture.at(left + x, top + y) = piece.at(x, y);
  }
}

void bleedEdges(Image& picture) {
  constexpr uint8_t kReach = 4;  // pixels
  std::vector<uint8_t> stepsAway;
  for (const Rgba8 pixel : picture.pixels) stepsAway.push_back(pixel.a > 0 ? 0 : kReach + 1);
  const auto takeFrom = [&](size_t at, size_t neighbour) {
    if (stepsAway[neighbour] + 1 >= stepsAway[at]) return;
    stepsAway[at] = stepsAway[neighbour] + 1;
    picture.pixels[at] = picture.pixels[neighbour];
    picture.pixels[at].a = 0;
  };
  const auto width = static_cast<size_t>(picture.width);
  for (size_t at = 0; at < stepsAway.size(); ++at) {
    if (at % width > 0) takeFrom(at, at - 1);
    if (at >= width) takeFrom(at, at - width);
  }
  for (size_t at = stepsAway.size(); at-- > 0;) {
    if (at % width < width - 1) takeFrom(at, at + 1);
    if (at + width < stepsAway.size()) takeFrom(at, at + width);
  }
}

}  // namespace hatchery

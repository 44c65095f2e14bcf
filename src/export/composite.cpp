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

void putBehind(const Image& background, Image& picture) {
  if (background.pixels.empty()) return;
  const vec2 from{background.width, background.height};
  const vec2 to{picture.width, picture.height};
  const float stride = min(from.x / to.x, from.y / to.y);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      Rgba8& pixel = picture.at(x, y);
      if (pixel.a == 255) continue;
      const vec2 centre = (vec2(x, y) + 0.5f - to / 2.0f) * stride + from / 2.0f - 0.5f;
      pixel = over(pixel, filtered(background, centre, max(stride, 1)));
    }
  }
}

}  // namespace hatchery

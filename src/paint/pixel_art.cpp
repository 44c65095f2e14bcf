#include "paint/pixel_art.h"

#include "base/colour.h"

namespace hatchery {
namespace {

constexpr Rgba8 kOutline{22, 22, 22, 255};

// Leaves out the soft shadow on the ground, which is black.
bool isBody(Rgba8 pixel) {
  const bool isShadow = pixel.r + pixel.g + pixel.b < 60;
  return pixel.a > (isShadow ? 240 : 110);
}

// Oklab, stretched so that a patch of another hue wins a shade sooner than one more grey level.
constexpr vec3 kStretch{1, 2, 2};

vec3 pointOf(Rgba8 pixel) { return oklabFromLinear(linearFromSrgb8(pixel)) * kStretch; }

// A small sprite needs more light and colour than the picture that it was taken from.
void brighten(std::vector<vec3>& points) {
  constexpr float kWantedLightness = 0.58f;
  constexpr float kMostGain = 1.45f;
  float sum = 0;
  for (const vec3 point : points) sum += point.x;
  const float gain =
      clamp(kWantedLightness * static_cast<float>(points.size()) / sum, 1, kMostGain);
  for (vec3& point : points) point *= mix(gain, 1, ramp(0.35f, 1, point.x));
}

size_t nearest(const std::vector<vec3>& shades, vec3 point) {
  size_t best = 0;
  for (size_t shade = 1; shade < shades.size(); ++shade) {
    if (length(shades[shade] - point) < length(shades[best] - point)) best = shade;
  }
  return best;
}

// k-means, started from points as far apart as can be.
std::vector<vec3> shadesOf(const std::vector<vec3>& points, int count) {
  constexpr int kRounds = 8;
  std::vector<vec3> shades{points.front()};
  while (std::ssize(shades) < count) {
    vec3 farthest = points.front();
    float most = 0;
    for (const vec3 point : points) {
      const float apart = length(shades[nearest(shades, point)] - point);
      if (apart > most) farthest = point;
      most = max(most, apart);
    }
    shades.push_back(farthest);
  }
  for (int round = 0; round < kRounds; ++round) {
    std::vector<vec4> sums(shades.size(), vec4(0));
    for (const vec3 point : points) sums[nearest(shades, point)] += vec4(point, 1);
    for (size_t shade = 0; shade < shades.size(); ++shade) {
      if (sums[shade].w > 0) shades[shade] = vec3(sums[shade]) / sums[shade].w;
    }
  }
  return shades;
}

}  // namespace

Image pixelArt(const Image& picture, int shades) {
  Image art(picture.width, picture.height);
  std::vector<vec3> points;
  for (const Rgba8 pixel : picture.pixels) {
    if (isBody(pixel)) points.push_back(pointOf(pixel));
  }
  if (points.empty()) return art;
  brighten(points);
  const std::vector<vec3> palette = shadesOf(points, shades);
  const auto isInside = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < picture.width && y < picture.height && isBody(picture.at(x, y));
  };
  auto point = points.begin();
  for (int y = 0; y < art.height; ++y) {
    for (int x = 0; x < art.width; ++x) {
      if (isInside(x, y)) {
        const vec3 shade = palette[nearest(palette, *point++)] / kStretch;
        art.at(x, y) = srgb8FromLinear(linearFromOklab(shade));
      } else if (isInside(x - 1, y) || isInside(x + 1, y) || isInside(x, y - 1) ||
                 isInside(x, y + 1)) {
        art.at(x, y) = kOutline;
      }
    }
  }
  return art;
}

}  // namespace hatchery

#include "export/shades.h"

#include <algorithm>

namespace hatchery {
namespace {

float squaredGap(vec3 first, vec3 second) { return dot(first - second, first - second); }

// Each is the point that the earlier ones serve worst.
std::vector<vec3> firstShades(std::span<const vec4> points, int count) {
  std::vector<float> errors;
  for (const vec4 point : points) errors.push_back(point.w * 100);
  std::vector<vec3> shades;
  while (!points.empty() && std::ssize(shades) < count) {
    const auto worst = std::ranges::max_element(errors);
    if (*worst == 0) break;
    shades.emplace_back(points[worst - errors.begin()]);
    for (size_t at = 0; at < points.size(); ++at) {
      errors[at] = min(errors[at], points[at].w * squaredGap(points[at], shades.back()));
    }
  }
  return shades;
}

}  // namespace

std::vector<vec4> ColourCensus::points() const {
  constexpr float kSayOfTheMany = 0.7f;  // 1 would give each pixel an equal say
  std::vector<vec4> points;
  for (const glm::dvec4& sum : sums_) {
    if (sum.w == 0) continue;
    const glm::u8vec3 mean(glm::dvec3(sum) / sum.w + 0.5);
    points.emplace_back(oklabOf({mean.x, mean.y, mean.z, 255}),
                        portable::pow(static_cast<float>(sum.w), kSayOfTheMany));
  }
  return points;
}

// Lloyd's k-means.
std::vector<vec3> shadesOf(std::span<const vec4> points, int count) {
  constexpr int kRounds = 8;
  std::vector<vec3> shades = firstShades(points, count);
  for (int round = 0; round < kRounds; ++round) {
    std::vector<vec4> sums(shades.size(), vec4(0));
    for (const vec4 point : points) {
      sums[nearestShade(shades, point)] += vec4(vec3(point), 1) * point.w;
    }
    for (size_t shade = 0; shade < shades.size(); ++shade) {
      if (sums[shade].w > 0) shades[shade] = vec3(sums[shade]) / sums[shade].w;
    }
  }
  return shades;
}

int nearestShade(std::span<const vec3> shades, vec3 point) {
  int nearest = 0;
  float least = squaredGap(shades[0], point);
  for (int shade = 1; shade < std::ssize(shades); ++shade) {
    const float gap = squaredGap(shades[shade], point);
    if (gap < least) nearest = shade;
    least = min(least, gap);
  }
  return nearest;
}

}  // namespace hatchery

#include "paint/plates.h"

#include <algorithm>

#include "base/simd.h"

namespace hatchery {
namespace {

float squaredDistance(vec3 a, vec3 b) { return dot(a - b, a - b); }

float power(const Plate& plate, vec3 point) {
  return squaredDistance(plate.centre, point) - square(plate.radius);
}

}  // namespace

Plates::Plates(std::span<const Plate> candidates) {
  constexpr float kClosest = 0.84f;  // of the sum of two radii
  for (const Plate& candidate : candidates) {
    const bool isCrowded = std::ranges::any_of(plates_, [&](const Plate& kept) {
      return squaredDistance(kept.centre, candidate.centre) <
             square(kClosest * (kept.radius + candidate.radius));
    });
    if (!isCrowded) plates_.push_back(candidate);
  }
  for (int plate = 0; plate < static_cast<int>(plates_.size()); ++plate) {
    borders_.push_back(bordersOf(plate));
  }
}

Plates::Borders Plates::bordersOf(int plate) const {
  constexpr float kFar = 1e6f;
  const Plate& own = plates_[plate];
  Borders borders;
  borders.offset.fill(kFar);
  int farthest = 0;
  for (int other = 0; other < static_cast<int>(plates_.size()); ++other) {
    const Plate& rival = plates_[other];
    const vec3 apart = rival.centre - own.centre;
    const float twiceReach = dot(apart, apart) + square(own.radius) - square(rival.radius);
    const float toBeat = 2 * borders.offset[farthest];
    if (other == plate || square(twiceReach) >= square(toBeat) * dot(apart, apart)) continue;
    const float distance = length(apart);
    borders.x[farthest] = apart.x / distance;
    borders.y[farthest] = apart.y / distance;
    borders.z[farthest] = apart.z / distance;
    borders.offset[farthest] = twiceReach / (2 * distance);
    borders.neighbour[farthest] = other;
    farthest = static_cast<int>(std::ranges::max_element(borders.offset) - borders.offset.begin());
  }
  return borders;
}

int Plates::nearest(vec3 point) const {
  const auto best = std::ranges::min_element(
      plates_, {}, [&](const Plate& plate) { return power(plate, point); });
  return static_cast<int>(best - plates_.begin());
}

PlateHit Plates::find(vec3 point, int hint) const {
  constexpr float kTooFarToWalk = 3;  // radii
  constexpr float kRounding = 0.3f;   // likewise
  constexpr int kLongestWalk = 6;
  const bool isNear =
      squaredDistance(point, plates_[hint].centre) < square(kTooFarToWalk * plates_[hint].radius);
  int plate = isNear ? hint : nearest(point);
  for (int walked = 0; walked < kLongestWalk; ++walked) {
    const Borders& borders = borders_[plate];
    const vec3 local = point - plates_[plate].centre;
    alignas(16) std::array<float, kNeighbours> gaps{};
    Float4 least(1e6f);
    Float4 next(1e6f);
    for (int first = 0; first < kNeighbours; first += 4) {
      const auto load = [&](const auto& lanes) { return Float4::load_aligned(&lanes[first]); };
      const Float4 gap = load(borders.offset) - load(borders.x) * local.x -
                         load(borders.y) * local.y - load(borders.z) * local.z;
      gap.store_aligned(&gaps[first]);
      next = xsimd::min(next, xsimd::max(least, gap));
      least = xsimd::min(least, gap);
    }
    alignas(16) std::array<float, 8> lanes{};
    least.store_aligned(lanes.data());
    next.store_aligned(&lanes[4]);
    float closest = lanes[0];
    float second = min(min(lanes[4], lanes[5]), min(lanes[6], lanes[7]));
    for (int lane = 1; lane < 4; ++lane) {
      second = min(second, max(closest, lanes[lane]));
      closest = min(closest, lanes[lane]);
    }
    if (closest >= 0) {
      const float rounding = kRounding * plates_[plate].radius;
      return {plate, closest - square(max(rounding - second + closest, 0)) / (4 * rounding)};
    }
    plate = borders.neighbour[std::ranges::find(gaps, closest) - gaps.begin()];
  }
  return {plate, 0};
}

}  // namespace hatchery

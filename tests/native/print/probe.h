#pragma once
#include <algorithm>
#include <map>

#include "print/decimate.h"

namespace hatchery {

// Casts short rays at a solid.
class Probe {
 public:
  static constexpr float kReach = 3;  // millimetres

  explicit Probe(const Solid& solid) : solid_(solid) {
    for (uint32_t index = 0; index < solid.triangles.size(); ++index) {
      Box box;
      for (const uint32_t corner : solid.triangles[index]) box.include(solid.points[corner]);
      forCells(box, [&](Cell cell) { cells_[cell].push_back(index); });
    }
  }

  // How far a ray runs before it passes out through the surface, up to `most`.
  [[nodiscard]] float exit(vec3 from, vec3 way, float most = kReach) const {
    Box box;
    box.include(from);
    box.include(from + way * most);
    forCells(box, [&](Cell cell) {
      const auto found = cells_.find(cell);
      if (found == cells_.end()) return;
      for (const uint32_t index : found->second) most = min(most, exitThrough(index, from, way));
    });
    return most;
  }

  struct Walls {
    float shortShare = 0;  // of the surface, from which a ray inward leaves within the least wall
    int thin = 0;          // such places that no ball as wide as that wall comes near
  };

  // A short ray may only have cut across a tip, or the point where two thick parts touch. It has
  // found a thin wall if no ball fits close by.
  [[nodiscard]] Walls wallsUnder(float least) const {
    Walls walls;
    float total = 0;
    for (size_t index = 0; index < solid_.triangles.size(); ++index) {
      const auto [a, b, c] = cornersOf(index);
      const vec3 area = cross(b - a, c - a);
      const vec3 middle = (a + b + c) / 3.0f;
      total += length(area);
      if (exit(middle, -normalize(area), least) == least) continue;
      walls.shortShare += length(area);
      walls.thin += fitsBallNear(middle, least / 2) ? 0 : 1;
    }
    walls.shortShare /= total;
    return walls;
  }

 private:
  using Cell = std::array<int, 3>;
  static constexpr float kCell = 1.5f;

  template <class Visit>
  static void forCells(const Box& box, Visit visit) {
    const glm::ivec3 low(glm::floor(box.low / kCell));
    const glm::ivec3 high(glm::floor(box.high / kCell));
    for (int x = low.x; x <= high.x; ++x) {
      for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) visit(Cell{x, y, z});
      }
    }
  }

  [[nodiscard]] std::array<vec3, 3> cornersOf(size_t index) const {
    const auto& triangle = solid_.triangles[index];
    return {solid_.points[triangle[0]], solid_.points[triangle[1]], solid_.points[triangle[2]]};
  }

  // With its centre no farther off than its diameter. Corners and middles stand for the surface.
  [[nodiscard]] bool fitsBallNear(vec3 place, float radius) const {
    constexpr int kSteps = 10;
    constexpr int kSide = 2 * kSteps + 1;
    std::vector<vec3> surface;
    forCells({place - 3 * radius, place + 3 * radius}, [&](Cell cell) {
      const auto found = cells_.find(cell);
      if (found == cells_.end()) return;
      for (const uint32_t index : found->second) {
        const auto [a, b, c] = cornersOf(index);
        surface.insert(surface.end(), {a, (a + b + c) / 3.0f});
      }
    });
    for (int index = 0; index < kSide * kSide * kSide; ++index) {
      const vec3 offset =
          vec3(index % kSide, index / kSide % kSide, index / kSide / kSide) / float{kSteps} - 1.0f;
      if (length(offset) > 1) continue;
      const vec3 centre = place + offset * (2 * radius);
      const auto inWay = std::ranges::find_if(surface, [&](vec3 point) {
        return dot(point - centre, point - centre) < square(radius);
      });
      if (inWay != surface.end()) {
        std::iter_swap(inWay, surface.begin());  // it will be in the way of the next as well
      } else if (isInside(centre)) {
        return true;
      }
    }
    return false;
  }

  // If the first surface that a ray meets is one that it leaves by.
  [[nodiscard]] bool isInside(vec3 point) const {
    constexpr float kFar = 200;
    const float out = exit(point, kLeft, kFar);
    return out < kFar && exit(point + kLeft * (0.999f * out), -kLeft, out) >= 0.999f * out;
  }

  [[nodiscard]] float exitThrough(uint32_t index, vec3 from, vec3 way) const {
    constexpr float kMiss = 1e30f;
    const auto [a, b, c] = cornersOf(index);
    const vec3 normal = cross(b - a, c - a);
    if (dot(normal, way) <= 0) return kMiss;
    const float distance = dot(a - from, normal) / dot(way, normal);
    const vec3 hit = from + way * distance;
    const bool isWithin = dot(cross(b - a, hit - a), normal) >= 0 &&
                          dot(cross(c - b, hit - b), normal) >= 0 &&
                          dot(cross(a - c, hit - c), normal) >= 0;
    return isWithin && distance > 0 ? distance : kMiss;
  }

  const Solid& solid_;
  std::map<Cell, std::vector<uint32_t>> cells_;
};

}  // namespace hatchery

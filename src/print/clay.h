#pragma once
#include <glm/vec3.hpp>

#include "geometry/mesh.h"

namespace hatchery {

// A solid on a grid: everything within `radius` of its core, and whatever that encloses. A ball of
// that radius therefore fits into every part of it, which is what keeps its walls thick enough.
class Clay {
 public:
  // The solid must stay inside `bounds`. The plane y = 0 lies midway between two layers.
  Clay(const Box& bounds, float cell, float radius);

  [[nodiscard]] float cell() const { return cell_; }

  // Adds a triangle, best only a few cells across, to the core.
  void addCore(vec3 a, vec3 b, vec3 c);

  // Adds a solid within `bounds`. Given x and z, `column` gives the signed distance to the solid's
  // surface as a function of y.
  template <class Column>
  void addSolid(const Box& bounds, Column column) {
    const auto [low, high] = pointsAround(bounds);
    for (int z = low.z; z <= high.z; ++z) {
      for (int x = low.x; x <= high.x; ++x) {
        const auto distanceAt = column(positionOf({x, 0, z}));
        for (int y = low.y; y <= high.y; ++y)
          lower({x, y, z}, distanceAt(positionOf({x, y, z}).y) + radius_);
      }
    }
  }

  // One closed surface, without normals. Hollows are filled, and loose crumbs left out.
  [[nodiscard]] Mesh surface() &&;

 private:
  class Mesher;
  using Point = glm::ivec3;

  // The values at which a point is outside, and at which it is too far to matter.
  [[nodiscard]] float level() const { return std::floor(square(radius_) * toValue_); }
  static constexpr uint8_t kFar = 255;

  [[nodiscard]] size_t indexOf(Point at) const {
    return (static_cast<size_t>(at.z) * size_.y + at.y) * size_.x + at.x;
  }
  [[nodiscard]] vec3 positionOf(vec3 point) const { return origin_ + point * cell_; }
  [[nodiscard]] std::pair<Point, Point> pointsAround(const Box& box) const;
  void lower(Point point, float distance);
  void fillHollows();

  float cell_;
  float radius_;
  float band_;     // from the core, as far as distances are kept
  float toValue_;  // from the square of a distance
  vec3 origin_{0};
  Point size_{0};
  std::vector<uint8_t> values_;  // x runs fastest
};

}  // namespace hatchery

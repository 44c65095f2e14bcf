#pragma once
#include "geometry/incidence.h"
#include "print/figurine.h"

namespace hatchery {

// Finds the points of a figurine's solids that are near a place. The figurine must hold still.
class Neighbours {
 public:
  Neighbours(const Figurine& figurine, float reach);

  // Visits all within the reach, and some others.
  template <class Visit>
  void around(vec3 place, Visit visit) const {
    const glm::ivec3 low = cellOf(place - reach_);
    for (int corner = 0; corner < 8; ++corner) {
      const glm::ivec3 cell = low + glm::ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
      for (const int index : cells_.at(indexOf(cell))) visit(index);
    }
  }

  // The radius of the largest ball that touches the point from inside its shell, up to the reach.
  [[nodiscard]] float depthAt(const Figurine::Point& point) const;

 private:
  [[nodiscard]] glm::ivec3 cellOf(vec3 place) const { return (place - origin_) / (2 * reach_); }
  [[nodiscard]] uint32_t indexOf(glm::ivec3 cell) const {
    return (cell.z * size_.y + cell.y) * size_.x + cell.x;
  }
  [[nodiscard]] std::vector<std::array<uint32_t, 1>> cellsOfPoints() const;

  const std::vector<Figurine::Point>& points_;
  float reach_;
  vec3 origin_;
  glm::ivec3 size_;
  Incidence cells_;
};

}  // namespace hatchery

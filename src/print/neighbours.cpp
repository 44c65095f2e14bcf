#include "print/neighbours.h"

namespace hatchery {

Neighbours::Neighbours(const Figurine& figurine, float reach)
    : points_(figurine.points),
      reach_(reach),
      origin_(figurine.bounds().low - 3 * reach),
      size_((figurine.bounds().size() + 6 * reach) / (2 * reach) + 1.0f),
      cells_(indexOf({0, 0, size_.z}) + 1, cellsOfPoints()) {}

// Twins and sheets go in a spare cell, past the last.
std::vector<std::array<uint32_t, 1>> Neighbours::cellsOfPoints() const {
  std::vector<std::array<uint32_t, 1>> cells;
  for (const Figurine::Point& point : points_) {
    const bool isWanted = point.twin == cells.size() && point.role != Figurine::Role::Sheet;
    cells.push_back({indexOf(isWanted ? cellOf(point.position) : glm::ivec3(0, 0, size_.z))});
  }
  return cells;
}

float Neighbours::depthAt(const Figurine::Point& point) const {
  float depth = reach_;
  around(point.position - point.normal * reach_, [&](int index) {
    const Figurine::Point& other = points_[index];
    if (other.shell != point.shell || dot(other.normal, point.normal) > 0) return;
    const vec3 gap = point.position - other.position;
    const float sunk = 2 * dot(gap, point.normal);
    if (dot(gap, gap) < depth * sunk) depth = dot(gap, gap) / sunk;
  });
  return depth;
}

}  // namespace hatchery

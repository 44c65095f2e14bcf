#pragma once
#include <array>
#include <span>
#include <vector>

#include "base/math.h"

namespace hatchery {

struct Plate {
  vec3 centre{0};
  float radius = 1;
};

// Where a point lies among plates.
struct PlateHit {
  int plate = 0;
  float inside = 0;  // from the plate's edge, with its corners rounded
};

// Plates of many sizes that tile a surface of any shape, as on a lizard's head: a power diagram.
class Plates {
 public:
  Plates() = default;

  // Keeps each candidate, in order, that has room beside those kept already. So rows laid out by
  // design come first, and points scattered over the surface fill in round them.
  explicit Plates(std::span<const Plate> candidates);

  [[nodiscard]] std::span<const Plate> all() const { return plates_; }

  // Quickest when `hint` is the plate of a point nearby.
  [[nodiscard]] PlateHit find(vec3 point, int hint) const;

 private:
  static constexpr int kNeighbours = 12;

  // The planes between one plate and its neighbours, laid out for SIMD.
  struct Borders {
    alignas(16) std::array<float, kNeighbours> x{}, y{}, z{}, offset{};
    std::array<int, kNeighbours> neighbour{};
  };

  [[nodiscard]] Borders bordersOf(int plate) const;
  [[nodiscard]] int nearest(vec3 point) const;

  std::vector<Plate> plates_;
  std::vector<Borders> borders_;
};

}  // namespace hatchery

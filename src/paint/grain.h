#pragma once
#include <array>

#include "base/noise.h"

namespace hatchery {

// Smooth 2D noise in -1..1 with features one unit across, from a small repeating table: cheap
// enough for every texel, where gradient noise is not.
class Grain {
 public:
  explicit Grain(uint32_t seed) {
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      values_[cell] = signedTriple(latticeHash(cell, 0, 0, seed)).x;
    }
  }

  [[nodiscard]] float operator()(float x, float y) const {
    const float left = std::floor(x);
    const float top = std::floor(y);
    const int column = static_cast<int>(left);
    const int row = static_cast<int>(top);
    const auto ease = [](float t) { return t * t * (3 - 2 * t); };
    const float across = ease(x - left);
    return mix(mix(at(column, row), at(column + 1, row), across),
               mix(at(column, row + 1), at(column + 1, row + 1), across), ease(y - top));
  }

 private:
  static constexpr int kSide = 32;
  [[nodiscard]] float at(int column, int row) const {
    return values_[(row & (kSide - 1)) * kSide + (column & (kSide - 1))];
  }

  std::array<float, size_t{kSide} * kSide> values_{};
};

}  // namespace hatchery

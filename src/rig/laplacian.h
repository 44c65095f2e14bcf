#pragma once
#include <array>
#include <span>
#include <vector>

#include "base/math.h"

namespace hatchery {

// The cotangent Laplacian L and lumped mass M of a tetrahedral mesh, factorised.
class Laplacian {
 public:
  Laplacian(std::span<const vec3> points, const std::vector<std::array<uint32_t, 4>>& tetrahedra);

  // Replaces each column x of a table that has a row for each point by (L M^-1 L)^-1 x. That takes
  // two solves with L, whose factor is many times cheaper than the product's.
  void solveBiharmonic(std::vector<double>& table, size_t columns) const;

 private:
  void solve(std::vector<double>& table, size_t columns) const;

  std::vector<double> masses_;
  std::vector<int> order_;  // the points, as they are eliminated
  // L = F D F^T. Below its diagonal of ones, F is stored by columns in that order.
  std::vector<int> starts_;
  std::vector<int> rows_;  // as points
  std::vector<double> factor_;
  std::vector<double> diagonal_;
};

}  // namespace hatchery

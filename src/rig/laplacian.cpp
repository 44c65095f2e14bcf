#include "rig/laplacian.h"

#include <Eigen/SparseCholesky>
#include <algorithm>
#include <numeric>

#include "base/order.h"
#include "geometry/mesh.h"

namespace hatchery {
namespace {

// L alone is singular. This much of M, over the mesh's size squared, lets it be factorised, and is
// far below the stiffness of even a long, thin neck.
constexpr double kAnchoring = 1e-3;

constexpr size_t kUndividedPoints = 12;

struct Link {
  int point;
  double stiffness;
};
using Rows = std::vector<std::vector<Link>>;

void addStiffness(std::vector<Link>& row, int point, double stiffness) {
  const auto link = std::ranges::find(row, point, &Link::point);
  if (link == row.end()) {
    row.push_back({point, stiffness});
  } else {
    link->stiffness += stiffness;
  }
}

// Nested dissection: each half of the points, and then those that part the halves. It keeps the
// factor as sparse as Eigen's own ordering does, in a small part of the code.
void dissect(std::span<int> part, std::span<const vec3> points, const Rows& rows,
             std::vector<uint8_t>& isBeyond) {
  if (part.size() <= kUndividedPoints) return;
  Box box;
  for (const int point : part) box.include(points[point]);
  const int axis = box.longestAxis();
  std::vector<double> keys;
  for (const int point : part) keys.push_back(static_cast<double>(points[point][axis]));
  const double middle = keys[ascendingOrder(keys)[part.size() / 2]];
  for (size_t i = 0; i < part.size(); ++i) isBeyond[part[i]] = keys[i] >= middle ? 1 : 0;

  std::array<std::vector<int>, 3> sides;  // near, beyond, and the wall between them
  for (const int point : part) {
    const auto crosses = [&](const Link& link) { return isBeyond[link.point] != 0; };
    const bool isWall = isBeyond[point] == 0 && std::ranges::any_of(rows[point], crosses);
    sides[isWall ? 2 : isBeyond[point]].push_back(point);
  }
  for (const int point : part) isBeyond[point] = 0;
  if (sides[1].size() == part.size()) return;
  for (int side = 0; side < 3; ++side) {
    std::ranges::copy(sides[side], part.begin());
    if (side < 2) dissect(part.first(sides[side].size()), points, rows, isBeyond);
    part = part.subspan(sides[side].size());
  }
}

// Adds one tetrahedron's share. The gradient of a corner's hat function is its opposite face.
void assemble(std::span<const vec3> points, const std::array<uint32_t, 4>& corners, Rows& rows,
              std::vector<double>& masses) {
  using Vector = glm::dvec3;
  const auto edge = [&](int i) { return Vector(points[corners[i]]) - Vector(points[corners[0]]); };
  std::array<Vector, 4> faces{Vector(0), cross(edge(2), edge(3)), cross(edge(3), edge(1)),
                              cross(edge(1), edge(2))};
  faces[0] = -faces[1] - faces[2] - faces[3];
  const double sixVolume = std::abs(dot(faces[1], edge(1)));
  if (sixVolume == 0) return;
  for (int a = 0; a < 4; ++a) {
    masses[corners[a]] += sixVolume / 24;
    for (int b = 0; b < 4; ++b) {
      addStiffness(rows[corners[a]], static_cast<int>(corners[b]),
                   dot(faces[a], faces[b]) / (6 * sixVolume));
    }
  }
}

using Matrix = Eigen::SparseMatrix<double>;

// The upper triangle, with rows and columns in `order`.
Matrix permuted(const Rows& rows, const std::vector<int>& order) {
  const auto count = static_cast<int>(order.size());
  std::vector<int> places(count);
  size_t links = 0;
  for (int i = 0; i < count; ++i) {
    places[order[i]] = i;
    links += rows[i].size();
  }
  Matrix matrix(count, count);
  matrix.resizeNonZeros(static_cast<Eigen::Index>((links + count) / 2));
  int entry = 0;
  for (int column = 0; column < count; ++column) {
    for (const Link& link : rows[order[column]]) {
      if (places[link.point] > column) continue;
      matrix.innerIndexPtr()[entry] = places[link.point];
      matrix.valuePtr()[entry++] = link.stiffness;
    }
    matrix.outerIndexPtr()[column + 1] = entry;
  }
  return matrix;
}

// Eigen's factorisation of a matrix that is already ordered. Entering below its public calls keeps
// its permutation code out of the WebAssembly builds.
struct OrderedLdlt : Eigen::SimplicialLDLT<Matrix, Eigen::Upper, Eigen::NaturalOrdering<int>> {
  explicit OrderedLdlt(const Matrix& upper) {
    analyzePattern_preordered(upper, true);
    factorize_preordered<true, false>(upper);
  }
  [[nodiscard]] const Matrix& factor() const { return m_matrix; }
  [[nodiscard]] const double* diagonal() const { return m_diag.data(); }
};

void subtractScaled(double* __restrict row, const double* __restrict other, double scale,
                    size_t columns) {
  for (size_t i = 0; i < columns; ++i) row[i] -= other[i] * scale;
}

}  // namespace

Laplacian::Laplacian(std::span<const vec3> points,
                     const std::vector<std::array<uint32_t, 4>>& tetrahedra)
    : masses_(points.size()), order_(points.size()) {
  Rows rows(points.size());
  for (const std::array<uint32_t, 4>& corners : tetrahedra)
    assemble(points, corners, rows, masses_);
  Box box;
  for (const vec3 point : points) box.include(point);
  const auto sizeSquared = static_cast<double>(dot(box.size(), box.size()) + 1e-12f);
  for (size_t i = 0; i < points.size(); ++i) {
    if (masses_[i] == 0) masses_[i] = 1;  // in no tetrahedron, so any mass will do
    addStiffness(rows[i], static_cast<int>(i), masses_[i] * kAnchoring / sizeSquared);
  }
  std::iota(order_.begin(), order_.end(), 0);
  std::vector<uint8_t> isBeyond(points.size());
  dissect(order_, points, rows, isBeyond);

  const OrderedLdlt ldlt(permuted(rows, order_));
  const Matrix& factor = ldlt.factor();
  starts_.assign(factor.outerIndexPtr(), factor.outerIndexPtr() + points.size() + 1);
  factor_.assign(factor.valuePtr(), factor.valuePtr() + starts_.back());
  diagonal_.assign(ldlt.diagonal(), ldlt.diagonal() + points.size());
  rows_.resize(starts_.back());
  for (size_t i = 0; i < rows_.size(); ++i) rows_[i] = order_[factor.innerIndexPtr()[i]];
}

// All columns at once, so that the factor is read twice in all instead of twice for each.
void Laplacian::solve(std::vector<double>& table, size_t columns) const {
  const auto row = [&](int point) { return &table[point * columns]; };
  for (size_t i = 0; i < order_.size(); ++i) {
    for (int entry = starts_[i]; entry < starts_[i + 1]; ++entry) {
      subtractScaled(row(rows_[entry]), row(order_[i]), factor_[entry], columns);
    }
  }
  for (size_t i = order_.size(); i-- > 0;) {
    for (double& value : std::span(row(order_[i]), columns)) value /= diagonal_[i];
    for (int entry = starts_[i]; entry < starts_[i + 1]; ++entry) {
      subtractScaled(row(order_[i]), row(rows_[entry]), factor_[entry], columns);
    }
  }
}

void Laplacian::solveBiharmonic(std::vector<double>& table, size_t columns) const {
  solve(table, columns);
  for (size_t point = 0; point < masses_.size(); ++point) {
    for (double& value : std::span(table).subspan(point * columns, columns))
      value *= masses_[point];
  }
  solve(table, columns);
}

}  // namespace hatchery

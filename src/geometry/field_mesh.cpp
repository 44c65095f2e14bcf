// Dual marching cubes (Nielson 2004): a vertex for each sheet that crosses a cell, and a quad
// round each edge of the grid that the surface crosses.
#include <bit>

#include "geometry/cell_cases.h"
#include "geometry/field_grid.h"
#include "geometry/topology.h"

namespace hatchery {
namespace {

constexpr int kSide = FieldGrid::kBrickSide;
constexpr float kGradientSpacing = 0.2f;  // cells
constexpr float kNormalSpacing = 0.4f;    // cells; wider, so that shading is calm across a crease

ivec3 cornerOffset(int corner) { return {corner & 1, (corner >> 1) & 1, corner >> 2}; }

// The values at the corners of all the cells that start in one brick.
struct Window {
  static constexpr int kSpan = kSide + 1;
  std::array<std::array<std::array<float, kSpan>, kSpan>, kSpan> values;  // by z, y and x
  std::array<std::array<unsigned, kSpan>, kSpan> inside;                  // a bit for each x

  // False if the surface does not pass through.
  bool load(const FieldGrid& grid, ivec3 brick) {
    std::array<const float*, 8> sources;
    for (int corner = 0; corner < 8; ++corner) {
      sources[corner] = grid.brickAt(brick + cornerOffset(corner)).values.data();
    }
    unsigned some = 0;
    unsigned all = ~0U;
    for (int z = 0; z < kSpan; ++z) {
      for (int y = 0; y < kSpan; ++y) {
        const int source = (z / kSide) * 4 + (y / kSide) * 2;
        const int start = ((z % kSide) * kSide + y % kSide) * kSide;
        const Float4 row = Float4::load_unaligned(sources[source] + start);
        const float last = sources[source + 1][start];
        row.store_unaligned(values[z][y].data());
        values[z][y][kSide] = last;
        inside[z][y] = static_cast<unsigned>((row < Float4(0.0f)).mask()) | (last < 0 ? 16 : 0);
        some |= inside[z][y];
        all &= inside[z][y];
      }
    }
    return some != 0 && all != (1 << kSpan) - 1;
  }

  [[nodiscard]] float at(ivec3 point) const { return values[point.z][point.y][point.x]; }

  [[nodiscard]] unsigned cornersInside(ivec3 cell) const {
    const auto pair = [&](int y, int z) { return (inside[cell.z + z][cell.y + y] >> cell.x) & 3; };
    return pair(0, 0) | pair(1, 0) << 2 | pair(0, 1) << 4 | pair(1, 1) << 6;
  }
};

// Where the surface crosses an edge of the grid.
struct Crossing {
  vec3 position;
  vec3 normal;
};

// The point nearest to all the crossings' tangent planes, which lies on any crease or ridge between
// them. A pull towards their mean settles it where the surface is flat.
vec3 sharpestPoint(std::span<const Crossing> crossings, float cell) {
  constexpr float kPull = 0.12f;
  constexpr float kFarthestCells = 0.6f;
  vec3 mean{0};
  for (const Crossing& crossing : crossings) mean += crossing.position;
  mean /= static_cast<float>(crossings.size());
  vec3 x = kLeft * kPull;
  vec3 y = kUp * kPull;
  vec3 z = kForward * kPull;
  vec3 goal{0};
  for (const auto& [position, normal] : crossings) {
    x += normal * normal.x;
    y += normal * normal.y;
    z += normal * normal.z;
    goal += normal * dot(normal, position - mean);
  }
  const vec3 yz = cross(y, z);
  const vec3 shift =
      vec3(dot(goal, yz), dot(goal, cross(z, x)), dot(goal, cross(x, y))) / dot(x, yz);
  return mean + glm::clamp(shift, -kFarthestCells * cell, kFarthestCells * cell);
}

class Mesher {
 public:
  Mesher(const FieldSampler& sampler, const FieldGrid& grid, MeshingOptions options, int bricks)
      : sampler_(sampler), grid_(grid), options_(options), cellsOfSlot_(grid.slotCount()) {
    constexpr size_t kUsualVerticesPerBrick = 12;
    mesh_.vertices.reserve(bricks * kUsualVerticesPerBrick);
    mesh_.indices.reserve(bricks * kUsualVerticesPerBrick * 6);
  }

  // Bricks must come in rising order, since quads reach back to earlier cells.
  void addBrick(ivec3 brick) {
    if (!grid_.mayHoldSurface(brick) || !window_.load(grid_, brick)) return;
    first_ = brick * kSide;
    shapes_ = grid_.shapesOf(brick);
    crossings_.clear();
    crossingOfEdge_.fill(0);
    cellsOfSlot_[grid_.slotOf(brick)] = static_cast<uint32_t>(cells_.size());
    cells_.resize(cells_.size() + FieldGrid::kBrickPoints);
    for (int index = 0; index < FieldGrid::kBrickPoints; ++index) {
      const ivec3 within{index & 3, (index >> 2) & 3, index >> 4};
      const unsigned corners = window_.cornersInside(within);
      if (corners != 0 && corners != 255) addCell(within, corners);
    }
  }

  Mesh& mesh() { return mesh_; }

 private:
  struct Cell {
    uint32_t firstVertex : 24;
    uint32_t cellCase : 8;
  };

  Cell& cellAt(ivec3 cell) {
    const ivec3 within = cell & (kSide - 1);
    return cells_[cellsOfSlot_[grid_.slotOf(cell >> 2)] + (within.z * kSide + within.y) * kSide +
                  within.x];
  }

  [[nodiscard]] unsigned unpinched(ivec3 cell, unsigned corners) const {
    const int face = cases_[corners].pinchedFace;
    if (face < 0) return corners;
    cell[face / 2] += face % 2 == 0 ? -1 : 1;
    unsigned behind = 0;
    for (int corner = 0; corner < 8; ++corner) {
      if (grid_.value(cell + cornerOffset(corner)) < 0) behind |= 1U << corner;
    }
    return cases_[behind].pinchedFace < 0 ? corners : corners ^ 255;
  }

  void addCell(ivec3 within, unsigned corners) {
    const ivec3 cell = first_ + within;
    const unsigned chosen = unpinched(cell, corners);
    cellAt(cell) = {static_cast<uint32_t>(mesh_.vertices.size()), chosen};
    const bool isOnCut = options_.leftHalfOnly && cell.x == 0;
    for (int sheet = 0; sheet < cases_[chosen].sheetCount; ++sheet) {
      std::array<Crossing, 12> crossings;
      size_t count = 0;
      for (unsigned edges = cases_[chosen].edgesOfSheet[sheet]; edges != 0; edges &= edges - 1) {
        crossings[count++] = crossingOn(within, std::countr_zero(edges));
      }
      addVertex(sharpestPoint({crossings.data(), count}, options_.cell), isOnCut);
    }
    if (isOnCut) return;
    for (int axis = 0; axis < 3; ++axis) {
      if (((corners >> (1 << axis)) & 1) != (corners & 1)) addQuad(cell, axis, (corners & 1) != 0);
    }
  }

  Crossing crossingOn(ivec3 within, int edge) {
    const ivec3 start = within + cornerOffset(edgeStart(edge));
    const int axis = edge / 4;
    uint16_t& known =
        crossingOfEdge_[((start.z * Window::kSpan + start.y) * Window::kSpan + start.x) * 3 + axis];
    if (known == 0) {
      const ivec3 step = cornerOffset(1 << axis);
      // Crossings that met at a corner would give several cells the same vertex.
      const float share =
          clamp(window_.at(start) / (window_.at(start) - window_.at(start + step)), 0.02f, 0.98f);
      const vec3 guess = grid_.position(vec3(first_ + start) + vec3(step) * share);
      const vec3 side{options_.leftHalfOnly && guess.x < 0 ? -1 : 1, 1, 1};
      const Crossing found = options_.findsCreases ? projected(guess * side, kGradientSpacing)
                                                   : Crossing{guess * side, vec3(0)};
      crossings_.push_back({found.position * side, found.normal * side});
      known = static_cast<uint16_t>(crossings_.size());
    }
    return crossings_[known - 1];
  }

  // One Newton step, of at most half a cell.
  [[nodiscard]] Crossing projected(vec3 point, float spacingCells) const {
    const FieldSample sample = sampler_.sample(point, options_.cell * spacingCells, shapes_);
    const float squared = dot(sample.gradient, sample.gradient);
    if (squared < 1e-8f) return {point, kUp};
    const float scale = 1 / std::sqrt(squared);
    const vec3 normal = sample.gradient * scale;
    const float limit = options_.cell / 2;
    return {point - normal * clamp(sample.distance * scale, -limit, limit), normal};
  }

  void addVertex(vec3 guess, bool isOnCut) {
    if (isOnCut) guess.x = 0;
    auto [position, normal] = projected(guess, kNormalSpacing);
    if (isOnCut) {
      position.x = 0;
      normal = normalizeOr({0, normal.y, normal.z}, kUp);
    } else if (options_.leftHalfOnly) {
      position.x = max(position.x, options_.cell / 8);
    }
    mesh_.vertices.push_back({.position = position, .normal = normal});
  }

  void addQuad(ivec3 cell, int axis, bool facesAlongAxis) {
    const auto vertexOf = [&](int back, int under) {
      const Cell found = cellAt(cell - cornerOffset(edgeStart(axis * 4 + back + 2 * under)));
      return found.firstVertex + cases_[found.cellCase].sheetOfEdge[axis * 4 + back + 2 * under];
    };
    std::array<int, 4> quad{vertexOf(0, 0), vertexOf(1, 0), vertexOf(1, 1), vertexOf(0, 1)};
    if (!facesAlongAxis) std::swap(quad[1], quad[3]);
    const int from = cutCost(quad, 0) <= cutCost(quad, 1) ? 0 : 1;
    for (const int corner : {0, 1, 2, 0, 2, 3}) mesh_.indices.push_back(quad[(from + corner) & 3]);
  }

  // The better diagonal stays nearer to the surface, and folds neither triangle over.
  [[nodiscard]] float cutCost(const std::array<int, 4>& quad, int from) const {
    constexpr float kLengthCost = 0.05f;
    const auto corner = [&](int step) -> const Vertex& {
      return mesh_.vertices[quad[(from + step) & 3]];
    };
    const vec3 start = corner(0).position;
    const vec3 diagonal = corner(2).position - start;
    const vec3 aside = cross(corner(0).normal + corner(2).normal, diagonal);
    const bool folds =
        dot(corner(1).position - start, aside) >= 0 || dot(corner(3).position - start, aside) <= 0;
    return std::abs(dot(corner(2).normal - corner(0).normal, diagonal)) +
           kLengthCost * dot(diagonal, diagonal) / options_.cell + (folds ? 8 * options_.cell : 0);
  }

  const FieldSampler& sampler_;
  const FieldGrid& grid_;
  const std::array<CellCase, 256>& cases_ = cellCases();
  MeshingOptions options_;
  Mesh mesh_;
  std::vector<uint32_t> cellsOfSlot_;
  std::vector<Cell> cells_;

  // The brick in hand.
  ivec3 first_{0};
  ShapeList shapes_;
  Window window_{};
  std::vector<Crossing> crossings_;
  std::array<uint16_t, 3 * sizeof(Window::values) / sizeof(float)> crossingOfEdge_{};  // from 1
};

}  // namespace

Task<Mesh> meshField(const Field& field, MeshingOptions options) {
  constexpr size_t kVerticesPerPause = 2000;
  FieldSampler sampler(field);
  FieldGrid grid(sampler, options);
  const int bricks = co_await grid.fill();
  Mesher mesher(sampler, grid, options, bricks);
  size_t nextPause = kVerticesPerPause;
  const ivec3 last = grid.size() - 1;
  for (int z = 0; z < last.z; ++z) {
    for (int y = 0; y < last.y; ++y) {
      for (int x = 0; x < last.x; ++x) mesher.addBrick({x, y, z});
      if (mesher.mesh().vertices.size() < nextPause) continue;
      nextPause = mesher.mesh().vertices.size() + kVerticesPerPause;
      co_await Pause{};
    }
  }
  co_await Pause{};
  mendNormals(mesher.mesh(), options.leftHalfOnly);
  co_return std::move(mesher.mesh());
}

}  // namespace hatchery

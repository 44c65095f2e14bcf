#include "geometry/lattice.h"

#include <algorithm>

#include "geometry/disjoint_sets.h"
#include "geometry/field_sampler.h"

namespace hatchery {
namespace {

constexpr int32_t kNoOwner = -1;

// In cells. Samples are half a cell apart, so no gap fits between two that are both this deep.
constexpr float kSolidDepth = 0.25f;

constexpr float kMostDrawIn = 0.4f;   // cells
constexpr float kLeastVolume = 0.3f;  // that drawing in leaves to a tetrahedron, as a share
constexpr int kMostRelaxings = 6;

constexpr size_t kOwnedLayers = 6;  // of samples round the solid; beyond, owners are searched for

// Corner c of a cell is at (c & 1, c >> 1 & 1, c >> 2). Alternate cells mirror this split in x, so
// that their faces meet.
constexpr std::array<std::array<int, 4>, 5> kCellSplit{
    {{1, 2, 4, 7}, {0, 1, 2, 4}, {3, 2, 1, 7}, {5, 4, 7, 1}, {6, 7, 4, 2}}};

glm::ivec3 cornerOffset(int corner) { return {corner & 1, corner >> 1 & 1, corner >> 2}; }

int cornerNearest(glm::ivec3 offset) {
  return (offset.x > 0 ? 1 : 0) + (offset.y > 0 ? 2 : 0) + (offset.z > 0 ? 4 : 0);
}

// The samples of a cell, a bit each, that are next to any of `samples`.
unsigned adjoining(unsigned samples) {
  return (samples & 0x55U) << 1 | (samples & 0xaaU) >> 1 | (samples & 0x33U) << 2 |
         (samples & 0xccU) >> 2 | (samples & 0x0fU) << 4 | samples >> 4;
}

glm::ivec3 unfolded(int index, glm::ivec3 size) {
  return {index % size.x, index / size.x % size.y, index / (size.x * size.y)};
}

// Which of a cell's eight samples are solid, a bit each.
unsigned solidSamples(const FieldSampler& sampler, ShapeList shapes, vec3 first, float cell) {
  const float half = cell / 2;
  Points4 four{first.x + Float4(0, half, 0, half), first.y + Float4(0, 0, half, half),
               Float4(first.z)};
  const Float4 near = sampler.distances(four, shapes);
  if (xsimd::all(near > half)) return 0;
  four.z += half;
  const Float4 solid(-kSolidDepth * cell);
  return static_cast<unsigned>((near < solid).mask() |
                               (sampler.distances(four, shapes) < solid).mask() << 4);
}

std::vector<float> depthsOf(const FieldSampler& sampler, const std::vector<vec3>& points) {
  std::vector<float> depths(points.size() + 3);
  for (size_t i = 0; i < points.size(); i += 4) {
    const auto lanes = [&](int axis) {
      const auto at = [&](size_t lane) {
        return points[std::min(i + lane, points.size() - 1)][axis];
      };
      return Float4(at(0), at(1), at(2), at(3));
    };
    (-sampler.distances({lanes(0), lanes(1), lanes(2)}, sampler.everyShape()))
        .store_unaligned(&depths[i]);
  }
  depths.resize(points.size());
  return depths;
}

float volumeOf(const std::vector<vec3>& points, const std::array<uint32_t, 4>& corners) {
  const vec3 a = points[corners[0]];
  return dot(cross(points[corners[1]] - a, points[corners[2]] - a), points[corners[3]] - a);
}

}  // namespace

Lattice::Lattice(const Field& field, float cellSize) : cell(cellSize) {
  FieldSampler sampler(field);
  const Coordinates cells = Coordinates(sampler.bounds().size() / cell) + 2;
  origin_ = sampler.bounds().centre() - vec3(cells) * (cell / 2);
  samples_ = cells * 2;
  owners_.assign(static_cast<size_t>(samples_.x) * samples_.y * samples_.z, kNoOwner);
  findPieces(sampler);
  if (pieces_.empty()) return;
  joinPieces();
  connectPoints();
  drawIn(sampler);
  spreadOwners();
}

size_t Lattice::sampleIndex(Coordinates sample) const {
  return (static_cast<size_t>(sample.z) * samples_.y + sample.y) * samples_.x + sample.x;
}

vec3 Lattice::samplePosition(Coordinates sample) const {
  return origin_ + (vec3(sample) + 0.5f) * (cell / 2);
}

void Lattice::findPieces(FieldSampler& sampler) {
  constexpr int kBrick = 4;  // cells along a side
  const Coordinates cells = samples_ / 2;
  const Coordinates bricks = (cells + kBrick - 1) / kBrick;
  const float radius = (0.87f * kBrick + kSolidDepth) * cell;
  std::vector<uint16_t> shapes;
  for (int brick = 0; brick < bricks.x * bricks.y * bricks.z; ++brick) {
    const Coordinates first = unfolded(brick, bricks) * kBrick;
    const vec3 centre = origin_ + (vec3(first) + kBrick / 2.0f) * cell;
    if (sampler.narrow(centre, radius, sampler.everyShape(), shapes) > radius) continue;
    const Coordinates size = glm::min(cells - first, kBrick);
    for (int i = 0; i < size.x * size.y * size.z; ++i) {
      const Coordinates at = first + unfolded(i, size);
      addPieces(at, solidSamples(sampler, shapes, samplePosition(at * 2), cell));
    }
  }
}

void Lattice::addPieces(Coordinates at, unsigned solid) {
  while (solid != 0) {
    unsigned own = solid & (~solid + 1);
    for (int growth = 0; growth < 7; ++growth) own |= adjoining(own) & solid;
    solid &= ~own;
    vec3 sum(0);
    float count = 0;
    for (int sample = 0; sample < 8; ++sample) {
      if ((own >> sample & 1) == 0) continue;
      owners_[sampleIndex(at * 2 + cornerOffset(sample))] = static_cast<int32_t>(pieces_.size());
      sum += samplePosition(at * 2 + cornerOffset(sample));
      count += 1;
    }
    pieces_.push_back({at, sum / count});
  }
}

// Two pieces share the corners of a face only if the solid runs through that face.
void Lattice::joinPieces() {
  const auto count = static_cast<uint32_t>(pieces_.size());
  DisjointSets solids(count);
  DisjointSets corners(size_t{8} * count);
  for (uint32_t piece = 0; piece < count; ++piece) {
    for (int i = 0; i < 8 * 3; ++i) {
      const int axis = i / 8;
      Coordinates sample = pieces_[piece].cell * 2 + cornerOffset(i % 8);
      if (sample[axis] % 2 == 0 || owners_[sampleIndex(sample)] != static_cast<int32_t>(piece)) {
        continue;
      }
      if (++sample[axis] == samples_[axis] || owners_[sampleIndex(sample)] == kNoOwner) continue;
      const auto next = static_cast<uint32_t>(owners_[sampleIndex(sample)]);
      solids.unite(piece, next);
      for (uint32_t corner = 0, bit = 1U << axis; corner < 8; ++corner) {
        if ((corner & bit) != 0) corners.unite(8 * piece + corner, 8 * next + (corner ^ bit));
      }
    }
  }
  std::vector<int> sizes(count);
  for (uint32_t piece = 0; piece < count; ++piece) ++sizes[solids.find(piece)];
  const auto largest = static_cast<uint32_t>(std::ranges::max_element(sizes) - sizes.begin());

  std::vector<Piece> kept;
  std::vector<int32_t> renumbered(count, kNoOwner);
  for (uint32_t piece = 0; piece < count; ++piece) {
    if (solids.find(piece) != largest) continue;
    for (int corner = 0; corner < 8; ++corner) {
      const uint32_t first = corners.find(8 * piece + corner);
      if (first == 8 * piece + corner) {
        pieces_[piece].corners[corner] = static_cast<uint32_t>(corners_.size());
        corners_.push_back(pieces_[piece].cell + cornerOffset(corner));
      }
      pieces_[piece].corners[corner] = pieces_[first / 8].corners[first % 8];
    }
    renumbered[piece] = static_cast<int32_t>(kept.size());
    kept.push_back(pieces_[piece]);
  }
  pieces_ = std::move(kept);
  for (int32_t& owner : owners_) {
    if (owner != kNoOwner) owner = renumbered[owner];
  }
}

void Lattice::connectPoints() {
  for (uint32_t i = 0; i < corners_.size(); ++i) {
    points.push_back(origin_ + vec3(corners_[i]) * cell);
    neighbours.push_back({i, i, i, i, i, i});
  }
  for (const Piece& piece : pieces_) {
    for (int i = 0; i < 8 * 3; ++i) {
      const int corner = i % 8;
      const int bit = 1 << i / 8;
      const int side = i / 8 * 2 + ((corner & bit) == 0 ? 1 : 0);
      neighbours[piece.corners[corner]][side] = piece.corners[corner ^ bit];
    }
    const int mirror = (piece.cell.x + piece.cell.y + piece.cell.z) & 1;
    for (const std::array<int, 4>& split : kCellSplit) {
      std::array<uint32_t, 4>& corners = tetrahedra.emplace_back();
      for (int i = 0; i < 4; ++i) corners[i] = piece.corners[split[i] ^ mirror];
      if (volumeOf(points, corners) < 0) std::swap(corners[0], corners[1]);
    }
  }
}

// Points outside move towards their own solid, which may not be the nearest one.
void Lattice::drawIn(const FieldSampler& sampler) {
  const std::vector<vec3> grid = points;
  std::vector<vec3> moves(points.size(), vec3(0));
  for (const Piece& piece : pieces_) {
    for (const uint32_t corner : piece.corners) moves[corner] += piece.middle - grid[corner];
  }
  depths = depthsOf(sampler, grid);
  for (size_t i = 0; i < points.size(); ++i) {
    const float outside = clamp(-depths[i], 0, kMostDrawIn * cell);
    points[i] += normalizeOr(moves[i], vec3(0)) * outside;
  }
  for (int relaxing = 0; relaxing < kMostRelaxings; ++relaxing) {
    for (const std::array<uint32_t, 4>& corners : tetrahedra) {
      if (volumeOf(points, corners) >= kLeastVolume * volumeOf(grid, corners)) continue;
      for (const uint32_t i : corners) points[i] = mix(points[i], grid[i], 0.3f);
    }
  }
  depths = depthsOf(sampler, points);
}

// Breadth first, so that each sample near the surface falls to the solid that is the fewest steps
// away.
void Lattice::spreadOwners() {
  std::vector<Coordinates> queue;

  for (int32_t piece = 0; piece < static_cast<int32_t>(pieces_.size()); ++piece) {
    for (int corner = 0; corner < 8; ++corner) {
      const Coordinates sample = pieces_[piece].cell * 2 + cornerOffset(corner);
      if (owners_[sampleIndex(sample)] == piece) queue.push_back(sample);
    }
  }
  size_t layerEnd = queue.size();
  for (size_t next = 0, layer = 0; next < queue.size(); ++next) {
    if (next == layerEnd && ++layer == kOwnedLayers) break;
    if (next == layerEnd) layerEnd = queue.size();
    const int32_t owner = owners_[sampleIndex(queue[next])];
    for (int side = 0; side < 6; ++side) {
      Coordinates sample = queue[next];
      int& along = sample[side / 2];
      along += side % 2 * 2 - 1;
      if (along < 0 || along == samples_[side / 2]) continue;
      if (owners_[sampleIndex(sample)] != kNoOwner) continue;
      owners_[sampleIndex(sample)] = owner;
      queue.push_back(sample);
    }
  }
}

const Lattice::Piece& Lattice::ownerOf(Coordinates sample) const {
  const int32_t owner = owners_[sampleIndex(glm::clamp(sample, Coordinates(0), samples_ - 1))];
  if (owner != kNoOwner) return pieces_[owner];
  const vec3 place = samplePosition(sample);
  const Piece* nearest = pieces_.data();
  float least = 1e30f;
  for (const Piece& piece : pieces_) {
    const float squared = dot(piece.middle - place, piece.middle - place);
    if (squared >= least) continue;
    least = squared;
    nearest = &piece;
  }
  return *nearest;
}

// As near to `goal` as the cells' edges lead from a point.
uint32_t Lattice::walk(uint32_t from, Coordinates goal) const {
  for (uint32_t start = ~from; from != start;) {
    start = from;
    for (int axis = 0; axis < 3; ++axis) {
      const int gap = goal[axis] - corners_[from][axis];
      if (gap != 0) from = neighbours[from][2 * axis + (gap > 0 ? 1 : 0)];
    }
  }
  return from;
}

// A grid corner outside the lattice borrows one point, the same for every piece that can reach it.
uint32_t Lattice::pointFor(const Piece& piece, Coordinates corner) const {
  const uint32_t own = piece.corners[cornerNearest(corner - piece.cell)];
  if (corners_[own] == corner) return own;
  const uint32_t reached = walk(own, corner);
  if (corners_[reached] == corner) return reached;
  const Piece& lender = ownerOf(corner * 2);
  const uint32_t borrowed = lender.corners[cornerNearest(corner - lender.cell)];
  return walk(reached, corners_[borrowed]) == borrowed ? borrowed : reached;
}

// Barycentric in Kuhn's split of the grid, which is found by sorting three coordinates.
Influence Lattice::embed(vec3 point) const {
  const vec3 place = glm::clamp((point - origin_) / cell, vec3(0), vec3(samples_ / 2));
  const Piece& piece = ownerOf(Coordinates(place * 2.0f));
  Coordinates corner(place);
  const vec3 within = place - vec3(corner);
  std::array<int, 3> axes{0, 1, 2};
  for (const int i : {0, 1, 0}) {
    if (within[axes[i]] < within[axes[i + 1]]) std::swap(axes[i], axes[i + 1]);
  }
  Influence influence;
  float left = 1;
  for (int i = 0; i < 4; ++i) {
    const float next = i < 3 ? within[axes[i]] : 0;
    influence.nodes[i] = static_cast<uint16_t>(pointFor(piece, corner));
    influence.weights[i] = left - next;
    left = next;
    if (i < 3) ++corner[axes[i]];
  }
  return influence;
}

}  // namespace hatchery

// Dual marching cubes, as in geometry/field_mesh.cpp, but from values alone and a slice at a time.
#include <bit>

#include "geometry/cell_cases.h"
#include "geometry/topology.h"
#include "print/clay.h"

namespace hatchery {
namespace {

glm::ivec3 cornerOffset(int corner) { return {corner & 1, (corner >> 1) & 1, corner >> 2}; }

// One Newton step towards where the corners' values, blended across the cell, come to 0.
vec3 projected(vec3 point, const std::array<float, 8>& corners) {
  constexpr float kMargin = 0.02f;  // keeps the vertices of neighbouring cells apart
  float value = 0;
  vec3 slope(0);
  for (int corner = 0; corner < 8; ++corner) {
    const vec3 sign = vec3(cornerOffset(corner)) * 2.0f - 1.0f;
    const vec3 near = 0.5f + sign * (point - 0.5f);
    value += corners[corner] * near.x * near.y * near.z;
    slope += corners[corner] * sign * vec3(near.y * near.z, near.x * near.z, near.x * near.y);
  }
  return glm::clamp(point - slope * (value / max(dot(slope, slope), 0.5f)), kMargin, 1 - kMargin);
}

}  // namespace

class Clay::Mesher {
 public:
  explicit Mesher(const Clay& clay)
      : clay_(clay),
        outside_(static_cast<uint8_t>(clay.level())),
        slice_(static_cast<size_t>(clay.size_.x) * clay.size_.y),
        cells_(2 * slice_) {
    const auto distanceOf = [&](float value) { return std::sqrt(value / clay.toValue_); };
    for (int value = 0; value <= kFar; ++value) {
      distances_[value] =
          (distanceOf(static_cast<float>(value) + 0.5f) - distanceOf(clay.level())) / clay.cell_;
    }
    for (int corner = 0; corner < 8; ++corner)
      offsets_[corner] = clay.indexOf(cornerOffset(corner));
  }

  Mesh mesh() && {
    const Point size = clay_.size_;
    std::vector<uint8_t> columns(size.x);  // the four corners of a cell that share an x
    for (int z = 1; z < size.z - 2; ++z) {
      for (int y = 1; y < size.y - 2; ++y) {
        if (!readRow({0, y, z}, columns)) continue;
        for (int x = 1; x < size.x - 2; ++x) {
          const unsigned corners = columns[x] | columns[x + 1] << 1;
          if (corners != 0 && corners != 255) addCell({x, y, z}, corners);
        }
      }
    }
    return std::move(mesh_);
  }

 private:
  struct Cell {
    uint32_t firstVertex : 24;
    uint32_t cellCase : 8;
  };

  // False if it is all outside.
  bool readRow(Point start, std::span<uint8_t> columns) const {
    const uint8_t* values = &clay_.values_[clay_.indexOf(start)];
    const std::array rows{values, values + offsets_[2], values + offsets_[4], values + offsets_[6]};
    const uint8_t outside = outside_;
    uint8_t any = 0;
    for (size_t x = 0; x < columns.size(); ++x) {
      columns[x] = (rows[0][x] < outside ? 1 : 0) | (rows[1][x] < outside ? 4 : 0) |
                   (rows[2][x] < outside ? 16 : 0) | (rows[3][x] < outside ? 64 : 0);
      any |= columns[x];
    }
    return any != 0;
  }

  Cell& cellAt(Point cell) { return cells_[clay_.indexOf({cell.x, cell.y, cell.z & 1})]; }

  [[nodiscard]] unsigned unpinched(Point cell, unsigned corners) const {
    const int face = cases_[corners].pinchedFace;
    if (face < 0) return corners;
    cell[face / 2] += face % 2 == 0 ? -1 : 1;
    unsigned behind = 0;
    for (int corner = 0; corner < 8; ++corner) {
      if (clay_.values_[clay_.indexOf(cell) + offsets_[corner]] < outside_) behind |= 1U << corner;
    }
    return cases_[behind].pinchedFace < 0 ? corners : corners ^ 255;
  }

  void addCell(Point cell, unsigned corners) {
    const unsigned chosen = unpinched(cell, corners);
    const CellCase& found = cases_[chosen];
    cellAt(cell) = {static_cast<uint32_t>(mesh_.vertices.size()), chosen};
    std::array<float, 8> distances;
    for (int corner = 0; corner < 8; ++corner)
      distances[corner] = distances_[clay_.values_[clay_.indexOf(cell) + offsets_[corner]]];
    for (int sheet = 0; sheet < found.sheetCount; ++sheet) {
      vec3 point(0);
      for (unsigned edges = found.edgesOfSheet[sheet]; edges != 0; edges &= edges - 1) {
        const int edge = std::countr_zero(edges);
        const float start = distances[edgeStart(edge)];
        point += vec3(cornerOffset(edgeStart(edge)));
        point[edge / 4] += clamp(start / (start - distances[edgeEnd(edge)]), 0.02f, 0.98f);
      }
      point /= static_cast<float>(std::popcount(found.edgesOfSheet[sheet]));
      if (found.sheetCount == 1) point = projected(point, distances);
      mesh_.vertices.push_back({.position = clay_.positionOf(vec3(cell) + point)});
    }
    for (int axis = 0; axis < 3; ++axis) {
      if (((corners >> (1 << axis)) & 1) != (corners & 1)) addQuad(cell, axis, (corners & 1) != 0);
    }
  }

  // Cut along the diagonal that leaves its two halves more nearly in one plane.
  void addQuad(Point cell, int axis, bool facesAlongAxis) {
    const auto vertexOf = [&](int edge) -> uint32_t {
      const Cell found = cellAt(cell - cornerOffset(edgeStart(axis * 4 + edge)));
      return found.firstVertex + cases_[found.cellCase].sheetOfEdge[axis * 4 + edge];
    };
    std::array quad{vertexOf(0), vertexOf(1), vertexOf(3), vertexOf(2)};
    if (!facesAlongAxis) std::swap(quad[1], quad[3]);
    const auto flatness = [&](int from) {
      const auto at = [&](int step) { return mesh_.vertices[quad[(from + step) & 3]].position; };
      const vec3 diagonal = at(2) - at(0);
      return dot(normalizeOr(cross(at(1) - at(0), diagonal), vec3(0)),
                 normalizeOr(cross(diagonal, at(3) - at(0)), vec3(0)));
    };
    const int from = flatness(0) >= flatness(1) ? 0 : 1;
    for (const int corner : {0, 1, 2, 0, 2, 3}) mesh_.indices.push_back(quad[(from + corner) & 3]);
  }

  const Clay& clay_;
  const std::array<CellCase, 256>& cases_ = cellCases();
  uint8_t outside_;
  size_t slice_;
  std::vector<Cell> cells_;                  // of this slice and the one before
  std::array<float, kFar + 1> distances_{};  // from the surface, in cells, for each value
  std::array<size_t, 8> offsets_{};          // of a cell's corners
  Mesh mesh_;
};

Mesh Clay::surface() && {
  fillHollows();
  Mesh mesh = Mesher(*this).mesh();
  values_ = std::vector<uint8_t>();
  keepLargestPiece(mesh);
  return mesh;
}

}  // namespace hatchery

#pragma once
#include <array>
#include <cstdint>

// How a surface crosses a cube. Bits 0, 1 and 2 of a corner's number are its x, y and z. Edge
// 4a + b + 2c runs along axis a, at b on the next axis and c on the one after.
namespace hatchery {

struct CellCase {
  uint8_t sheetCount = 0;
  std::array<uint16_t, 4> edgesOfSheet{};  // a bit for each edge that the sheet crosses
  std::array<uint8_t, 12> sheetOfEdge{};
  // A face (2 axis + side) that one sheet crosses twice, or -1. If the cell behind it has the same
  // trouble, both must take the opposite case, or four triangles would share an edge (Wenger,
  // "Isosurfaces", on manifold dual marching cubes).
  int8_t pinchedFace = -1;
};

constexpr int edgeStart(int edge) {
  const int axis = edge / 4;
  return ((edge & 1) << ((axis + 1) % 3)) | (((edge >> 1) & 1) << ((axis + 2) % 3));
}
constexpr int edgeEnd(int edge) { return edgeStart(edge) | (1 << (edge / 4)); }

// Indexed by a bit for each corner that is inside.
[[nodiscard]] const std::array<CellCase, 256>& cellCases();

}  // namespace hatchery

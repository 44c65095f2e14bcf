#include "geometry/cell_cases.h"

#include <bit>

namespace hatchery {
namespace {

constexpr int kEdges = 12;
constexpr int kFaces = 6;

bool isInside(int corners, int corner) { return ((corners >> corner) & 1) != 0; }

unsigned crossedEdges(int corners, int face) {
  const auto isOnFace = [&](int corner) { return ((corner >> (face / 2)) & 1) == face % 2; };
  unsigned crossed = 0;
  for (int edge = 0; edge < kEdges; ++edge) {
    if (isOnFace(edgeStart(edge)) && isOnFace(edgeEnd(edge)) &&
        isInside(corners, edgeStart(edge)) != isInside(corners, edgeEnd(edge))) {
      crossed |= 1U << edge;
    }
  }
  return crossed;
}

// The edges that the surface runs on to from `edge`. Where a face has two inside corners on a
// diagonal they are kept together, so that thin ridges and cords do not break up.
unsigned linkedEdges(int corners, int edge) {
  const auto outerCorner = [&](int of) {
    return isInside(corners, edgeStart(of)) ? edgeEnd(of) : edgeStart(of);
  };
  unsigned linked = 0;
  for (int face = 0; face < kFaces; ++face) {
    const unsigned crossed = crossedEdges(corners, face);
    if (((crossed >> edge) & 1) == 0) continue;
    for (int other = 0; other < kEdges; ++other) {
      if (std::popcount(crossed) == 2 || outerCorner(other) == outerCorner(edge)) {
        linked |= crossed & (1U << other);
      }
    }
  }
  return linked;
}

CellCase caseOf(int corners) {
  CellCase found;
  unsigned seen = 0;
  for (int first = 0; first < kEdges; ++first) {
    unsigned sheet = linkedEdges(corners, first) & ~seen;
    if (sheet == 0) continue;
    while ((sheet & ~seen) != 0) {
      const int edge = std::countr_zero(sheet & ~seen);
      seen |= 1U << edge;
      sheet |= linkedEdges(corners, edge);
      found.sheetOfEdge[edge] = found.sheetCount;
    }
    found.edgesOfSheet[found.sheetCount++] = static_cast<uint16_t>(sheet);
    for (int face = 0; face < kFaces; ++face) {
      if (std::popcount(crossedEdges(corners, face) & sheet) == 4) {
        found.pinchedFace = static_cast<int8_t>(face);
      }
    }
  }
  return found;
}

}  // namespace

const std::array<CellCase, 256>& cellCases() {
  static const auto cases = [] {
    std::array<CellCase, 256> all;
    for (int corners = 0; corners < 256; ++corners) all[corners] = caseOf(corners);
    return all;
  }();
  return cases;
}

}  // namespace hatchery

#pragma once
#include "geometry/mesh.h"

namespace hatchery {

// What a mesh is like once vertices at equal positions are welded.
struct Topology {
  bool isWatertight = false;  // each edge has exactly two triangles, which agree on what is outside
  int pieces = 0;
};

[[nodiscard]] Topology topologyOf(const Mesh& mesh);

// Drops all but the piece with the most vertices. Nothing is welded.
void keepLargestPiece(Mesh& mesh);

}  // namespace hatchery

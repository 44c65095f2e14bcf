#include "geometry/topology.h"

#include <algorithm>
#include <map>

#include "geometry/disjoint_sets.h"

namespace hatchery {
namespace {

// For each vertex, the lowest-numbered one that triangles join it to.
std::vector<uint32_t> findPieces(std::span<const uint32_t> corners, size_t vertexCount) {
  DisjointSets sets(vertexCount);
  for (size_t corner = 0; corner < corners.size(); corner += 3) {
    sets.unite(corners[corner], corners[corner + 1]);
    sets.unite(corners[corner], corners[corner + 2]);
  }
  std::vector<uint32_t> pieces(vertexCount);
  for (uint32_t vertex = 0; vertex < vertexCount; ++vertex) pieces[vertex] = sets.find(vertex);
  return pieces;
}

}  // namespace

Topology topologyOf(const Mesh& mesh) {
  std::map<std::array<float, 3>, uint32_t> welded;
  std::vector<uint32_t> corners;
  corners.reserve(mesh.indices.size());
  for (const uint32_t index : mesh.indices) {
    const vec3 position = mesh.vertices[index].position;
    const auto fresh = static_cast<uint32_t>(welded.size());
    corners.push_back(
        welded.try_emplace({position.x, position.y, position.z}, fresh).first->second);
  }

  std::vector<uint64_t> edges;
  std::vector<uint64_t> reversed;
  for (size_t corner = 0; corner < corners.size(); ++corner) {
    const uint32_t from = corners[corner];
    const uint32_t to = corners[corner % 3 == 2 ? corner - 2 : corner + 1];
    edges.push_back(uint64_t{from} << 32 | to);
    reversed.push_back(uint64_t{to} << 32 | from);
  }
  std::ranges::sort(edges);
  std::ranges::sort(reversed);
  Topology topology{edges == reversed && std::ranges::adjacent_find(edges) == edges.end()};
  const std::vector<uint32_t> pieces = findPieces(corners, welded.size());
  for (size_t vertex = 0; vertex < pieces.size(); ++vertex) {
    if (pieces[vertex] == vertex) ++topology.pieces;
  }
  return topology;
}

void keepLargestPiece(Mesh& mesh) {
  const std::vector<uint32_t> pieces = findPieces(mesh.indices, mesh.vertices.size());
  std::vector<uint32_t> sizes(pieces.size());
  for (const uint32_t piece : pieces) ++sizes[piece];
  const auto largest = static_cast<uint32_t>(std::ranges::max_element(sizes) - sizes.begin());
  std::vector<uint32_t> renumbered(pieces.size());
  uint32_t kept = 0;
  for (size_t vertex = 0; vertex < pieces.size(); ++vertex) {
    if (pieces[vertex] != largest) continue;
    renumbered[vertex] = kept;
    mesh.vertices[kept++] = mesh.vertices[vertex];
  }
  mesh.vertices.resize(kept);
  std::erase_if(mesh.indices, [&](uint32_t vertex) { return pieces[vertex] != largest; });
  for (uint32_t& vertex : mesh.indices) vertex = renumbered[vertex];
}

}  // namespace hatchery

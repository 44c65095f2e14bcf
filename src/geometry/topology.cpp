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

void mendNormals(Mesh& mesh, bool isHalf) {
  constexpr float kLeastAgreement = 0.3f;  // cosine
  struct Fan {
    vec3 area{0};
    bool isContrary = false;
  };
  std::vector<Fan> fans(mesh.vertices.size());
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const Vertex& a = mesh.vertices[mesh.indices[first]];
    const Vertex& b = mesh.vertices[mesh.indices[first + 1]];
    const Vertex& c = mesh.vertices[mesh.indices[first + 2]];
    const vec3 area = cross(b.position - a.position, c.position - a.position);
    const bool isContrary =
        dot(area, a.normal + b.normal + c.normal) < 3 * kLeastAgreement * length(area);
    for (size_t corner = first; corner < first + 3; ++corner) {
      fans[mesh.indices[corner]].area += area;
      fans[mesh.indices[corner]].isContrary |= isContrary;
    }
  }
  for (size_t index = 0; index < fans.size(); ++index) {
    if (!fans[index].isContrary) continue;
    Vertex& vertex = mesh.vertices[index];
    if (isHalf && vertex.position.x == 0) fans[index].area.x = 0;
    vertex.normal = normalizeOr(fans[index].area, vertex.normal);
  }
}

}  // namespace hatchery

#include "geometry/topology.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace hatchery {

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

  std::vector<uint32_t> parents(welded.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto rootOf = [&](uint32_t vertex) {
    for (; parents[vertex] != vertex; vertex = parents[vertex])
      parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  int pieces = static_cast<int>(parents.size());
  std::vector<uint64_t> edges;
  std::vector<uint64_t> reversed;
  for (size_t corner = 0; corner < corners.size(); ++corner) {
    const uint32_t from = corners[corner];
    const uint32_t to = corners[corner % 3 == 2 ? corner - 2 : corner + 1];
    edges.push_back(uint64_t{from} << 32 | to);
    reversed.push_back(uint64_t{to} << 32 | from);
    const uint32_t root = rootOf(from);
    if (root == rootOf(to)) continue;
    parents[rootOf(to)] = root;
    --pieces;
  }
  std::ranges::sort(edges);
  std::ranges::sort(reversed);
  return {edges == reversed && std::ranges::adjacent_find(edges) == edges.end(), pieces};
}

}  // namespace hatchery

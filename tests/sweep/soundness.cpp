#include "soundness.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "geometry/disjoint_sets.h"

namespace hatchery::sweep {
namespace {

using Fault = std::optional<std::string>;
using GroupOfTriangle = std::function<std::string(uint32_t)>;
using glm::dvec3;

// Smooth normals may lean past a sliver in a sharp crease, but never past a visible share.
constexpr double kMostContraryArea = 0.02;
// The area vectors of a closed surface cancel out.
constexpr double kMostClosedImbalance = 1e-3;

bool isFinite(vec3 v) { return std::isfinite(v.x + v.y + v.z); }

Fault vertexFault(const Vertex& vertex, size_t nodeCount) {
  if (!isFinite(vertex.position) || !isFinite({vertex.uv, 0})) return "a vertex that is not finite";
  if (!(std::abs(length(vertex.normal) - 1) < 1e-2f)) return "a normal that is not of unit length";
  float sum = 0;
  for (int i = 0; i < 4; ++i) {
    const float weight = vertex.influence.weights[i];
    if (!(weight >= 0 && weight <= 1)) return "a weight outside 0-1";
    if (vertex.influence.nodes[i] >= nodeCount) return "a weight for a node that does not exist";
    sum += weight;
  }
  if (std::abs(sum - 1) > 1e-4f) return "weights that do not sum to 1";
  return std::nullopt;
}

// Which vertices are joined, by triangles or by lying in one place.
DisjointSets connectionsOf(const Mesh& mesh) {
  DisjointSets joined(mesh.vertices.size());
  std::vector<uint32_t> order(mesh.vertices.size());
  std::iota(order.begin(), order.end(), 0);
  const auto place = [&](uint32_t vertex) {
    const vec3 p = mesh.vertices[vertex].position;
    return std::tuple(p.x, p.y, p.z);
  };
  std::ranges::sort(order, {}, place);
  for (size_t i = 1; i < order.size(); ++i) {
    if (place(order[i]) == place(order[i - 1])) joined.unite(order[i], order[i - 1]);
  }
  for (size_t i = 0; i < mesh.indices.size(); ++i) {
    joined.unite(mesh.indices[i], mesh.indices[i - i % 3]);
  }
  return joined;
}

// Sums over one connected piece. Areas are doubled and the volume is six times the true one.
struct Island {
  uint32_t firstTriangle = 0;
  dvec3 origin{0};
  int triangles = 0;
  dvec3 areaVector{0};
  double area = 0;
  double contraryArea = 0;
  double volume = 0;

  void add(const Vertex& a, const Vertex& b, const Vertex& c) {
    const dvec3 face = cross(dvec3(b.position - a.position), dvec3(c.position - a.position));
    ++triangles;
    areaVector += face;
    area += length(face);
    if (dot(face, dvec3(a.normal + b.normal + c.normal)) < 0) contraryArea += length(face);
    volume += dot(face, dvec3(a.position) - origin);
  }
};

std::map<uint32_t, Island> islandsOf(const Mesh& mesh) {
  DisjointSets joined = connectionsOf(mesh);
  std::map<uint32_t, Island> islands;
  for (uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
    const uint32_t* corners = &mesh.indices[size_t{triangle} * 3];
    const Vertex& first = mesh.vertices[corners[0]];
    Island& island =
        islands.try_emplace(joined.find(corners[0]), triangle, first.position).first->second;
    island.add(first, mesh.vertices[corners[1]], mesh.vertices[corners[2]]);
  }
  return islands;
}

Fault facingFault(const Surface& surface, const GroupOfTriangle& groupOf) {
  for (const auto& [root, island] : islandsOf(*surface.mesh)) {
    const auto piece = [&] {
      return "a piece of " + groupOf(island.firstTriangle) + " (" +
             std::to_string(island.triangles) + " triangles from " +
             std::to_string(island.firstTriangle) + ")";
    };
    if (island.contraryArea > kMostContraryArea * island.area) {
      return piece() + " whose normals oppose its winding over " +
             std::to_string(static_cast<int>(100 * island.contraryArea / island.area)) +
             "% of its area";
    }
    const bool isClosed = length(island.areaVector) < kMostClosedImbalance * island.area;
    if (isClosed && !surface.material.isSheet && island.volume <= 0) {
      return piece() + " that is inside out";
    }
  }
  return std::nullopt;
}

Fault surfaceFault(const Surface& surface, size_t nodeCount, const GroupOfTriangle& groupOf) {
  const Mesh& mesh = *surface.mesh;
  if (mesh.indices.empty() || mesh.indices.size() % 3 != 0) return "no whole number of triangles";
  if (std::ranges::max(mesh.indices) >= mesh.vertices.size()) return "an index out of range";
  if (surface.openness && surface.openness->size() != mesh.vertices.size()) {
    return "openness for the wrong number of vertices";
  }
  for (const Vertex& vertex : mesh.vertices) {
    if (Fault fault = vertexFault(vertex, nodeCount)) return fault;
  }
  return facingFault(surface, groupOf);
}

bool partsCoverOnce(const Creature& creature) {
  std::vector<Part> parts = creature.parts;
  std::ranges::sort(parts, {},
                    [](const Part& p) { return std::pair(p.firstTriangle, p.triangleCount); });
  std::vector<size_t> covered(creature.surfaces.size());
  for (const Part& part : parts) {
    if (part.firstTriangle != covered.at(part.surface) || part.group < 0) return false;
    covered[part.surface] += part.triangleCount;
  }
  return std::ranges::equal(covered, creature.surfaces, {}, {},
                            [](const Surface& surface) { return surface.mesh->triangleCount(); });
}

Fault skeletonFault(const Skeleton& skeleton) {
  if (skeleton.empty()) return "has no skeleton";
  std::set<std::string_view> names;
  for (int index = 0; const Joint& joint : skeleton) {
    const bool hangsRight =
        index == 0 ? joint.parent == -1 : joint.parent >= 0 && joint.parent < index;
    if (!hangsRight) return "has a joint with a wrong parent: " + joint.name;
    if (!isFinite(joint.position)) return "has a joint that is not finite: " + joint.name;
    if (!names.insert(joint.name).second) return "has two joints named " + joint.name;
    ++index;
  }
  return std::nullopt;
}

}  // namespace

Fault findFault(const GeneTable& table, const Creature& creature, size_t nodeCount) {
  if (creature.name.empty()) return "has no name";
  if (creature.surfaces.empty()) return "has no surface";
  if (!partsCoverOnce(creature)) return "has a triangle that is not in exactly one part";
  for (int index = 0; const Surface& surface : creature.surfaces) {
    const auto groupOf = [&](uint32_t triangle) {
      const auto holdsIt = [&](const Part& part) {
        return part.surface == index && triangle - part.firstTriangle < part.triangleCount;
      };
      return std::string(groupNames(table)[std::ranges::find_if(creature.parts, holdsIt)->group]);
    };
    if (Fault fault = surfaceFault(surface, nodeCount, groupOf)) {
      return "has, in surface " + std::to_string(index) + ", " + *fault;
    }
    ++index;
  }
  return skeletonFault(creature.skeleton);
}

}  // namespace hatchery::sweep

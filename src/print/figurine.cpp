#include "print/figurine.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

#include "geometry/disjoint_sets.h"

namespace hatchery {
namespace {

using Role = Figurine::Role;

Figurine::Point posed(const Vertex& vertex, std::span<const Affine> pose) {
  vec3 normal(0);
  for (size_t slot = 0; slot < 4; ++slot)
    normal += pose[vertex.influence.nodes[slot]].direction(vertex.normal) *
              vertex.influence.weights[slot];
  return {posedPosition(vertex, pose), normalizeOr(normal, kUp), vertex.uv};
}

void addSurface(const Surface& surface, std::span<const Affine> pose, Figurine& figurine) {
  const std::vector<Vertex>& vertices = surface.mesh->vertices;
  const auto first = static_cast<uint32_t>(figurine.points.size());
  std::vector<uint32_t> twins(vertices.size());
  std::iota(twins.begin(), twins.end(), 0);
  meshopt_generateShadowIndexBuffer(twins.data(), twins.data(), twins.size(), vertices.data(),
                                    vertices.size(), sizeof(PackedVec3), sizeof(Vertex));
  Figurine::Patch patch{surface.material, surface.mesh->indices};
  DisjointSets shells(vertices.size());
  for (size_t corner = 0; corner < patch.indices.size(); ++corner)
    shells.unite(twins[patch.indices[corner]], twins[patch.indices[corner / 3 * 3]]);
  for (uint32_t& index : patch.indices) index += first;
  figurine.patches.push_back(std::move(patch));

  for (size_t index = 0; index < vertices.size(); ++index) {
    Figurine::Point point = posed(vertices[index], pose);
    point.twin = first + twins[index];
    point.shell = first + shells.find(twins[index]);
    if (point.twin != figurine.points.size()) figurine.points[point.twin].normal += point.normal;
    figurine.points.push_back(point);
  }
  // A hard edge gets one normal, so that its faces stay together as they are moved along it.
  for (Figurine::Point& point : std::span(figurine.points).subspan(first))
    point.normal = normalizeOr(figurine.points[point.twin].normal, kUp);
}

void castRoles(const Creature& creature, Figurine& figurine) {
  const auto isSheet = [&](const Part& part) {
    return creature.surfaces[part.surface].material.isSheet;
  };
  for (const Part& part : creature.parts) {
    const bool hasSheets = std::ranges::any_of(creature.parts, [&](const Part& other) {
      return other.group == part.group && isSheet(other);
    });
    if (!hasSheets) continue;
    const std::span<const uint32_t> indices = figurine.patches[part.surface].indices;
    for (const uint32_t index :
         indices.subspan(size_t{3} * part.firstTriangle, size_t{3} * part.triangleCount))
      figurine.points[index].role = isSheet(part) ? Role::Sheet : Role::Rib;
  }
}

}  // namespace

Box Figurine::bounds() const {
  Box box;
  for (const Point& point : points) box.include(point.position);
  return box;
}

void Figurine::place(float scale, vec3 shift) {
  for (Point& point : points) point.position = point.position * scale + shift;
}

Figurine figurineOf(const Creature& creature, std::span<const Affine> pose) {
  Figurine figurine;
  for (const Surface& surface : creature.surfaces) addSurface(surface, pose, figurine);
  castRoles(creature, figurine);
  return figurine;
}

}  // namespace hatchery

#include "model/skins.h"

#include <meshoptimizer.h>

#include <algorithm>

#include "genome/table.h"
#include "model/joint_fit.h"

namespace hatchery {
namespace {

bool isAlike(const Material& a, const Material& b) {
  return a.maps == b.maps && a.wetness == b.wetness && a.isSheet == b.isSheet;
}

// After the gene group that shapes nearly all that is made of it, if there is one.
std::string nameOf(const Material& material, const Creature& creature, const GeneTable& genes) {
  if (material.isEye) return "eyeballs";
  if (material.isSheet) return "membrane";
  std::vector<uint32_t> triangles(groupNames(genes).size());
  uint32_t total = 0;
  for (const Part& part : creature.parts) {
    if (!isAlike(creature.surfaces[part.surface].material, material)) continue;
    triangles[part.group] += part.triangleCount;
    total += part.triangleCount;
  }
  const auto most = std::ranges::max_element(triangles);
  if (*most < total - total / 20) return "trim";
  return std::string(groupNames(genes)[most - triangles.begin()]);
}

std::string unusedName(const std::string& stem, std::span<const std::string> names) {
  std::string name = stem;
  for (int number = 2; std::ranges::count(names, name) > 0; ++number)
    name = stem + std::to_string(number);
  return name;
}

}  // namespace

Skins skinsOf(const Creature& creature, const GeneTable& genes, const Armature& armature) {
  Skins skins;
  for (const Surface& surface : creature.surfaces) {
    size_t material = 0;
    while (material < skins.materials.size() &&
           !isAlike(skins.materials[material], surface.material))
      ++material;
    if (material == skins.materials.size()) {
      skins.materials.push_back(surface.material);
      skins.names.push_back(unusedName(nameOf(surface.material, creature, genes), skins.names));
    }
    const auto first = static_cast<uint32_t>(skins.vertices.size());
    for (const uint32_t index : surface.mesh->indices) skins.indices.push_back(first + index);
    for (size_t index = 0; index < surface.mesh->vertices.size(); ++index) {
      Vertex vertex = surface.mesh->vertices[index];
      vertex.normal = normalizeOr(vertex.normal, kUp);
      vertex.influence = jointsOf(vertex.influence, armature);
      skins.vertices.push_back({vertex,
                                surface.openness ? shareOf((*surface.openness)[index], 255) : 1,
                                static_cast<int>(material)});
    }
  }
  return skins;
}

void simplify(Skins& skins, size_t triangles) {
  std::vector<uint32_t>& indices = skins.indices;
  if (indices.size() <= 3 * triangles) return;
  const SkinVertex& first = skins.vertices[0];
  constexpr std::array kNormalWeights{0.3f, 0.3f, 0.3f};
  indices.resize(meshopt_simplifyWithAttributes(
      indices.data(), indices.data(), indices.size(), &first.position[0], skins.vertices.size(),
      sizeof(SkinVertex), &first.normal[0], sizeof(SkinVertex), kNormalWeights.data(),
      kNormalWeights.size(), nullptr, 3 * triangles, 1, meshopt_SimplifyPrune));
}

}  // namespace hatchery

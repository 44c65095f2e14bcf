#include "model/skins.h"

#include <meshoptimizer.h>

#include <algorithm>

#include "base/hash.h"
#include "genome/link.h"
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

Skins skinsOf(const Genome& genome, const Creature& creature, const Armature& armature,
              std::span<const Affine> standing) {
  Skins skins;
  for (const Surface& surface : creature.surfaces) {
    size_t material = 0;
    while (material < skins.materials.size() &&
           !isAlike(skins.materials[material], surface.material))
      ++material;
    if (material == skins.materials.size()) {
      skins.materials.push_back(surface.material);
      skins.names.push_back(
          unusedName(nameOf(surface.material, creature, *genome.table), skins.names));
    }
    const auto first = static_cast<uint32_t>(skins.vertices.size());
    for (const uint32_t index : surface.mesh->indices) skins.indices.push_back(first + index);
    for (size_t index = 0; index < surface.mesh->vertices.size(); ++index) {
      Vertex vertex = surface.mesh->vertices[index];
      vertex.normal = normalizeOr(vertex.normal, kUp);
      const vec3 posed = posedPosition(vertex, standing) / creature.temperament.size;
      vertex.influence = jointsOf(vertex.influence, armature);
      skins.vertices.push_back({vertex, posed,
                                surface.openness ? shareOf((*surface.openness)[index], 255) : 1,
                                static_cast<int>(material)});
    }
  }
  // Godot keeps materials in files by name, where one creature's would replace another's.
  const std::string mark = "_" + std::to_string(hashText(printLink(genome)) % 1'000'000);
  for (std::string& name : skins.names) name += mark;
  return skins;
}

void simplify(Skins& skins, size_t triangles) {
  std::vector<uint32_t>& indices = skins.indices;
  if (indices.size() <= 3 * triangles) return;
  // A body that is bound straight needs its triangles where it bends.
  constexpr std::array kWeights{0.3f, 0.3f, 0.3f, 12.0f, 12.0f, 12.0f};
  std::vector<float> attributes;
  for (const SkinVertex& vertex : skins.vertices) {
    for (const vec3 value : {vertex.normal, vertex.standing})
      attributes.insert(attributes.end(), {value.x, value.y, value.z});
  }
  indices.resize(meshopt_simplifyWithAttributes(
      indices.data(), indices.data(), indices.size(), &skins.vertices[0].position[0],
      skins.vertices.size(), sizeof(SkinVertex), attributes.data(), sizeof(kWeights),
      kWeights.data(), kWeights.size(), nullptr, 3 * triangles, 1, meshopt_SimplifyPrune));
}

}  // namespace hatchery

#pragma once
#include "genome/genome.h"
#include "motion/repertoire.h"

namespace hatchery {

struct SkinVertex : Vertex {
  vec3 standing{0};    // where it is as the creature hatched, in sizes
  float openness = 1;  // to ambient light
  int material = 0;
};

// All of a creature's surfaces as one mesh whose vertices name an armature's joints.
struct Skins {
  std::vector<SkinVertex> vertices;
  std::vector<uint32_t> indices;
  std::vector<Material> materials;  // no two alike
  std::vector<std::string> names;   // of those; likewise
};

[[nodiscard]] Skins skinsOf(const Genome& genome, const Creature& creature,
                            const Armature& armature, std::span<const Affine> standing);

// Leaves at most that many triangles, unless the seams of the textures need more.
void simplify(Skins& skins, size_t triangles);

}  // namespace hatchery

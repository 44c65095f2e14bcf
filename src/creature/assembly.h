#pragma once
#include "creature/creature.h"

namespace hatchery {

// The meshes that will share one material, with the gene group that shapes each.
struct Piece {
  Mesh mesh;
  std::vector<Part> parts;

  void add(const Mesh& part, const Affine& placement, int group, bool inPortrait);
};

// Adds the piece as a surface, without copying it. An empty piece adds nothing.
void addSurface(Creature& creature, const std::shared_ptr<const Piece>& piece, Material material,
                std::shared_ptr<const std::vector<uint8_t>> openness = {});

}  // namespace hatchery

#include "creature/assembly.h"

namespace hatchery {

void Piece::add(const Mesh& part, const Affine& placement, int group, bool inPortrait) {
  if (part.indices.empty()) return;
  if (parts.empty() || parts.back().group != group || parts.back().inPortrait != inPortrait) {
    parts.push_back({.firstTriangle = static_cast<uint32_t>(mesh.triangleCount()),
                     .group = group,
                     .inPortrait = inPortrait});
  }
  parts.back().triangleCount += static_cast<uint32_t>(part.triangleCount());
  append(mesh, part, placement);
}

void addSurface(Creature& creature, const std::shared_ptr<const Piece>& piece, Material material,
                std::shared_ptr<const std::vector<uint8_t>> openness) {
  if (piece->parts.empty()) return;
  for (Part part : piece->parts) {
    part.surface = static_cast<int>(creature.surfaces.size());
    creature.parts.push_back(part);
  }
  creature.surfaces.push_back({{piece, &piece->mesh}, std::move(material), std::move(openness)});
}

}  // namespace hatchery

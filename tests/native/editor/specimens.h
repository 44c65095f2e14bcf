#pragma once
#include "editor/shape.h"
#include "genome/link.h"
#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {

inline Genome genomeOf(const std::string& link) {
  const LinkContext context{geneTables(), [](std::string_view text) { return std::string(text); }};
  return *readLink(link, context).strict();
}

// A monster of one metre to the unit with just these blocks, in slots from 0 on.
inline Genome monsterOf(const std::vector<std::string>& blocks) {
  std::string link = "kind=monster&seed=clay&body.size=1&legs.count=4";
  for (size_t slot = 0; slot < 48; ++slot)
    link += "&block." + std::to_string(slot) + "=" + (slot < blocks.size() ? blocks[slot] : "none");
  return genomeOf(link);
}

// As a link spells it.
inline std::string blockOf(const Genome& genome, int slot) {
  for (const PrintedGene& gene : printGenes(express(genome))) {
    if (gene.name == "block." + std::to_string(slot)) return gene.value;
  }
  return "none";
}

inline constexpr const char* kWinged = "seed=a&body.archetype=sovereign&wings.style=leathery";

}  // namespace hatchery

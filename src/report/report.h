#pragma once
#include <string>

#include "creature/creature.h"
#include "genome/genome.h"

// What `hatch genes` and `hatch inspect` print, and the JavaScript calls of those names give.
namespace hatchery {

// JSON: link, kind, seed, name, description, traits and genes.
[[nodiscard]] std::string genesReport(const Genome& genome, const Creature& creature);

// JSON: triangles, joints, particles and hash.
[[nodiscard]] std::string inspectReport(const Creature& creature);

[[nodiscard]] size_t triangleCount(const Creature& creature);

}  // namespace hatchery

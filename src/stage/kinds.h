#pragma once
#include <span>

#include "creature/shaping.h"
#include "motion/kind.h"
#include "motion/repertoire.h"

namespace hatchery {

// The gene table of every kind. The first is the default.
[[nodiscard]] std::span<const GeneTable* const> geneTables();

// The genome's table must be one of geneTables().
[[nodiscard]] const Kind& kindOf(const Genome& genome);
[[nodiscard]] Repertoire repertoireOf(const Genome& genome);   // not in a player
[[nodiscard]] const Shaping& shapingOf(const Genome& genome);  // nor this

}  // namespace hatchery

#pragma once
#include <span>

#include "monster/layout.h"

namespace hatchery {

// Joins any blocks into one body by the shortest gaps, and closes loops that a gap almost makes.
[[nodiscard]] std::vector<Ligament> findLigaments(std::span<const Block> blocks);

}  // namespace hatchery

#pragma once
#include "monster/layout.h"
#include "monster/sculpt.h"

namespace hatchery {

// Builds a muscle block up from its bellies, bones and folds. `cover` is what a head's face shows.
void sculptMuscle(Sculpt& sculpt, const Block& block, Tissue cover);

// Cords between the two blocks, unless they are sunk in one another.
void sculptLigament(Sculpt& sculpt, const Ligament& ligament, uint64_t variation);

}  // namespace hatchery

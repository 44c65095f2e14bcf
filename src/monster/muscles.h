#pragma once
#include "monster/genes.h"
#include "monster/layout.h"
#include "monster/sculpt.h"

namespace hatchery {

// Builds a muscle block up from its bellies, bones and folds. `cover` is what a head's face shows.
void sculptMuscle(Sculpt& sculpt, const Block& block, Ears ears, Tissue cover);

}  // namespace hatchery

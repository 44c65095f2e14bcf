#pragma once
#include "monster/strokes.h"

namespace hatchery {

// Builds a muscle block up from its bellies, bones and folds. `cover` is what a head's face shows.
void sculptMuscle(Sculpt& sculpt, Build& build, const Block& block, Tissue cover);

[[nodiscard]] Easel easelOf(const Block& block, Tissue cover = {});

}  // namespace hatchery

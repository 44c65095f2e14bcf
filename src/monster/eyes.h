#pragma once
#include "monster/sculpt.h"
#include "monster/trim.h"

namespace hatchery {

// The dark hollow that holds the eye, with a brow above and a cheek below.
void sculptSocket(Sculpt& sculpt, Build& build, const Eye& eye, Tissue cover);

// Eyeballs and lids.
void fitEyes(Fitting& fitting);

[[nodiscard]] Task<SurfaceMaps> paintEyes(Build& build);

}  // namespace hatchery

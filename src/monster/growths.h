#pragma once
#include "monster/sculpt.h"
#include "monster/trim.h"

// Horns, tentacles and sacs.
namespace hatchery {

// A whole sac, or the collar of flesh round a horn or a tentacle.
void sculptGrowth(Sculpt& sculpt, const Block& block);

void fitHorns(Fitting& fitting);
void fitTentacles(Fitting& fitting);

}  // namespace hatchery

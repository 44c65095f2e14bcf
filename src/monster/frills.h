#pragma once
#include "monster/trim.h"

namespace hatchery {

// Each head's ears or frills, and the spikes of its crown.
void fitHeads(Fitting& fitting);

// A sail or a pair of wings, on the largest hump or rib cage.
void fitFins(Fitting& fitting);

}  // namespace hatchery

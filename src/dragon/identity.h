#pragma once
#include "creature/build.h"

namespace hatchery::dragon {

// From nose to tail, in metres.
[[nodiscard]] float overallLength(Build& genes);

// Gives the creature its name, description and traits.
void christen(Build& genes, Creature& creature);

}  // namespace hatchery::dragon

#pragma once
#include "creature/creature.h"
#include "genome/genome.h"

namespace hatchery {

// Child `number` of the litter that `luck` picks. Even ones have the mother's body and the father's
// colouring, and odd ones the reverse. Across kinds no part can be passed on, so a child is of one
// parent's kind, and comes as near to the other's colours and build as its genes allow.
[[nodiscard]] Genome childOf(const Genome& mother, const Genome& father, uint64_t luck, int number);

// The three colours that these genes give, without building anything.
[[nodiscard]] Colours coloursOf(const Genome& genome, GeneValues values);

// How unlike they look: squared distances in OKLab, in which hue and the body count most.
[[nodiscard]] float difference(const Colours& a, const Colours& b);

}  // namespace hatchery

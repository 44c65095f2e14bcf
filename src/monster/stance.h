#pragma once
#include "monster/layout.h"

namespace hatchery {

// Legs for blocks that are already at their standing height. The feet are spread round the centre
// of gravity, so with three or more it is always inside them.
[[nodiscard]] std::vector<Leg> placeLegs(Build& build, const Layout& layout);

}  // namespace hatchery

#pragma once
#include "monster/layout.h"

namespace hatchery {

// Legs for blocks that are already at their standing height. The middle of the feet lies under the
// centre of gravity, so with three or more that is always inside them.
[[nodiscard]] std::vector<Leg> placeLegs(Build& build, const Layout& layout);

}  // namespace hatchery

#pragma once
#include "creature/shaping.h"

namespace hatchery {

// A handle for each of the nine points of the wing that is nearer to the viewer.
[[nodiscard]] const Shaping& dragonShaping();

}  // namespace hatchery

#pragma once
#include "creature/shaping.h"

namespace hatchery {

// A solid handle for each block.
[[nodiscard]] const Shaping& monsterShaping();

}  // namespace hatchery

#pragma once
#include "motion/kind.h"

namespace hatchery {

[[nodiscard]] const Kind& monsterKind();

}  // namespace hatchery

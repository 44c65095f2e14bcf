#pragma once
#include "motion/kind.h"

namespace hatchery {

[[nodiscard]] const Kind& dragonKind();

}  // namespace hatchery

#pragma once
#include "motion/kind.h"

namespace hatchery::dragon {

[[nodiscard]] std::unique_ptr<Animator> animateDragon(const Creature& creature,
                                                      const Arrival& arrival);

}  // namespace hatchery::dragon

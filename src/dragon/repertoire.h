#pragma once
#include "motion/repertoire.h"

namespace hatchery {

[[nodiscard]] Repertoire dragonRepertoire();

}  // namespace hatchery

#pragma once
#include "motion/repertoire.h"

namespace hatchery {

[[nodiscard]] Repertoire monsterRepertoire();

}  // namespace hatchery

#pragma once
#include "monster/skinning.h"
#include "motion/animator.h"

namespace hatchery {

// Adds the lines of a view of a monster's insides, as `skinning` last posed it.
void traceMonster(Overlay overlay, const MonsterRig& rig, const Skinning& skinning,
                  std::span<const Foot> feet, std::vector<Line>& lines);

}  // namespace hatchery

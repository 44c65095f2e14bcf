#pragma once
#include "monster/layout.h"
#include "rig/weights.h"

namespace hatchery {

// A tree that starts in the largest muscle and follows the ligaments. It has a joint for each
// block, then a hip, a knee and an ankle for each leg, and then one for each tentacle's segments.
struct MonsterSkeleton {
  Skeleton joints;
  std::vector<int> blocks;     // of each block's joint
  std::vector<Bone> bones;     // likewise: the core of that block
  std::vector<int> tentacles;  // the first joint of each
};

[[nodiscard]] MonsterSkeleton findSkeleton(const Layout& layout);

}  // namespace hatchery

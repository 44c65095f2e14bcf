#pragma once
#include "base/math.h"

namespace hatchery {

struct TwoBonePose {
  vec3 middle{0};
  vec3 end{0};
};

// Bends two bones from `root` so that they end at `target`, or as near as they reach. The middle
// joint sticks out towards `pole`, a direction.
[[nodiscard]] TwoBonePose reachFor(vec3 root, vec3 target, float upper, float lower, vec3 pole);

}  // namespace hatchery

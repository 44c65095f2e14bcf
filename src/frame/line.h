#pragma once
#include "base/math.h"

namespace hatchery {

// Drawn unlit, over everything else.
struct Line {
  vec3 from{0};
  vec3 to{0};
  vec3 colour{1};
};

}  // namespace hatchery

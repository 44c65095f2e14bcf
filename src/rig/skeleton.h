#pragma once
#include <string>
#include <vector>

#include "base/math.h"

namespace hatchery {

struct Joint {
  std::string name;
  int parent = -1;   // comes earlier in the skeleton; -1 for the one root
  vec3 position{0};  // at rest, in metres. At rest every joint has the creature's own axes
};

using Skeleton = std::vector<Joint>;

}  // namespace hatchery

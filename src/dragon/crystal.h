#pragma once
#include "creature/horn.h"

namespace hatchery::dragon {

// A six-sided prism with a point and flat faces. Takes the place, size, strip and influence of
// `shape`, and none of its curl.
[[nodiscard]] Mesh buildCrystal(const HornParams& shape);

}  // namespace hatchery::dragon

#pragma once
#include "dragon/anatomy.h"

namespace hatchery::dragon {

// The posture's wings, moved as little as will keep them off the face and out of an edge-on view,
// from both of the viewpoints.
[[nodiscard]] WingPose wingsClearOfFace(Build& genes, const DragonAnatomy& anatomy,
                                        const Presentation& views);

}  // namespace hatchery::dragon

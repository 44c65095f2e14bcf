#pragma once
#include "frame/frame.h"
#include "physics/prop.h"

namespace hatchery {

// A painted ball, a crate or a plank ramp that fills the box from -1 to 1, bound to node 0.
[[nodiscard]] Surface propSurface(PropShape shape);

}  // namespace hatchery

#pragma once
#include "monster/trim.h"

namespace hatchery {

// A fin on each side of each head, where face.ears asks for them.
void fitFrills(Fitting& fitting);

}  // namespace hatchery

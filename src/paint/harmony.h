#pragma once
#include <span>

#include "base/colour.h"

namespace hatchery {

// In [0, 1). The numbers of one family fall far apart, however many of them are taken.
[[nodiscard]] float variantShare(uint64_t family, uint32_t number);

// Gives each colour a new hue, from one harmony that suits a monster. The first colour leads.
// Sprites pass a colour for each ramp, and creatures their palette. Hues end up in 0-360.
void harmonise(std::span<Oklch* const> colours, uint64_t family, uint32_t number);

}  // namespace hatchery

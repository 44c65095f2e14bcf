#pragma once
#include "print/clay.h"
#include "print/core.h"

namespace hatchery {

// Adds a figurine's core to the clay, embossed with what its skin only has painted.
void cast(const Figurine& figurine, std::span<const CorePoint> core, Clay& clay);

}  // namespace hatchery

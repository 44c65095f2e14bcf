#pragma once
#include <span>

#include "genome/gene.h"

namespace hatchery {

// Fills the block slots as the seed's body plan would have them.
void drawBlocks(const Draw& draw, std::span<float> values);

}  // namespace hatchery

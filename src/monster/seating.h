#pragma once
#include "creature/shaping.h"

namespace hatchery {

// Where a new block looks as if it belongs, and is clear of the others. See Shaping::seat.
[[nodiscard]] SolidValues seatBlock(const GeneValues& genes, std::span<const Handle> handles,
                                    int prefab, int near, vec3 view);

// See Shaping::sample.
[[nodiscard]] Genome sampleBlock(Genome genome, int prefab);

}  // namespace hatchery

#pragma once
#include "genome/genome.h"

namespace hatchery {

// As express(genome), and adds to `behindSlots` the genes, past the shared ones, that the slots
// were laid out by.
[[nodiscard]] GeneValues express(const Genome& genome, std::vector<int>& behindSlots);

}  // namespace hatchery

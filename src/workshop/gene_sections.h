#pragma once
#include "genome/genome.h"
#include "workshop/panel.h"

namespace hatchery {

// A section for each group of the genome's table, and a control for each gene that the filter lets
// through. `values` must be the genome's. False if the filter leaves nothing.
bool geneSections(Panel& panel, const GeneValues& values, Genome& genome);

}  // namespace hatchery

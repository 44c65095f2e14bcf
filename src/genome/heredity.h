#pragma once
#include "genome/genome.h"
#include "genome/groups.h"

// New genomes from old. Each is a pure function, and `luck` picks one of its many results.
namespace hatchery {

// A creature of a fresh seed, with the groups in `kept` exactly as they were.
[[nodiscard]] Genome rerollAllBut(const Genome& genome, Groups kept, uint64_t luck);

// The same creature with one group drawn afresh, its edits gone. A model stays.
[[nodiscard]] Genome rerollGroup(const Genome& genome, int group, uint64_t luck);

// A relative with a name of its own: a twin at a strength of 0, and a distant cousin at 1.
[[nodiscard]] Genome vary(const Genome& genome, float strength, Groups kept, uint64_t luck);

// A child of two of one kind. It has the body plan of `first`, the colouring of `second`, and
// about half of the other groups from each.
[[nodiscard]] Genome cross(const Genome& first, const Genome& second, uint64_t luck);

}  // namespace hatchery

#pragma once
#include "creature/build.h"

namespace hatchery {

// Builds a creature a little at a time, reusing every step in `cache` whose genes are unchanged.
// The cache must outlive the task, and serve no other task until this one ends or is dropped.
Task<Creature> hatching(Genome genome, Detail detail, StepCache& cache,
                        Build::Observer observer = {});

// Builds a creature at once.
[[nodiscard]] Creature hatch(const Genome& genome, Detail detail);

}  // namespace hatchery

#pragma once
#include <memory>

#include "creature/build.h"
#include "motion/animator.h"

namespace hatchery {

// All that the rest of Hatchery knows about dragons, monsters or any other kind.
struct Kind {
  const GeneTable* genes = nullptr;
  Task<Creature> (*build)(Build&) = nullptr;
  std::unique_ptr<Animator> (*animate)(const Creature&, const Arrival&) = nullptr;
  Colours (*colours)(Build&) = nullptr;  // the palette alone, without building anything
};

}  // namespace hatchery

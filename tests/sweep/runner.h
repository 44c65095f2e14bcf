#pragma once
#include "check.h"

namespace hatchery::sweep {

struct Batch {
  const Check* check = nullptr;
  const GeneTable* table = nullptr;
  std::string seedPrefix;
  int count = 0;
};

// Runs the trials on every core, prints the first few faults, and gives how many trials failed.
// Workers are processes, so that a trial that crashes or hangs is named and the rest go on.
[[nodiscard]] int runBatch(const Batch& batch);

}  // namespace hatchery::sweep

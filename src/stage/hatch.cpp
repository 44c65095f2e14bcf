#include "stage/hatch.h"

#include "stage/kinds.h"

namespace hatchery {

Task<Creature> hatching(Genome genome, Detail detail, StepCache& cache, Build::Observer observer) {
  Build build(express(genome), detail, cache, std::move(observer));
  co_return co_await kindOf(genome).build(build);
}

Creature hatch(const Genome& genome, Detail detail) {
  StepCache cache;
  return hatching(genome, detail, cache).finish();
}

}  // namespace hatchery

// Any bytes are refused as a stored leg model, or can be fitted to a monster and painted.
#include <cstdlib>

#include "monster/leg_model.h"
#include "monster/own_legs.h"

using namespace hatchery;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const auto model = decodeLegModel({data, size});
  if (!model) return 0;
  Genome genome{.table = &monsterGenes(), .seed = "gristle", .model = useOf(*model)};
  const auto set = [&](GeneId gene, uint64_t steps) {
    setEdit(genome, geneIndex(*genome.table, gene), static_cast<int32_t>(steps));
  };
  set("legs.count", 2);
  set("legs.axis", genome.model.hash % 7);
  set("legs.skin", genome.model.hash % 3);
  StepCache cache;
  Build build(express(genome), Detail::Card, cache);
  const auto nodes = build.step("nodes", findNodes).finish();
  const Piece legs = ownLegsOf(build)->fit(build, *nodes).finish();
  for (const Vertex& vertex : legs.mesh.vertices) {
    if (!std::isfinite(dot(vertex.position, vertex.normal) + vertex.influence.weights[0])) {
      std::abort();
    }
  }
  ownLegsOf(build)->paint(build).finish();
  return 0;
}

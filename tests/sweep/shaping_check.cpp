#include "base/vector.h"
#include "check.h"
#include "editor/shape.h"
#include "genome/link.h"
#include "geometry/topology.h"
#include "soundness.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery::sweep {
namespace {

constexpr int kEdits = 24;

float between(Trial& trial, float low, float high) {
  return mix(low, high, shareOf(trial.below(1001), 1000));
}

vec3 anyWay(Trial& trial) {
  return normalizeOr({between(trial, -1, 1), between(trial, -1, 1), between(trial, -1, 1)}, kUp);
}

// Mostly nudges, with now and then a move onto another handle or as far as the genes allow.
Change anyChange(Trial& trial, const Shape& shape, const Handle& handle) {
  const Handle& other = shape.handles()[trial.below(static_cast<int>(shape.handles().size()))];
  const int sort = trial.below(16);
  const vec3 way = handle.placing.direction(anyWay(trial));
  if (sort == 0) return {other.centre - handle.centre};
  if (sort == 1) return {way * 4.0f};
  if (sort < 10 || !handle.isSolid()) return {way * between(trial, 0, 0.6f)};
  if (sort < 13) return {.turn = turnAbout(normalize(way), between(trial, 0, kPi))};
  return {.scale = between(trial, 0.4f, 1.8f)};
}

Result<Reshaped> anyEdit(Trial& trial, const Shape& shape) {
  const int index = trial.below(static_cast<int>(shape.handles().size()));
  const Company company{trial.below(4) > 0, trial.below(4) > 0};
  const vec3 way = anyWay(trial);
  const int sort = shape.hasSolids() ? trial.below(10) : 9;
  if (sort < 2) return shape.added(1 + trial.below(11), sort == 0 ? -1 : index, way);
  if (sort == 2) return shape.mirrored(index, company);
  if (sort == 3) return shape.duplicated(index, way, company);
  if (sort == 4) return shape.removed(index, company);
  return Reshaped{shape.changed(index, anyChange(trial, shape, shape.handles()[index]), company)};
}

void expectToGetGoing(Trial& trial, Stage& stage) {
  const float size = stage.creature().temperament.size;
  const vec3 start = level(stage.animator().footing()->body);
  (void)stage.walkTo({start.x, start.z + 4 * size});
  const auto hasGone = [&] { return stage.animator().footing()->body.z > start.z + size; };
  for (int second = 0; second < 20 && !hasGone(); ++second) stage.advance(1);
  trial.expect(hasGone(), "does not go its own length in 20 s");
}

const Registered kShaping({.name = "shaping", .quick = 2, .full = 200}, [](Trial& trial) {
  Genome genome = trial.genome();
  const Creature hatched = hatch(genome, Detail::Card);
  const Shape shape(genome, hatched);
  if (shape.handles().empty()) return;
  if (shape.hasSolids() && trial.number() % 2 == 0)
    genome = shape.onlySolid(shape.shaping().firstPrefab).genome;
  for (int count = 0; count < kEdits; ++count) {
    if (const Result<Reshaped> edit = anyEdit(trial, Shape(genome, hatched))) genome = edit->genome;
  }
  trial.about(genome);
  const LinkContext context{geneTables(), [](std::string_view text) { return std::string(text); }};
  trial.expect(readLink(printLink(genome), context).genome == genome, "is not what its link gives");

  Stage stage;
  stage.show(kindOf(genome), hatch(genome, Detail::Card));
  const auto fault = findFault(*genome.table, stage.creature(), stage.animator().pose(1).size());
  trial.expect(!fault, fault.value_or(""));
  if (shape.hasSolids()) {
    const Topology topology = topologyOf(*stage.creature().surfaces[0].mesh);
    trial.expect(topology.pieces == 1 && topology.isWatertight, "is not one closed body");
  }
  expectToGetGoing(trial, stage);
});

}  // namespace
}  // namespace hatchery::sweep

#include <algorithm>

#include "edits.h"
#include "geometry/topology.h"
#include "monster/layout.h"
#include "report/report.h"
#include "stage/hatch.h"

namespace hatchery::sweep {
namespace {

constexpr size_t kMostScreenTriangles = 120'000;

Layout layoutOf(const Genome& genome) {
  StepCache cache;
  Build build(express(genome), Detail::Card, cache);
  return layOut(build).finish();
}

std::array<vec3, 3> cornersOf(const Mesh& mesh, size_t triangle) {
  const auto at = [&](size_t corner) {
    return mesh.vertices[mesh.indices[3 * triangle + corner]].position;
  };
  return {at(0), at(1), at(2)};
}

vec3 centroidOf(const Mesh& solid) {
  glm::dvec3 moment{0};
  for (size_t triangle = 0; triangle < solid.triangleCount(); ++triangle) {
    const auto [a, b, c] = cornersOf(solid, triangle);
    moment += glm::dvec3((a + b + c) * dot(a, cross(b, c))) / 24.0;
  }
  return moment / signedVolume(solid);
}

// By the solid angle that the surface subtends (van Oosterom and Strackee 1983).
bool holdsOrTouches(const Mesh& solid, const Block& block) {
  double angle = 0;
  for (size_t triangle = 0; triangle < solid.triangleCount(); ++triangle) {
    auto [a, b, c] = cornersOf(solid, triangle);
    if (length(a - block.centre) < block.size) return true;
    for (vec3* corner : {&a, &b, &c}) *corner = normalize(*corner - block.centre);
    angle += 2 * std::atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  }
  return angle > kTau;
}

// A point is inside a set's convex hull if no half turn round it is empty.
bool feetSurround(std::span<const Leg> legs, vec3 point) {
  std::vector<float> angles;
  for (const Leg& leg : legs)
    angles.push_back(std::atan2(leg.ankle.x - point.x, leg.ankle.z - point.z));
  std::ranges::sort(angles);
  angles.push_back(angles.front() + kTau);
  return std::ranges::adjacent_find(angles, [](float a, float b) { return b - a >= kPi; }) ==
         angles.end();
}

void expectOneBody(Trial& trial, const Creature& creature, const Layout& layout) {
  const Mesh& flesh = *creature.surfaces.front().mesh;
  const Topology topology = topologyOf(flesh);
  trial.expect(topology.isWatertight, "has flesh that is not watertight");
  trial.expect(topology.pieces == 1, "has flesh in " + std::to_string(topology.pieces) + " pieces");
  for (const Block& block : layout.blocks) {
    trial.expect(holdsOrTouches(flesh, block), "has lost block " + std::to_string(block.slot));
  }
}

const Registered kBody(
    {.name = "body", .kind = "monster", .quick = 6, .full = 500}, [](Trial& trial) {
      const Creature creature =
          hatch(trial.genome(), trial.number() % 5 == 0 ? Detail::Screen : Detail::Card);
      const Layout layout = layoutOf(trial.genome());
      expectOneBody(trial, creature, layout);
      if (layout.legs.size() < 3) return;
      trial.expect(feetSurround(layout.legs, centroidOf(*creature.surfaces.front().mesh)),
                   "has its centre of gravity outside its feet");
    });

// Layouts as an artist might leave them: from a few blocks moved anywhere to every gene at random.
const Registered kAnyLayout(
    {.name = "any-layout", .kind = "monster", .quick = 2, .full = 100}, [](Trial& trial) {
      Genome genome = trial.genome();
      editSome(trial, genome, trial.number() % 2 == 0 ? 10 : 100, Value::Any);
      trial.about(genome);
      const Creature creature = hatch(genome, Detail::Screen);
      const Layout layout = layoutOf(genome);
      expectOneBody(trial, creature, layout);
      trial.expect(triangleCount(creature) <= kMostScreenTriangles,
                   "has " + std::to_string(triangleCount(creature)) + " triangles");
      trial.expect(layout.legs.size() < 3 || feetSurround(layout.legs, layout.centreOfGravity),
                   "has its centre of gravity outside its feet");
    });

}  // namespace
}  // namespace hatchery::sweep

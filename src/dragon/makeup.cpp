// Reads from a dragon's body how it moves and how it fights.
#include "base/vector.h"
#include "dragon/anatomy.h"
#include "dragon/head.h"
#include "dragon/identity.h"
#include "dragon/sinews.h"
#include "dragon/torso.h"
#include "motion/temper.h"

namespace hatchery::dragon {
namespace {

bool stands(const DragonAnatomy& anatomy, LegPair pair) {
  return anatomy.posture.feet[footIndex(pair, Side::Left)].planted > 0;
}

Travel travelOf(Build& genes, const DragonAnatomy& anatomy) {
  if (anatomy.joints.hasWings()) return Travel::Flies;
  if (stands(anatomy, LegPair::Hind)) return Travel::Runs;
  const bool isBuoyant = anatomy.isAirborne || anatomy.joints.has(LegPair::Fore) ||
                         anatomy.joints.has(LegPair::Hind) ||
                         genes.choice<Habitat>("nature.habitat") == Habitat::Sea;
  return isBuoyant ? Travel::Swims : Travel::Slithers;
}

Makeup makeupOf(Build& genes, const DragonAnatomy& anatomy) {
  const Torso torso(genes);
  const float metres = anatomy.metresPerHead;
  const Skeleton& skeleton = anatomy.skeleton;
  const Joints& joints = anatomy.joints;
  const SpinePose& spine = anatomy.posture.spine;
  const bool isStanding = stands(anatomy, LegPair::Hind) || stands(anatomy, LegPair::Fore);
  constexpr float kSerpentine = 8.5f;  // heads behind the shoulders
  const vec3 lips = torso.headPlacement().point({0, -0.06f, Head(genes).z(0.72f)});
  Makeup makeup{.travel = travelOf(genes, anatomy),
                .threads = !isStanding && -torso.tipZ() > kSerpentine,
                .neckLength = torso.skullZ() * metres,
                .trunkLength = -torso.hipZ() * metres,
                .backLength = -torso.tipZ() * metres,
                .legLength = isStanding ? genes["legs.length"] * metres : 0,
                .snout = (lips - kForward * torso.skullZ()) * metres,
                .posture = curlOf(spine, skeleton)};
  if (joints.hasWings()) {
    const vec3 knuckle = skeleton[joints.wing(WingJoint::Knuckle)].position;
    makeup.wingReach = length(2.0f * knuckle - skeleton[joints.wing(WingJoint::Wrist)].position -
                              skeleton[joints.wing(WingJoint::Shoulder)].position);
  }
  for (int joint = 1; joint < joints.spineCount(); ++joint) {
    const int parent = skeleton[joint].parent;
    const quat between = blend(spine.turns[parent], spine.turns[joint], 0.5f);
    makeup.slants[joint] = reversed(between) * (spine.points[joint] - spine.points[parent]) -
                           kForward * (skeleton[joint].position.z - skeleton[parent].position.z);
  }
  return makeup;
}

// In its own lengths a second, for a dragon of 10 m.
float nimblenessOf(const Makeup& makeup, float size, float slimness) {
  switch (makeup.travel) {
    case Travel::Flies:
      return 0.42f + 0.7f * makeup.wingReach / size;
    case Travel::Swims:
      return 0.5f + 0.2f * slimness;
    case Travel::Slithers:
      return 0.36f + 0.12f * slimness;
    case Travel::Runs:
      return 2.6f * makeup.legLength / size;
  }
  return 0;
}

Prowess prowessOf(Build& genes, const DragonAnatomy& anatomy) {
  const Makeup& makeup = anatomy.makeup;
  const float size = overallLength(genes);
  const float bulk = ramp(0.25f, 0.55f, genes["body.girth"]);
  const float wings = saturate(2.2f * makeup.wingReach / size);
  const float neck = ramp(1, 3, genes["neck.length"]);
  const float fangs = ramp(1.8f, 3, genes["mouth.fang"]);
  const float jaws = genes["mouth.jaw"] * genes["head.size"];
  const float youth = ramp(0.15f, 0.22f, genes["eyes.size"]);
  const float smallness = ramp(8, 3.5f, size);
  const float lungs = genes["body.chest"] * genes["body.girth"];
  const float spikiness = genes["body.spikiness"];
  const auto element = genes.choice<Element>("nature.element");
  // Venom runs down long fangs, and a narrow chest can raise no more than a gob.
  const bool spits = element == Element::Venom ? fangs > 0.1f : lungs < 0.33f;
  const vec3 shoulders = makeup.posture.shoulders;
  const bool isGrounded = makeup.travel >= Travel::Slithers;
  return {.size = size,
          .speed = nimblenessOf(makeup, size, 1 - bulk) * size * tempoOf(size),
          .quarryHeight = shoulders.y + (makeup.threads ? 0.45f : 0.2f) * makeup.neckLength,
          .matter = static_cast<Matter>(element),
          .snoutReach = max(shoulders.z, 0) + (makeup.threads ? 0.75f : 0.9f) * makeup.neckLength +
                        makeup.snout.z,
          .weapons = {min(0.9f, 0.46f * jaws + 0.3f * fangs),
                      0.3f * neck + 0.36f * (1 - bulk) + 0.1f * youth,
                      makeup.legLength > 0 ? min(0.9f, 0.2f + 0.75f * bulk) : 0, spits ? 1.0f : 0,
                      spits ? 0.0f : 1},
          .leanings = {0.27f + 0.55f * bulk + 0.15f * spikiness,
                       0.32f + 0.25f * fangs + (isGrounded || makeup.threads ? 0.15f : 0) +
                           0.15f * genes["body.age"],
                       0.2f + 0.4f * max(wings, anatomy.isAirborne ? 0.8f : 0),
                       0.28f + 0.25f * neck + (spits ? 0.15f : 0) - 0.15f * spikiness,
                       0.26f + 0.6f * youth + 0.22f * smallness - 0.3f * spikiness -
                           0.1f * genes["body.age"]}};
}

}  // namespace

void enliven(Build& genes, DragonAnatomy& anatomy, Creature& creature) {
  anatomy.makeup = makeupOf(genes, anatomy);
  temper(creature, prowessOf(genes, anatomy));
  anatomy.temperament = creature.temperament;
  creature.softBody = std::make_shared<const SoftBody>(softBodyOf(anatomy));
}

}  // namespace hatchery::dragon

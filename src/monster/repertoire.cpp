#include "monster/repertoire.h"

#include <algorithm>

#include "monster/locomotion.h"
#include "monster/skinning.h"

namespace hatchery {
namespace {

constexpr float kFlinchSeconds = 1.7f;
constexpr float kUpToSpeed = 3.5f;  // seconds

const MonsterRig& rigOf(const Creature& creature) {
  return static_cast<const MonsterRig&>(*creature.anatomy);
}

// A hard poke between the eyes.
void flinch(const Creature& creature, Animator& /*animator*/, World& world) {
  constexpr float kForce = 1.5f;
  (void)world.poke(eyesOf(rigOf(creature).layout()), -kForward, kForce);  // always within reach
}

std::vector<ClipPlan> clipsOf(const Creature& creature) {
  return {idlePlan(creature.temperament),
          {.name = "walk",
           .seconds = paceOf(rigOf(creature)).cycleSeconds,
           .settleSeconds = kUpToSpeed,
           .isTravel = true},
          attackPlan(creature.temperament),
          {.name = "flinch", .seconds = kFlinchSeconds, .cue = flinch}};
}

void addFace(const MonsterRig& rig, Armature& armature) {
  const MonsterNodes& nodes = *rig.nodes;
  const Layout& layout = rig.layout();
  const auto add = [&](const std::string& name, int block, vec3 position, int node) {
    const std::vector<int>& blocks = rig.skeleton.blocks;
    const auto parent = static_cast<int>(std::ranges::find(blocks, block) - blocks.begin());
    armature.joints.push_back({name, parent, position});
    armature.leads.push_back(node);
  };
  for (int index = 0; index < std::ssize(layout.eyes); ++index) {
    const Eye& eye = layout.eyes[index];
    const std::string name = "eye." + std::to_string(index);
    add(name, eye.block, eye.centre, nodes.eyeNode(index, EyePart::Ball));
    add(name + ".upperLid", eye.block, eye.centre, nodes.eyeNode(index, EyePart::UpperLid));
    add(name + ".lowerLid", eye.block, eye.centre, nodes.eyeNode(index, EyePart::LowerLid));
  }
  for (int index = 0; index < std::ssize(layout.mouths); ++index) {
    const Mouth& mouth = layout.mouths[index];
    const std::string name = "jaw." + std::to_string(index);
    add(name + ".upper", mouth.block, mouth.hinge, nodes.jawNode(index, Jaw::Upper));
    add(name + ".lower", mouth.block, mouth.hinge, nodes.jawNode(index, Jaw::Lower));
  }
}

// The blocks' joints share out the flesh. Every other node gets a joint to itself.
Armature armatureOf(const Creature& creature) {
  const MonsterRig& rig = rigOf(creature);
  const MonsterNodes& nodes = *rig.nodes;
  Armature armature{rig.skeleton.joints};
  for (const int block : rig.skeleton.blocks) armature.leads.push_back(nodes.blockNode(block));
  // The joints of legs and tentacles are in the order of their nodes.
  for (int node = nodes.legNode(0, LegBone::Thigh); armature.leads.size() < armature.joints.size();)
    armature.leads.push_back(node++);
  addFace(rig, armature);

  armature.shares.resize(nodes.count());
  const SkinWeights& weights = rig.weights[static_cast<int>(Weighting::Biharmonic)];
  for (size_t point = 0; point < nodes.lattice.points.size(); ++point)
    armature.shares[point] = weights.strongest(point);
  for (int joint = 0; joint < std::ssize(armature.leads); ++joint)
    armature.shares[armature.leads[joint]] = boundTo(joint);
  return armature;
}

}  // namespace

Repertoire monsterRepertoire() { return {clipsOf, armatureOf}; }

}  // namespace hatchery

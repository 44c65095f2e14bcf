#pragma once
#include "monster/nodes.h"
#include "monster/skeleton.h"
#include "monster/soft_tissue.h"
#include "motion/steering.h"
#include "rig/weights.h"

namespace hatchery {

// In the order of the choices of the gene rig.weights.
enum class Weighting : uint8_t { Biharmonic, Proximity };

// All that moves a monster.
struct MonsterRig : Anatomy {
  std::shared_ptr<const MonsterNodes> nodes;
  MonsterSkeleton skeleton;
  SoftTissue tissue;
  // By Weighting: how the blocks' joints, which come first, move each point of the lattice.
  std::array<SkinWeights, 2> weights;
  std::vector<Influence> joints;  // that move each particle
  Drive drive = Drive::Acceleration;

  [[nodiscard]] const Layout& layout() const { return *nodes->layout; }
};

// The step "rig".
[[nodiscard]] Task<MonsterRig> rigMonster(Build& build);

// Gives the creature its anatomy, skeleton and soft body.
void setRig(Creature& creature, const std::shared_ptr<const MonsterRig>& rig);

}  // namespace hatchery

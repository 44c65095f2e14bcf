#pragma once
#include "monster/nodes.h"
#include "monster/skeleton.h"

namespace hatchery {

// A monster's soft body: the points of its lattice, and then its legs and tentacles as chains.
struct SoftTissue {
  static constexpr int kLigament = -1;

  SoftBody body;
  std::vector<int> blocks;          // that each point of the lattice is in, or kLigament
  std::vector<uint32_t> legs;       // each hip's particle; its knee and ankle follow
  std::vector<uint32_t> tentacles;  // each root's particle; its other points follow
  // For each particle: how firmly muscles hold it in shape, 0-1,
  std::vector<float> tones;
  // and how much of the body's support it takes, where 1 is its own weight.
  std::vector<float> bearings;
};

// `softness` multiplies every compliance of the flesh but that of its volume.
[[nodiscard]] SoftTissue weaveTissue(const MonsterNodes& nodes, const MonsterSkeleton& skeleton,
                                     float softness);

}  // namespace hatchery

#include "monster/rig.h"

namespace hatchery {

Task<MonsterRig> rigMonster(Build& build) {
  MonsterRig rig;
  rig.nodes = co_await build.step("nodes", findNodes);
  rig.skeleton = findSkeleton(rig.layout());
  rig.tissue = weaveTissue(*rig.nodes, rig.skeleton, build["flesh.softness"]);
  rig.drive = build.choice<Drive>("walk.drive");
  co_await Pause{};

  const Lattice& lattice = rig.nodes->lattice;
  rig.weights = {biharmonicWeights(lattice.points, lattice.tetrahedra, rig.skeleton.bones),
                 proximityWeights(lattice.points, rig.skeleton.bones)};
  const SkinWeights& weights = rig.weights[build.count("rig.weights")];
  for (size_t i = 0; i < lattice.points.size(); ++i) rig.joints.push_back(weights.strongest(i));
  rig.joints.resize(rig.tissue.body.positions.size());
  for (size_t tentacle = 0; tentacle < rig.tissue.tentacles.size(); ++tentacle) {
    for (int point = 0; point < Tentacle::kPoints; ++point) {
      const int joint = rig.skeleton.tentacles[tentacle] + std::max(point - 1, 0);
      rig.joints[rig.tissue.tentacles[tentacle] + point] = boundTo(joint);
    }
  }
  co_return rig;
}

void setRig(Creature& creature, const std::shared_ptr<const MonsterRig>& rig) {
  creature.anatomy = rig;
  creature.skeleton = rig->skeleton.joints;
  creature.softBody = std::shared_ptr<const SoftBody>(rig, &rig->tissue.body);
}

}  // namespace hatchery

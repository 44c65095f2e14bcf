#include "monster/skeleton.h"

#include <algorithm>

namespace hatchery {
namespace {

int addJoint(Skeleton& joints, std::string name, int parent, vec3 position) {
  joints.push_back({std::move(name), parent, position});
  return static_cast<int>(joints.size()) - 1;
}

int rootOf(const Layout& layout) {
  const auto claim = [](const Block& block) {
    return block.radii.x * block.radii.y * block.radii.z * (block.isMuscle() ? 1 : 1e-3f);
  };
  return static_cast<int>(std::ranges::max_element(layout.blocks, {}, claim) -
                          layout.blocks.begin());
}

}  // namespace

MonsterSkeleton findSkeleton(const Layout& layout) {
  MonsterSkeleton skeleton;
  std::vector<int> jointOf(layout.blocks.size(), -1);
  const auto addBlock = [&](int index, int parent) {
    const Block& block = layout.blocks[index];
    const std::string name = "block." + std::to_string(block.slot);
    jointOf[index] = addJoint(skeleton.joints, name, parent, block.centre);
    const vec3 half = block.turn * kForward * (block.isMuscle() ? 0.4f * block.radii.z : 0);
    skeleton.blocks.push_back(index);
    skeleton.bones.push_back({block.centre - half, block.centre + half});
  };
  addBlock(rootOf(layout), -1);
  // Breadth first, so that a ring parts on the side away from the root.
  for (int joint = 0; joint < std::ssize(skeleton.blocks); ++joint) {
    const int block = skeleton.blocks[joint];
    for (const Ligament& ligament : layout.ligaments) {
      if (ligament.blockA == block && jointOf[ligament.blockB] < 0)
        addBlock(ligament.blockB, joint);
      if (ligament.blockB == block && jointOf[ligament.blockA] < 0)
        addBlock(ligament.blockA, joint);
    }
  }
  for (int index = 0; index < std::ssize(layout.legs); ++index) {
    const Leg& leg = layout.legs[index];
    const std::string name = "leg." + std::to_string(index);
    const int hip = addJoint(skeleton.joints, name + ".hip", jointOf[leg.block], leg.hip);
    const int knee = addJoint(skeleton.joints, name + ".knee", hip, leg.knee);
    addJoint(skeleton.joints, name + ".ankle", knee, leg.ankle);
  }
  for (const Tentacle& tentacle : layout.tentacles) {
    const std::string name = "tentacle." + std::to_string(layout.blocks[tentacle.block].slot) + ".";
    skeleton.tentacles.push_back(static_cast<int>(skeleton.joints.size()));
    int parent = jointOf[tentacle.block];
    for (int point = 0; point + 1 < Tentacle::kPoints; ++point) {
      parent =
          addJoint(skeleton.joints, name + std::to_string(point), parent, tentacle.points[point]);
    }
  }
  return skeleton;
}

}  // namespace hatchery

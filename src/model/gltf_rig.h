#pragma once
#include "clips/clip.h"
#include "model/gltf_file.h"
#include "model/joint_fit.h"

namespace hatchery {

// A skeleton and its clips. Node 0 is a joint on the ground, named "root", which only root motion
// moves; the armature's joints follow it.
class GltfRig {
 public:
  static constexpr int kFirstJoint = 1;

  // The joints stand in `pose` when no clip plays. The armature must outlive this.
  GltfRig(const Armature& armature, const Creature& creature, std::span<const Affine> pose);

  void addClip(const Clip& clip, bool hasRootMotion);

  // The file must have no nodes yet. Gives the index of the skin.
  int write(GltfFile& file) const;

 private:
  using Pose = std::vector<Placement>;  // of each node, within its parent

  struct Animation {
    std::string_view name;
    float seconds = 0;
    std::vector<Pose> keys;  // evenly spaced; the last is the first again
  };
  // One of the translation, rotation and scale of one node.
  struct Channel {
    int node = 0;
    int path = 0;
  };

  [[nodiscard]] Pose poseOf(std::span<const Affine> nodes) const;
  [[nodiscard]] bool stays(const Animation& animation, Channel channel, const Pose& at) const;
  void writeNodes(GltfFile& file) const;
  void writeAnimation(GltfFile& file, const Animation& animation,
                      std::span<const Channel> channels) const;

  const Armature& armature_;
  JointFit fit_;
  float size_;
  Pose standing_;
  std::vector<Animation> animations_;
};

}  // namespace hatchery

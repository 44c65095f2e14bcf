#pragma once
#include <glm/ext/matrix_double4x4.hpp>

#include "motion/repertoire.h"

namespace hatchery {

// Scales evenly, turns and then moves. Unlike an uneven scale, that survives any hierarchy.
struct Placement {
  vec3 position{0};
  quat turn = kNoTurn;
  float scale = 1;

  // The same placement, as a child of `parent`.
  [[nodiscard]] Placement within(const Placement& parent) const;
};

// The four joints that move a vertex in place of its nodes. Their weights sum to exactly 1.
[[nodiscard]] Influence jointsOf(const Influence& nodes, const Armature& armature);

// Places an armature's joints so that the skin lies as near as it can to where a live pose has it.
// A joint that stands for many particles is fitted to them by least squares, allowing for what its
// neighbours do (Le and Deng 2012, "Smooth Skinning Decomposition with Rigid Bones").
class JointFit {
 public:
  // The armature must outlive it.
  JointFit(const Armature& armature, const Creature& creature);

  // Of each joint, in the world.
  [[nodiscard]] std::vector<Placement> fit(std::span<const Affine> pose) const;

 private:
  // The sum of weight * p * transpose(p) over the vertices that a joint shares with a mover.
  struct Overlap {
    int mover = 0;
    glm::dmat4 moments{0};
  };
  struct Fitted {
    int joint = 0;
    glm::dmat4 own{0};
    std::vector<Overlap> nodes;
    std::vector<Overlap> joints;
  };

  static void add(std::vector<Overlap>& overlaps, int mover, const glm::dmat4& moments);
  static void addVertex(Fitted& fitted, const Vertex& vertex, const Influence& joints,
                        double weight);
  void steady(Fitted& fitted, float radius) const;

  const Armature& armature_;
  std::vector<Fitted> fitted_;
};

}  // namespace hatchery

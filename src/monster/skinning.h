#pragma once
#include "monster/face.h"
#include "monster/rig.h"
#include "motion/stepping.h"

namespace hatchery {

// Turns a monster's particles into a transform for each of its nodes. A node of the flesh moves
// with its particle and deforms with its neighbours, so skin and normals bend smoothly.
class Skinning {
 public:
  Skinning(const MonsterRig& rig, const Body& body, const World& world, float heading);

  // Notes where the feet point, once a step.
  void step(std::span<const Foot> feet);

  // At `share` of the way through the last step. Valid until the next call.
  std::span<const Affine> pose(float share, quat turn, const Look& look);

  // Of each particle, as last posed.
  [[nodiscard]] std::span<const vec3> positions() const { return positions_; }
  [[nodiscard]] std::span<const Affine> nodes() const { return nodes_; }

 private:
  struct Sole {
    float heading = 0;
    float looseness = 0;  // 0 lies on the floor, and 1 hangs from the shin
  };
  struct Anchor {
    vec3 rest;
    Influence flesh;
  };

  void poseFlesh();
  [[nodiscard]] Affine rigidAt(const Anchor& anchor, float give) const;
  void poseFace(const Look& look, quat turn);
  void poseLeg(int leg, float share, quat turn);
  [[nodiscard]] Affine segment(uint32_t first, quat& turn) const;

  const MonsterRig& rig_;
  const Body& body_;
  const World& world_;
  std::vector<Affine> toSpans_;  // from rest space to multiples of the spans between neighbours
  std::vector<Anchor> blocks_;
  std::vector<Anchor> eyes_;
  std::vector<Anchor> mouths_;
  std::vector<Sole> soles_;
  std::vector<Sole> solesBefore_;
  std::vector<vec3> positions_;
  std::vector<Affine> nodes_;
};

// The middle of its eyes at rest, or of its front if it has none.
[[nodiscard]] vec3 eyesOf(const Layout& layout);

}  // namespace hatchery

#include "model/joint_fit.h"

#include <gtest/gtest.h>

#include "clips/bake.h"
#include "clips/looping.h"
#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

struct Rigged {
  Genome genome;
  Creature creature = hatch(genome, Detail::Card);
  Armature armature = repertoireOf(genome).armature(creature);
  JointFit fit{armature, creature};

  Rigged(size_t kind, const char* seed) : genome{geneTables()[kind], seed} {}

  // Where an engine would put a few hundred vertices.
  [[nodiscard]] std::vector<vec3> skinned(std::span<const Affine> pose) const {
    std::vector<Affine> joints;
    for (const Placement& at : fit.fit(pose)) {
      joints.push_back(placed(at.position, at.turn, vec3(at.scale)) *
                       placed(-armature.joints[joints.size()].position));
    }
    std::vector<vec3> points;
    for (Vertex vertex : tracersOf(creature)) {
      vertex.influence = jointsOf(vertex.influence, armature);
      points.push_back(posedPosition(vertex, joints));
    }
    return points;
  }
};

// The share of the live movement, about each vertex's mean place, that the joints miss.
float shareLost(const Rigged& rigged, const Clip& clip) {
  const std::vector<Vertex> tracers = tracersOf(rigged.creature);
  std::vector<vec3> liveSums(tracers.size(), vec3(0));
  std::vector<vec3> errorSums = liveSums;
  double movement = 0;
  double lost = 0;
  float count = 0;
  for (size_t key = 0; key < clip.keys.size(); key += 3, ++count) {
    const std::vector<vec3> skinned = rigged.skinned(clip.keys[key].pose);
    for (size_t index = 0; index < tracers.size(); ++index) {
      const vec3 start = posedPosition(tracers[index], clip.keys[0].pose);
      const vec3 live = posedPosition(tracers[index], clip.keys[key].pose) - start;
      const vec3 error = skinned[index] - start - live;
      EXPECT_LT(length(error), 0.06f * rigged.creature.temperament.size);
      liveSums[index] += live;
      errorSums[index] += error;
      movement += dot(live, live);
      lost += dot(error, error);
    }
  }
  for (size_t index = 0; index < tracers.size(); ++index) {
    movement -= dot(liveSums[index], liveSums[index]) / count;
    lost -= dot(errorSums[index], errorSums[index]) / count;
  }
  return static_cast<float>(std::sqrt(std::max(lost, 0.0) / movement));
}

TEST(JointFit, JointsKeepMostOfTheSwayOfEveryClip) {
  for (const auto& [kind, seed] :
       {std::pair(0, "smaug"), {1, "gristle"}, {1, "lump"}, {1, "egg3"}, {1, "egg5"}}) {
    const Rigged rigged(kind, seed);
    for (const ClipPlan& plan : clipPlans(rigged.genome, rigged.creature)) {
      const float lost = shareLost(rigged, bakeClip(rigged.genome, rigged.creature, plan));
      EXPECT_LT(lost, 0.25f) << seed << " " << plan.name;
    }
  }
}

TEST(JointFit, ARigidMoveIsFollowedExactly) {
  const Rigged rigged(1, "gristle");
  const Affine move = placed({3, 1, -2}, yawPitchRoll(2, 0.7f, -1));
  const std::vector<vec3> skinned =
      rigged.skinned(std::vector(rigged.armature.shares.size(), move));
  const std::vector<Vertex> tracers = tracersOf(rigged.creature);
  for (size_t index = 0; index < tracers.size(); ++index)
    EXPECT_LT(length(skinned[index] - move.point(tracers[index].position)), 1e-4f);
}

TEST(JointFit, AVertexNearSixJointsKeepsTheFourStrongestAndAllItsWeight) {
  const Armature armature{
      .shares = {{{1, 2, 3, 0}, {0.6f, 0.3f, 0.1f, 0}}, {{4, 5, 6, 0}, {0.5f, 0.4f, 0.1f, 0}}}};
  const Influence joints = jointsOf({{0, 1}, {0.5f, 0.5f}}, armature);
  EXPECT_EQ(joints.nodes, (std::array<uint16_t, 4>{1, 4, 5, 2}));
  EXPECT_NEAR(joints.weights[0], 0.3 / 0.9, 1e-4);
  EXPECT_NEAR(joints.weights[3], 0.15 / 0.9, 1e-4);
  EXPECT_EQ(joints.weights[0] + joints.weights[1] + joints.weights[2] + joints.weights[3], 1);
}

}  // namespace
}  // namespace hatchery

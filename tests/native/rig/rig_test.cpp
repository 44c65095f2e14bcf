#include <gtest/gtest.h>

#include "base/hash.h"
#include "geometry/lattice.h"
#include "rig/ik.h"
#include "rig/weights.h"

namespace hatchery {
namespace {

constexpr float kCell = 0.1f;

Lattice latticeOf(std::initializer_list<Limb> limbs) {
  Field field;
  for (const Limb& limb : limbs) field.add(limb, 0);
  return {field, kCell};
}

Bone at(vec3 point) { return {point, point}; }

void expectSound(const SkinWeights& weights, size_t points) {
  std::vector<float> most(weights.boneCount);
  for (size_t point = 0; point < points; ++point) {
    float sum = 0;
    for (size_t bone = 0; bone < weights.boneCount; ++bone) {
      const float weight = weights.at(point)[bone];
      ASSERT_TRUE(weight >= 0 && weight <= 1) << weight;
      sum += weight;
      most[bone] = max(most[bone], weight);
    }
    ASSERT_NEAR(sum, 1, 1e-5f);
    const auto [a, b, c, d] = weights.strongest(point).weights;
    ASSERT_NEAR(a + b + c + d, 1, 1e-5f);
  }
  for (const float weight : most) EXPECT_GT(weight, 0.1f);
}

TEST(Weights, AreSoundForAwkwardSkeletons) {
  // A ball with a limb that is thinner than a cell, and so in no tetrahedron.
  Lattice lattice = latticeOf({{vec3(0), vec3(0), 0.4f, 0.4f}, {vec3(0), kUp, 0.02f, 0.02f}});
  lattice.points.push_back(kUp);
  const Bone core{{-0.2f, 0, 0}, {0.2f, 0, 0}};
  const std::vector<std::vector<Bone>> skeletons{
      {core},
      {core, {kUp * 0.5f, kUp}},
      {core, at({0, 0.2f, 0})},
      {core, at({500, 0, 0})},
      {at(vec3(0)), at(vec3(0)), core, core, at(vec3(0)), at(kLeft * 0.01f)}};
  for (const std::vector<Bone>& bones : skeletons) {
    expectSound(biharmonicWeights(lattice.points, lattice.tetrahedra, bones),
                lattice.points.size());
    expectSound(proximityWeights(lattice.points, bones), lattice.points.size());
  }
}

// With no flux through its ends, a bar's least bent blend is the cubic 3t^2 - 2t^3.
TEST(Weights, BiharmonicOnesAlongABarFollowTheCubic) {
  const Lattice lattice = latticeOf({{vec3(0), kLeft * 6.0f, 0.1f, 0.1f}});
  const std::vector<Bone> bones{at(kLeft * -0.1f), at(kLeft * 6.1f)};
  const SkinWeights weights = biharmonicWeights(lattice.points, lattice.tetrahedra, bones);
  for (size_t i = 0; i < lattice.points.size(); ++i) {
    EXPECT_NEAR(weights.at(i)[1], smoothstep(-0.08f, 6.08f, lattice.points[i].x), 0.02f);
  }
}

TEST(Weights, OnlyProximityLeaksAcrossAGap) {
  const vec3 across = kLeft * 0.45f;
  const Lattice lattice = latticeOf({{vec3(0), kUp * 2.0f, 0.15f, 0.15f},
                                     {across, across + kUp * 2.0f, 0.15f, 0.15f},
                                     {vec3(0), across, 0.15f, 0.15f}});
  const std::vector<Bone> bones{at(kUp * 2.0f), at(across + kUp * 0.6f)};
  const size_t otherTip = lattice.embed(across + kUp * 2.0f).nodes[0];
  EXPECT_GT(proximityWeights(lattice.points, bones).at(otherTip)[0], 0.9f);
  EXPECT_LT(biharmonicWeights(lattice.points, lattice.tetrahedra, bones).at(otherTip)[0], 0.01f);
}

TEST(Ik, BendsAThreeFourFiveTriangleTowardsThePole) {
  const TwoBonePose pose = reachFor(vec3(0), kUp * -5.0f, 3, 4, {0, 7, 1});
  EXPECT_LT(length(pose.middle - vec3(0, -1.8f, 2.4f)), 1e-5f);
}

TEST(Ik, KeepsItsBonesWholeForAnyTarget) {
  for (int trial = 0; trial < 200; ++trial) {
    const vec3 draw{signedDraw(1, trial), signedDraw(2, trial), signedDraw(3, trial)};
    const vec3 target = trial == 0 ? vec3(0) : draw * 2.0f;
    const float lower = trial % 2 == 0 ? 1 : 0.4f;
    const TwoBonePose pose = reachFor(vec3(0), target, 1, lower, trial % 3 == 0 ? target : kUp);
    EXPECT_NEAR(length(pose.middle), 1, 1e-3f);
    EXPECT_NEAR(length(pose.end - pose.middle), lower, 1e-3f);
    EXPECT_NEAR(length(pose.end), clamp(length(target), 1 - lower, 1 + lower), 1e-4f);
  }
}

}  // namespace
}  // namespace hatchery

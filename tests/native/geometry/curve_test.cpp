#include "geometry/curve.h"

#include <gtest/gtest.h>

#include "geometry/mesh.h"

namespace hatchery {
namespace {

TEST(Profile, PassesThroughItsKeysAndNeverOvershoots) {
  const Profile profile{{0, 0}, {0.1f, 1}, {0.9f, 1.01f}, {1, -3}};
  EXPECT_FLOAT_EQ(profile(0.1f), 1);
  EXPECT_FLOAT_EQ(profile(-5), 0);
  EXPECT_FLOAT_EQ(profile(5), -3);
  for (int sample = 0; sample <= 100; ++sample) {
    const float value = profile(mix(0.1f, 0.9f, shareOf(sample, 100)));
    ASSERT_GE(value, 1 - 1e-6f);
    ASSERT_LE(value, 1.01f + 1e-6f);
  }
}

// A Frenet frame would flip at each inflection.
TEST(CarryFrames, AFlatSNeverTwists) {
  Path path;
  for (int point = 0; point < 80; ++point) {
    const float z = 0.15f * static_cast<float>(point);
    path.emplace_back(std::sin(z), 0, z);
  }
  const std::vector<quat> frames = carryFrames(path, kUp);
  for (size_t point = 0; point < path.size(); ++point) {
    ASSERT_LT(length(frames[point] * kUp - kUp), 1e-4f);
    ASSERT_LT(length(frames[point] * kForward - tangentAt(path, point)), 1e-4f);
  }
}

TEST(Influence, ABlendKeepsTheFourStrongestAndSumsToOne) {
  const Influence blended =
      blend({{1, 2, 3, 0}, {0.6f, 0.3f, 0.1f, 0}}, {{4, 2, 5, 0}, {0.5f, 0.35f, 0.15f, 0}}, 0.5f);
  EXPECT_EQ(blended.nodes, (std::array<uint16_t, 4>{2, 1, 4, 5}));
  EXPECT_NEAR(blended.weights[0], 0.325 / 0.95, 1e-6);
  EXPECT_NEAR(blended.weights[0] + blended.weights[1] + blended.weights[2] + blended.weights[3], 1,
              1e-6);
}

}  // namespace
}  // namespace hatchery

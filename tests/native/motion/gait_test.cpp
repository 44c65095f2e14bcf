#include "motion/gait.h"

#include <gtest/gtest.h>

#include "motion/clock.h"
#include "physics/world.h"

namespace hatchery {
namespace {

// In cycles, the short way round.
float apart(const Gait& gait, int a, int b) {
  return std::abs(fract(gait.liftPhase(a) - gait.liftPhase(b) + 0.5f) - 0.5f);
}

TEST(Gait, AtSpeedFourLegsTrotAndSixMakeTripods) {
  EXPECT_NEAR(apart({2, 1}, 0, 1), 0.5f, 1e-6f);
  for (const auto& [a, b] : {std::pair{0, 3}, {1, 2}}) EXPECT_NEAR(apart({4, 1}, a, b), 0, 1e-6f);
  for (const int leg : {3, 4}) EXPECT_NEAR(apart({6, 1}, 0, leg), 0, 1e-6f);
  EXPECT_GT(apart({4, 0}, 0, 3), 0.15f);
}

TEST(Gait, NeighboursAreNeverInTheAirTogether) {
  for (int legs = 2; legs <= 12; ++legs) {
    for (const float haste : {0.0f, 0.3f, 0.6f, 1.0f}) {
      const Gait gait{legs, haste};
      const float swing = 1 - gait.duty() - 1e-5f;
      EXPECT_GE(apart(gait, 0, 1), swing) << legs;
      for (int leg = 0; leg + 2 < legs; ++leg)
        EXPECT_GE(apart(gait, leg, leg + 2), swing) << legs << " " << haste;
    }
  }
}

TEST(Clock, ALoopMakesEveryRateComeRoundExactly) {
  Clock clock;
  clock.setLoop(2);
  EXPECT_EQ(clock.rounded(1.3f), 1.5f);
  EXPECT_EQ(clock.rounded(0.01f), 0.5f);
  clock.tick();
  const float before = clock.wave(1.3f, 0.1f);
  for (int step = 0; step < 2 * kStepsPerSecond; ++step) clock.tick();
  EXPECT_NEAR(clock.wave(1.3f, 0.1f), before, 1e-5f);
}

}  // namespace
}  // namespace hatchery

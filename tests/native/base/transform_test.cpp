#include "base/transform.h"

#include <gtest/gtest.h>

#include "base/noise.h"

namespace hatchery {
namespace {

vec3 anyVector(int sample, int which) { return signedTriple(latticeHash(sample, which, 0, 0)); }

TEST(Transform, YawTurnsLeftAndPitchRaises) {
  EXPECT_LT(length(yawPitchRoll(kPi / 2, 0) * kForward - kLeft), 1e-6f);
  EXPECT_LT(length(yawPitchRoll(0, kPi / 2) * kForward - kUp), 1e-6f);
  EXPECT_LT(length(yawPitchRoll(0, 0, kPi / 2) * kLeft - kUp), 1e-6f);
}

TEST(Transform, TurnsReachTheirGoalsEvenWhenOpposite) {
  for (int sample = 0; sample < 200; ++sample) {
    const vec3 from = normalize(anyVector(sample, 0));
    const vec3 to = sample % 10 == 0 ? -from : normalize(anyVector(sample, 1));
    ASSERT_LT(length(turnBetween(from, to) * from - to), 1e-4f);
    ASSERT_LT(length(facing(to, from) * kForward - to), 1e-4f);
  }
}

TEST(Transform, TheInverseUndoesAnyPlacement) {
  for (int sample = 0; sample < 200; ++sample) {
    const Affine map =
        placed(anyVector(sample, 0), facing(anyVector(sample, 1)), anyVector(sample, 2) + 1.5f);
    const vec3 point = anyVector(sample, 3);
    ASSERT_LT(length(inverse(map).point(map.point(point)) - point), 1e-5f);
  }
}

}  // namespace
}  // namespace hatchery

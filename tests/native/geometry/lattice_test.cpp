#include "geometry/lattice.h"

#include <gtest/gtest.h>

#include "base/hash.h"

namespace hatchery {
namespace {

constexpr float kCell = 0.1f;

float volumeOf(const Lattice& lattice, const std::array<uint32_t, 4>& corners) {
  const auto edge = [&](int i) { return lattice.points[corners[i]] - lattice.points[corners[0]]; };
  return dot(cross(edge(1), edge(2)), edge(3)) / 6;
}

Field ball(float radius) {
  Field field;
  field.add(Ellipsoid{{1, 2, 3}, vec3(radius)}, 0);
  return field;
}

// Two long prongs, `gap` apart, that meet only at y = 0.
Field tongs(float gap, float shift) {
  constexpr float kRadius = 0.2f;
  Field field;
  const float x = kRadius + gap / 2;
  for (const float side : {-x, x})
    field.add(Limb{{side, 0, 0}, {side, 1.5f, 0}, kRadius, kRadius}, 0);
  field.add(Limb{{-x, 0, 0}, {x + kRadius + shift, 0, 0}, kRadius, kRadius}, 0);
  return field;
}

TEST(Lattice, FillsABallWithSoundTetrahedra) {
  const Lattice lattice(ball(0.6f), kCell);
  float volume = 0;
  for (const auto& corners : lattice.tetrahedra) {
    EXPECT_GT(volumeOf(lattice, corners), 0.04f * kCell * kCell * kCell);
    volume += volumeOf(lattice, corners);
  }
  EXPECT_NEAR(volume / (4 * kPi / 3 * 0.6f * 0.6f * 0.6f), 1, 0.08f);
}

TEST(Lattice, IsEmptyWhereThereIsNoSolid) {
  EXPECT_TRUE(Lattice(ball(0.01f), kCell).points.empty());
}

// A point is on the prong that its edges lead down to, wherever its position lies.
TEST(Lattice, NeverJoinsAcrossAGapHoweverNarrow) {
  for (int trial = 0; trial < 30; ++trial) {
    const float gap = mix(0.02f, 1.2f, unitDraw(1, trial)) * kCell;
    const Lattice lattice(tongs(gap, 2 * kCell * unitDraw(2, trial)), kCell);
    const auto reachedFrom = [&](vec3 start) {
      std::vector<uint8_t> isReached(lattice.points.size());
      std::vector<uint32_t> queue{lattice.embed(start).nodes[0]};
      for (size_t next = 0; next < queue.size(); ++next) {
        for (const uint32_t point : lattice.neighbours[queue[next]]) {
          if (lattice.points[point].y > 0.5f && std::exchange(isReached[point], 1) == 0)
            queue.push_back(point);
        }
      }
      return isReached;
    };
    const std::vector<uint8_t> isLeft = reachedFrom({0.2f, 1, 0});
    for (const float y : {0.8f, 1.1f, 1.4f}) {
      for (const uint16_t node : lattice.embed({gap / 2, y, 0}).nodes) {
        EXPECT_TRUE(gap < 0.5f * kCell || isLeft[node] == 1) << trial;
      }
      for (const uint16_t node : lattice.embed({-0.2f, y, 0}).nodes)
        EXPECT_EQ(isLeft[node], 0) << trial;
    }
  }
}

TEST(Lattice, KeepsALimbOfTheLeastRadiusWholeInAnyDirection) {
  for (int trial = 0; trial < 40; ++trial) {
    const vec3 end{signedDraw(1, trial), signedDraw(2, trial), signedDraw(3, trial)};
    Field field;
    field.add(Limb{vec3(0), end, Lattice::kLeastRadius * kCell, Lattice::kLeastRadius * kCell}, 0);
    const Lattice lattice(field, kCell);
    for (const vec3 tip : {vec3(0), end}) {
      EXPECT_LT(length(lattice.points[lattice.embed(tip).nodes[0]] - tip), 2 * kCell);
    }
  }
}

TEST(Lattice, EmbedsItsSurfaceWithoutJumps) {
  const Lattice lattice(ball(0.45f), kCell);
  const auto blended = [&](vec3 point) {
    const Influence influence = lattice.embed(point);
    vec3 sum(0);
    for (int i = 0; i < 4; ++i) {
      EXPECT_GE(influence.weights[i], 0);
      sum += lattice.points[influence.nodes[i]] * influence.weights[i];
    }
    return sum;
  };
  const auto along = [](int i) {
    const auto turns = static_cast<float>(i) / 4000;
    return vec3(1, 2, 3) + yawPitchRoll(turns * kTau, turns * 0.4f - 1.4f) * kForward * 0.45f;
  };
  for (int i = 0; i < 28000; ++i) {
    ASSERT_LT(length(blended(along(i)) - along(i)), kCell);
    ASSERT_LT(length(blended(along(i + 1)) - blended(along(i))), 0.05f * kCell);
  }
  EXPECT_LT(length(blended({900, 2, 3}) - vec3(1.45f, 2, 3)), 2 * kCell);
}

}  // namespace
}  // namespace hatchery

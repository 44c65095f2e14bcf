#include "geometry/occlusion.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "geometry/field.h"
#include "geometry/loft.h"

namespace hatchery {
namespace {

constexpr int kSide = 41;

// Two units square, facing +Z.
Mesh sheet(const Affine& placement) {
  Mesh flat;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      flat.vertices.push_back({vec3(vec2(x, y) / 20.0f - 1.0f, 0), kForward});
    }
  }
  stitch(flat, kSide, kSide, false);
  Mesh moved;
  append(moved, flat, placement);
  return moved;
}

std::vector<uint8_t> opennessOfFirst(std::vector<const Mesh*> meshes, float reach) {
  return bakeOpenness(meshes, reach).finish().front();
}

TEST(Occlusion, ASheetOrABallDoesNotShadeItself) {
  for (const float yaw : {0.0f, 0.1f, 0.7f}) {
    const Mesh flat = sheet(placed(vec3(0), yawPitchRoll(yaw, yaw)));
    EXPECT_GE(std::ranges::min(opennessOfFirst({&flat}, 0.5f)), 245) << yaw;
  }
  Field field;
  field.add(Ellipsoid{}, 0);
  const Mesh ball = meshField(field, {.cell = 0.05f}).finish();
  EXPECT_GE(std::ranges::min(opennessOfFirst({&ball}, 0.5f)), 245);
}

// A wall hides half of the sky at its foot, and none from beyond reach.
TEST(Occlusion, AFloorDarkensSteadilyTowardsAWall) {
  const Mesh floor = sheet({});
  const Mesh wall = sheet(placed({-1, 0, 0.5f}, yawPitchRoll(kPi / 2, 0)));
  const std::vector<uint8_t> open = opennessOfFirst({&floor, &wall}, 0.5f);
  const auto row = std::span(open).subspan(size_t{kSide} * (kSide / 2), kSide);
  EXPECT_LT(row[1], 140);
  EXPECT_GT(row[1], 40);
  EXPECT_GE(row[kSide - 10], 245);
  for (int x = 1; x < kSide; ++x) EXPECT_GE(row[x] + 3, row[x - 1]) << x;
}

TEST(Occlusion, OnlyWhatLiesInFrontShades) {
  const Mesh floor = sheet({});
  const Mesh roof = sheet(placed({0, 0, 0.15f}));
  EXPECT_LT(opennessOfFirst({&floor, &roof}, 0.5f)[kSide * kSide / 2],
            128);  // more than half is hidden
  EXPECT_GE(opennessOfFirst({&roof, &floor}, 0.5f)[kSide * kSide / 2], 245);
}

}  // namespace
}  // namespace hatchery

#include <gtest/gtest.h>

#include "creature/eye.h"
#include "creature/horn.h"
#include "creature/names.h"
#include "geometry/topology.h"

namespace hatchery {
namespace {

// A signed volume also catches a horn wound inside out.
TEST(Horn, AStraightSquareHornHasThePyramidsVolume) {
  const Mesh horn =
      buildHorn({.length = 0.6f, .radius = 0.1f, .fullness = 1, .curl = 0, .sides = 4});
  EXPECT_NEAR(signedVolume(horn), 0.2 * 0.2 / 2 * 0.6 / 3, 1e-7);
  Mesh mirrored;
  append(mirrored, horn, kMirror);
  EXPECT_NEAR(signedVolume(mirrored), signedVolume(horn), 1e-9);
}

TEST(Horn, TurnsByItsCurlAndKeepsItsLength) {
  const Path path = hornPath(
      {.direction = kUp, .curlsTowards = kForward, .length = 2, .curl = kPi / 2, .segments = 24});
  float walked = 0;
  for (size_t point = 1; point < path.size(); ++point)
    walked += length(path[point] - path[point - 1]);
  EXPECT_NEAR(walked, 2, 1e-3);
  EXPECT_GT(dot(tangentAt(path, path.size() - 1), kForward), 0.99f);
}

TEST(Eye, TheBallIsASphereAndTheLidsAreSolid) {
  EXPECT_NEAR(signedVolume(buildEyeball(64, {})), 4 * kPi / 3, 0.03);
  for (const bool isUpper : {true, false}) {
    const Mesh lid = buildLid({.isUpper = isUpper});
    EXPECT_TRUE(topologyOf(lid).isWatertight);
    EXPECT_GT(signedVolume(lid), 0);
    EXPECT_EQ(boundsOf(lid).centre().y > 0, isUpper);
  }
}

TEST(Names, TakeOneWordFromEachList) {
  EXPECT_EQ(pickWord("ab cd ef", 4), "cd");
  EXPECT_EQ(coinName({"sm", "-", "aug"}, 7), "Smaug");
  EXPECT_EQ(withArticle("ancient drake"), "an ancient drake");
  EXPECT_EQ(withArticle("whelp"), "a whelp");
  EXPECT_EQ(withArticle("one-eyed heap"), "a one-eyed heap");
}

}  // namespace
}  // namespace hatchery

#include "base/colour.h"

#include <gtest/gtest.h>

#include "base/hash.h"

namespace hatchery {
namespace {

// CSS Color 4 gives these for the sRGB primaries.
TEST(Colour, PrimariesHaveTheirPublishedOklch) {
  const auto expectNear = [](vec3 colour, Oklch expected) {
    const Oklch found = oklchFromLinear(colour);
    EXPECT_NEAR(found.lightness, expected.lightness, 1e-3);
    EXPECT_NEAR(found.chroma, expected.chroma, 1e-3);
    EXPECT_NEAR(found.hue, expected.hue, 0.05);
  };
  expectNear({1, 0, 0}, {0.628f, 0.2577f, 29.23f});
  expectNear({0, 1, 0}, {0.8664f, 0.2948f, 142.5f});
  expectNear({0, 0, 1}, {0.452f, 0.3132f, 264.05f});
}

TEST(Colour, FittingTheGamutGivesUpOnlyChroma) {
  for (int sample = 0; sample < 500; ++sample) {
    const Oklch wanted{mix(0.3f, 0.9f, unitDraw(1, sample)), 0.4f,
                       mix(1, 359, unitDraw(2, sample))};
    const Oklch found = oklchFromLinear(linearFromOklch(wanted));
    ASSERT_NEAR(found.lightness, wanted.lightness, 2e-3);
    ASSERT_NEAR(found.hue, wanted.hue, 0.6);
    ASSERT_GT(found.chroma, 0.04f);
  }
}

TEST(Colour, EveryByteSurvivesLinearLight) {
  for (int value = 0; value < 256; ++value) {
    const auto byte = static_cast<uint8_t>(value);
    const Rgba8 pixel{byte, byte, byte, 255};
    ASSERT_EQ(srgb8FromLinear(linearFromSrgb8(pixel)), pixel);
  }
}

TEST(Colour, HuesTurnTheShortWay) {
  EXPECT_NEAR(hueTowards(350, 30, 15), 365, 1e-3);
  EXPECT_NEAR(hueTowards(10, 280, 15), -5, 1e-3);
  EXPECT_NEAR(hueTowards(85, 90, 15), 90, 1e-3);
}

}  // namespace
}  // namespace hatchery

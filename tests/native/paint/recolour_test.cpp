#include "paint/recolour.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/hash.h"
#include "paint/harmony.h"
#include "paint/stored_colour.h"

namespace hatchery {
namespace {

constexpr int kByte = Rgb16::kByteStep;

Rgb16 randomColour(uint64_t index, int step, int levels) {
  const uint64_t luck = scramble(index + 1);
  const auto level = [&](int channel) { return static_cast<int>((luck >> 20 * channel) % levels); };
  return Rgb16::ofLevels(level(0), level(1), level(2), step);
}

Oklch oklchOf(Rgb16 colour) { return oklchFromLinear(linearFromStored(colour)); }

SpritePalette paletteOf(const std::vector<Rgb16>& colours) {
  ColourTally tally;
  for (const Rgb16 colour : colours) tally.add(colour, 1);
  return {tally, {}};
}

// Near black, one level of 255 is worth several hundredths of lightness.
TEST(Recolour, PerceptualKeepsLightnessDownToTheDarkestColours) {
  const SpritePalette palette = paletteOf({});
  for (int turn = 15; turn < 360; turn += 30) {
    const Recolouring recolouring(palette, {.hue = static_cast<float>(turn)}, kByte);
    for (const int levels : {6, 24, 64, 256}) {
      for (int trial = 0; trial < 1000; ++trial) {
        const Rgb16 colour = randomColour(turn * 1000 + trial, kByte, levels);
        const Rgb16 made = recolouring(colour);
        ASSERT_EQ(made, made.rounded());
        ASSERT_NEAR(oklchOf(made).lightness, oklchOf(colour).lightness, 0.01);
      }
    }
  }
}

// The textbook formula, in floating point.
TEST(Recolour, ReplaceIsHsvWithOneHue) {
  const SpritePalette palette = paletteOf({});
  for (int trial = 0; trial < 2000; ++trial) {
    const int step = trial % 2 == 0 ? kByte : 1;
    const Rgb16 colour = randomColour(trial, step, Rgb16::kFull / step + 1);
    const float hue = 360 * unitDraw(7, trial);
    const Rgb16 made =
        Recolouring(palette, {.mode = RecolourMode::Replace, .hue = hue}, step)(colour);
    const auto [least, value] = std::minmax({colour.r, colour.g, colour.b});
    for (const auto& [n, word] : {std::pair{5, made.r}, {3, made.g}, {1, made.b}}) {
      const double k = std::fmod(n + hue / 60.0, 6);
      ASSERT_NEAR(word, value - (value - least) * std::clamp(std::min(k, 4 - k), 0.0, 1.0),
                  0.501 * step);
    }
  }
}

TEST(Recolour, APaintedGradientHasNoSeamBetweenRamps) {
  ColourTally tally;
  std::vector<Rgb16> sweep;
  for (int tenth = 300; tenth < 2000; ++tenth) {
    const float hue = static_cast<float>(tenth) / 10;
    sweep.push_back(storedFromLinear(linearFromOklch({0.7f, 0.1f, hue}), 1));
    tally.add(sweep.back(), hue < 50 || hue > 180 ? 1000 : 1);
  }
  const SpritePalette palette(tally, {});
  ASSERT_EQ(palette.ramps().size(), 3);
  for (uint32_t number = 1; number <= 8; ++number) {
    const Recolouring recolouring(palette, {.seed = VariantSeed{5, number}}, 1);
    const auto made = [&](size_t at) {
      return oklabFromLinear(linearFromStored(recolouring(sweep[at])));
    };
    for (size_t at = 1; at < sweep.size(); ++at) ASSERT_LT(length(made(at) - made(at - 1)), 0.015f);
  }
}

TEST(Tally, StaysBoundedAndIgnoresOrder) {
  constexpr int kCount = 100'000;
  ColourTally forwards;
  ColourTally backwards;
  for (int index = 0; index < kCount; ++index) {
    forwards.add(randomColour(index, kByte, 256), 2);
    backwards.add(randomColour(kCount - 1 - index, kByte, 256), 2);
  }
  const std::vector<Swatch> swatches = forwards.swatches();
  EXPECT_FALSE(forwards.isExact());
  EXPECT_LE(swatches.size(), ColourTally::kMostColours);
  EXPECT_TRUE(
      std::ranges::equal(swatches, backwards.swatches(), {}, &Swatch::colour, &Swatch::colour));
  uint64_t pixels = 0;
  for (const Swatch& swatch : swatches) pixels += swatch.pixels;
  EXPECT_EQ(pixels, 2 * kCount);
}

TEST(Harmony, ChangesOnlyHuesAndMakesNoDarkYellow) {
  for (int trial = 0; trial < 2000; ++trial) {
    Oklch hide{0.5f, 0.12f, 360 * unitDraw(1, trial)};
    Oklch fin{0.6f, 0.15f, 360 * unitDraw(2, trial)};
    harmonise(std::array{&hide, &fin}, scramble(trial), trial % 12);
    EXPECT_EQ(hide.lightness, 0.5f);
    EXPECT_EQ(fin.chroma, 0.15f);
    for (const Oklch colour : {hide, fin}) ASSERT_GT(std::abs(colour.hue - 100), 30);
  }
}

}  // namespace
}  // namespace hatchery

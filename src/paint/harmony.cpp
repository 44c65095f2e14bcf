#include "paint/harmony.h"

#include "base/hash.h"

// Every player links this file, so it has to stay small.
namespace hatchery {
namespace {

// Degrees from the leading hue, for colours that stood apart from it.
constexpr int16_t kHarmonies[4][2] = {
    {180, 50},    // complementary
    {150, -150},  // split
    {120, -120},  // triad
    {70, 180},    // neighbours, with an accent
};

float shortWay(float from, float to) { return hueTowards(from, to, 180) - from; }

}  // namespace

float variantShare(uint64_t family, uint32_t number) {
  constexpr uint64_t kGoldenShare = 0x9e3779b97f4a7c15;
  return unitFromHash(family + number * kGoldenShare);
}

void harmonise(std::span<Oklch* const> colours, uint64_t family, uint32_t number) {
  constexpr float kLeastTurn = 35;  // degrees; any less would pass for the original
  constexpr float kKindred = 62;    // closer hues are shades of one hide, and stay together
  constexpr float kMudHue = 100;
  constexpr float kMudReach = 44;
  constexpr float kDarkestYellow = 0.74f;
  const uint64_t luck = hashCombine(family, number);
  const float side = (luck & 4) != 0 ? 1 : -1;
  const float original = colours[0]->hue;
  float lead = original + mix(kLeastTurn, 360 - kLeastTurn, variantShare(family, number));
  uint32_t strangers = 0;
  for (Oklch* colour : colours) {
    float offset = shortWay(original, colour->hue);
    if (std::abs(offset) > kKindred) offset = side * kHarmonies[luck & 3][strangers++ & 1];
    // A dark yellow is mud, so it gives way to rust or moss.
    float fromMud = shortWay(kMudHue, lead + offset);
    if (colour->lightness < kDarkestYellow && std::abs(fromMud) < kMudReach) {
      fromMud = mix(fromMud, std::copysign(kMudReach, fromMud), 0.75f);
    }
    colour->hue = 360 * fract((kMudHue + fromMud) / 360);
    if (colour == colours[0]) lead = colour->hue;
  }
}

}  // namespace hatchery

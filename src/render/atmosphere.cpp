#include "render/atmosphere.h"

#include <array>

#include "base/hash.h"

namespace hatchery {
namespace {

// One weather or hour, as hues in degrees.
struct Mood {
  float light;
  float shade;
  float accent;
};

struct Climate {
  std::array<Mood, 3> moods;
  float luminousBelow;  // a subject darker than this gets a luminous backdrop
  float accentChroma;
};

// In the order of Habitat. Between them, each habitat's moods leave no hue without a foil.
constexpr std::array<Climate, 6> kClimates{{
    {{{{225, 258, 210}, {62, 300, 75}, {345, 280, 30}}}, 0.58f, 0.03f},     // noon, dawn, dusk
    {{{{205, 245, 190}, {160, 205, 135}, {300, 275, 330}}}, 0.46f, 0.06f},  // open, lagoon, deep
    {{{{215, 265, 195}, {310, 285, 325}, {55, 20, 75}}}, 0.42f, 0.09f},     // ice, amethyst, torch
    {{{{130, 185, 110}, {58, 15, 80}, {255, 275, 200}}}, 0.55f, 0.07f},     // summer, autumn, night
    {{{{245, 265, 240}, {315, 285, 310}, {110, 215, 100}}},
     0.47f,
     0.04f},                                                          // slate, violet, sulphur
    {{{{42, 5, 50}, {320, 290, 40}, {240, 280, 45}}}, 0.42f, 0.15f},  // blaze, haze, ash
}};

float hueGap(float first, float second) {
  return std::abs(fract((first - second) / 360 + 0.5f) - 0.5f) * 360;
}

// Any mood that is far enough from the subject has the same chance.
Mood moodFor(const Climate& climate, const Scenery& scenery) {
  constexpr float kFarEnough = 105;  // degrees
  Mood best{};
  float bestScore = -1;
  for (int index = 0; index < static_cast<int>(climate.moods.size()); ++index) {
    const Mood& mood = climate.moods[index];
    const float score = min(hueGap(mood.light, scenery.subject.hue), kFarEnough) +
                        unitDraw(scenery.variation, index);
    if (score > bestScore) {
      bestScore = score;
      best = mood;
    }
  }
  return best;
}

vec3 oklab(float lightness, float chroma, float hue) {
  return {lightness, chroma * portable::cos(radians(hue)), chroma * portable::sin(radians(hue))};
}

// A light of the given luminance.
vec3 lightOf(float strength, float chroma, float hue) {
  constexpr float kLightness = 0.8f;
  return linearFromOklab(oklab(kLightness, chroma, hue)) *
         (strength / (kLightness * kLightness * kLightness));
}

}  // namespace

Atmosphere atmosphereOf(const Scenery& scenery) {
  const Climate& climate = kClimates[static_cast<size_t>(scenery.habitat)];
  Mood mood = moodFor(climate, scenery);
  constexpr float kHueJitter = 10;
  mood.light += kHueJitter * signedDraw(scenery.variation, 3);
  mood.shade += kHueJitter * signedDraw(scenery.variation, 4);

  const float subject = scenery.subject.lightness;
  const bool isLuminous = subject < climate.luminousBelow;
  const float glow =
      isLuminous ? clamp(subject + 0.38f, 0.72f, 0.9f) : clamp(subject - 0.2f, 0.34f, 0.5f);
  const float mistHue = hueTowards(mood.light, mood.shade, hueGap(mood.light, mood.shade) * 0.4f);
  return {
      .light = oklab(glow, 0.055f, mood.light),
      .sky = oklab(glow * (isLuminous ? 0.68f : 0.56f), 0.045f, mood.shade),
      .mist = oklab(glow * (isLuminous ? 0.86f : 0.9f), 0.045f, mistHue),
      .land = oklab(glow * (isLuminous ? 0.42f : 0.4f), 0.035f, mood.shade),
      .accent =
          oklab(min(glow + (isLuminous ? 0.1f : 0.26f), 0.95f), climate.accentChroma, mood.accent),
      .key = lightOf(mix(1.9f, 1.25f, ramp(0.3f, 0.85f, subject)), 0.028f, 80),
      .rim = lightOf(isLuminous ? 0.9f : 1.3f, 0.06f, mood.light),
      .skyLight = lightOf(0.36f, 0.05f, hueTowards(265, mood.shade, 25)),
      .groundLight = lightOf(0.2f, 0.055f, hueTowards(45, mood.accent, 20)),
  };
}

}  // namespace hatchery

#include "render/atmosphere.h"

#include <array>

#include "base/hash.h"

namespace hatchery {
namespace {

constexpr float kBright = 0.63f;  // the least lightness of a subject that darkness sets off

// One weather or hour, as hues in degrees.
struct Mood {
  float light;
  float shade;
  float accent;
};

struct Climate {
  std::array<Mood, 5> moods;
  float openness;  // how much of a luminous backdrop's light reaches the rest of its sky
  float accentChroma;
};

// In the order of Habitat. Between them, each habitat's moods leave no hue without a foil.
constexpr std::array<Climate, 6> kClimates{{
    // noon, dawn, dusk, aurora, twilight
    {{{{225, 258, 210}, {68, 290, 80}, {5, 275, 45}, {165, 250, 150}, {290, 270, 330}}},
     0.74f,
     0.03f},
    // open water, sunlit shallows, deep, coral, sand
    {{{{205, 250, 190}, {112, 210, 120}, {262, 272, 225}, {355, 265, 20}, {72, 225, 85}}},
     0.6f,
     0.06f},
    // ice, amethyst, torchlight, glow-worms, sapphire
    {{{{215, 265, 195}, {310, 280, 325}, {62, 320, 70}, {155, 220, 140}, {262, 280, 240}}},
     0.46f,
     0.09f},
    // summer, autumn, moonlight, blossom, mist
    {{{{130, 195, 110}, {62, 5, 80}, {250, 270, 200}, {350, 290, 10}, {190, 215, 170}}},
     0.62f,
     0.07f},
    // slate, violet, sulphur, squall, red sky
    {{{{240, 265, 235}, {320, 275, 305}, {105, 240, 100}, {185, 245, 190}, {30, 285, 60}}},
     0.52f,
     0.04f},
    // blaze, haze, ash, brimstone, night
    {{{{52, 350, 50}, {335, 290, 40}, {240, 285, 45}, {92, 20, 70}, {285, 290, 40}}}, 0.46f, 0.15f},
}};

float hueGap(float first, float second) {
  return std::abs(fract((first - second) / 360 + 0.5f) - 0.5f) * 360;
}

// Any mood that is far enough from the subject has the same chance.
Mood moodFor(const Climate& climate, const Scenery& scenery) {
  constexpr float kFarEnough = 90;  // degrees
  Mood best{};
  float bestScore = -1;
  for (int index = 0; index < static_cast<int>(climate.moods.size()); ++index) {
    Mood mood = climate.moods[index];
    // Dark yellow is mud.
    if (scenery.subject.lightness >= kBright) {
      mood.light = hueTowards(mood.light, mood.shade, 70 * bump(75, 90, mood.light));
    }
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
  mood.light += kHueJitter * signedDraw(scenery.variation, 5);
  mood.shade += kHueJitter * signedDraw(scenery.variation, 6);

  const float subject = scenery.subject.lightness;
  const bool isLuminous = subject < kBright;
  const float glow =
      isLuminous ? clamp(subject + 0.45f, 0.85f, 0.93f) : clamp(subject - 0.38f, 0.3f, 0.44f);
  // Middling subjects are lit a little away from their backdrops.
  const float exposure = isLuminous ? mix(2.2f, 1.4f, ramp(0.35f, kBright, subject))
                                    : mix(2.1f, 1.35f, ramp(kBright, 0.88f, subject));
  const float skyShare = isLuminous ? climate.openness : 0.8f;
  const float mistHue = hueTowards(mood.light, mood.shade, hueGap(mood.light, mood.shade) * 0.4f);
  return {
      .light = oklab(glow, 0.06f, mood.light),
      .sky = oklab(glow * skyShare, 0.048f, mood.shade),
      .mist = oklab(isLuminous ? glow * mix(skyShare, 1.0f, 0.5f) : glow + 0.11f, 0.05f, mistHue),
      .land = oklab(isLuminous ? glow * skyShare * 0.46f : 0.06f + glow * 0.2f, 0.032f, mood.shade),
      .accent =
          oklab(min(glow + (isLuminous ? 0.08f : 0.3f), 0.96f), climate.accentChroma, mood.accent),
      .key = lightOf(exposure, 0.028f, 80),
      .rim = lightOf(isLuminous ? 0.65f : 2.2f, 0.06f, mood.light),
      .skyLight = lightOf(0.4f, 0.055f, hueTowards(265, mood.shade, 25)),
      .groundLight = lightOf(isLuminous ? 0.23f : 0.42f, 0.05f, hueTowards(45, mood.accent, 20)),
  };
}

}  // namespace hatchery

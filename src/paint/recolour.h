#pragma once
#include <map>
#include <optional>
#include <set>

#include "paint/sprite_palette.h"

namespace hatchery {

enum class RecolourMode : uint8_t {
  Perceptual,  // OKLCH hues turn; lightness stays
  Replace,     // every colour takes one HSV hue
  Rotate,      // HSV hues turn
  Random,      // the counter-example: every colour becomes any other
};

// Which variant: see harmony.h.
struct VariantSeed {
  uint64_t family = 0;
  uint32_t number = 0;
};

struct Recipe {
  RecolourMode mode = RecolourMode::Perceptual;
  std::optional<VariantSeed> seed;
  float hue = 0;                 // degrees in [0, 360), added to whatever the seed draws
  bool tints = false;            // greys take a hue too
  std::vector<Rgb16> locks;      // 8-bit colours that stay
  std::vector<Rgb16> rampLocks;  // colours whose whole ramps stay
};

// What each colour becomes. It depends only on the palette and the recipe, so pictures that were
// tallied together match. No colour is changed into one of the palette's keys.
class Recolouring {
 public:
  // `step` is the gap between the levels that the file can hold. The palette must outlive this.
  Recolouring(const SpritePalette& palette, Recipe recipe, int step);

  [[nodiscard]] Rgb16 operator()(Rgb16 colour) const;

 private:
  struct Turn {
    float degrees = 0;
    float chromaShare = 1;
  };

  void planTurns();
  void blendTurns();
  void pickShades();

  [[nodiscard]] bool isLocked(Rgb16 colour) const;
  [[nodiscard]] bool isKey(Rgb16 colour) const;
  [[nodiscard]] std::optional<Oklch> goalOf(Oklch colour, bool isGrey) const;
  [[nodiscard]] Rgb16 nearestTo(Oklch goal, Rgb16 source, const std::set<Rgb16>* taken) const;
  [[nodiscard]] Rgb16 turnedInHsv(Rgb16 colour) const;
  [[nodiscard]] Rgb16 drawnAtRandom(Rgb16 colour) const;

  const SpritePalette& palette_;
  Recipe recipe_;
  int step_;
  std::vector<bool> isRampLocked_;
  float angle_ = 0;    // the HSV hue or turn, in degrees
  float tintHue_ = 0;  // OKLCH
  std::array<Turn, SpritePalette::kDegrees> turnAt_{};
  std::map<Rgb16, Rgb16> shades_;  // for a hand-picked palette
};

}  // namespace hatchery

#pragma once

#include "base/colour.h"
#include "geometry/loft.h"

namespace hatchery::dragon {

inline constexpr Oklch kGumColour{0.54f, 0.13f, 10};
inline constexpr Oklch kThroatColour{0.2f, 0.07f, 12};
// A faint glow stands in for the light that bounces about a wet mouth, which would else be black.
inline constexpr float kMouthFill = 0.16f;

// The small solid parts share one texture, with a strip for each of these.
enum class Trim : uint8_t {
  Horn,
  Spike,
  Tooth,
  Crest,
  Mane,
  Crystal,
  Tongue,
  Throat,
  Lid,
  Ray,
  Toe,
  Arm
};
inline constexpr int kTrimStrips = static_cast<int>(Trim::Arm) + 1;

[[nodiscard]] Strip stripOf(Trim trim);

// The membranes share another.
enum class Webbing : uint8_t { Wing, Fin };

[[nodiscard]] Strip stripOf(Webbing webbing);

}  // namespace hatchery::dragon

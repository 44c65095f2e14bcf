#pragma once

#include "geometry/loft.h"

namespace hatchery::dragon {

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

#pragma once
#include "creature/build.h"
#include "paint/ramp.h"

namespace hatchery::dragon {

// The colours inside the mouth: wet flesh, or the light of a breath about to be loosed.
struct Maw {
  explicit Maw(Build& genes);

  // From the lips at 0 to the back of the throat at 1.
  [[nodiscard]] Ramp inward() const { return {{0, gums}, {0.5f, palate}, {1, throat}}; }

  Oklch throat{0.2f, 0.07f, 12};
  Oklch palate{0.4f, 0.11f, 11};
  Oklch gums{0.54f, 0.13f, 10};
  // Even a cold mouth has a little, for the light that bounces about in it.
  float glow = 0.16f;
};

}  // namespace hatchery::dragon

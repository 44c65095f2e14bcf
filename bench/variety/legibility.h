#pragma once
#include "part_map.h"

namespace hatchery {

// How easily a portrait is read. Lightness is Oklab's.
struct Legibility {
  float coverage = 0;        // the creature's share of the picture
  float solidity = 0;        // its area over that of its convex hull
  float lightnessRange = 0;  // from its darkest hundredth to its lightest
  int eyePixels = 0;
  float clearOutline = 0;  // the share of the head's outline that stands out from what is behind
};

// `map` and `picture` show `creature` through one camera, at one size.
[[nodiscard]] Legibility measureLegibility(const Creature& creature, const PartMap& map,
                                           const Image& picture);

}  // namespace hatchery

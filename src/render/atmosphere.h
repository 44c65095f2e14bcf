#pragma once
#include "frame/frame.h"

namespace hatchery {

// The colours of a backdrop, and of the light that goes with it.
struct Atmosphere {
  // Paints, in Oklab.
  vec3 light;   // behind the head
  vec3 sky;     // at the top
  vec3 mist;    // at the horizon
  vec3 land;    // the nearest rocks and trees
  vec3 accent;  // snow, sparks, shafts, lightning

  // Lights, in linear sRGB.
  vec3 key;
  vec3 rim;
  vec3 skyLight;
  vec3 groundLight;
};

// Dark behind a pale subject and luminous behind a dark one, in whichever of the habitat's own
// hues is well clear of the subject's.
[[nodiscard]] Atmosphere atmosphereOf(const Scenery& scenery);

}  // namespace hatchery

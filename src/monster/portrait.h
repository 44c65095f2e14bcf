#pragma once
#include "monster/layout.h"

namespace hatchery {

// The ball that a portrait shows.
struct Portrait {
  vec3 centre{0};
  float radius = 0;
  vec3 facing = kForward;

  [[nodiscard]] bool holds(vec3 point) const { return length(point - centre) < radius; }
};

// Round the faces, or the first block where there are none.
[[nodiscard]] Portrait portraitOf(const Layout& layout);

// For Presentation: enough to show the front feet, but never so much as to lose the face.
[[nodiscard]] float portraitRoomOf(const Creature& creature, const Layout& layout);

}  // namespace hatchery

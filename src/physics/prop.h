#pragma once
#include "base/transform.h"

namespace hatchery {

enum class PropShape : uint8_t { Ball, Box, Ramp };

// A rigid thing. A ramp is the half of its box that rises from the -Z bottom edge to the +Z top.
struct Prop {
  PropShape shape = PropShape::Ball;
  vec3 halfSize{0.25f};  // metres; a ball's radius is x
  float mass = 0;        // kg; 0 fixes it in place
  vec3 position{0};      // of the centre of its box
  quat turn = kNoTurn;
  vec3 velocity{0};
  vec3 spin{0};  // radians a second
};

// Props whose masses suit a monster. Sizes are in metres; `foot` is a point on the ground.
[[nodiscard]] Prop ballProp(vec3 centre, float radius);
[[nodiscard]] Prop boxProp(vec3 centre, vec3 size);
// Fixed, with the middle of its base at `foot`, rising towards `heading` (radians from +Z to +X).
[[nodiscard]] Prop rampProp(vec3 foot, vec3 size, float heading);

// The way out of a solid, or the way to it.
struct Clearance {
  float distance = 0;  // negative inside
  vec3 normal = kUp;   // outward
};

[[nodiscard]] Clearance clearance(const Prop& prop, vec3 point);

// The radius of a ball about its position that holds all of it.
[[nodiscard]] float reachOf(const Prop& prop);

}  // namespace hatchery

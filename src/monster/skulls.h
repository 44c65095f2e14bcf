#pragma once
#include "monster/genes.h"
#include "monster/strokes.h"

namespace hatchery {

// The line of the gums on the left of a shut jaw: back, middle and front.
using Rim = std::array<Stroke::Triple, 3>;

// What sets one kind of skull apart. Jaws are drawn from their hinge, in units of the head's size.
struct SkullStyle {
  vec3 cranium;  // radii, for a head of size 1
  Rim upper;
  Rim lower;
  float gape;  // radians, when wide open; 0 is a round mouth that never shuts
  vec2 teeth;  // how long the upper and the lower are, as factors
  Strokes features;

  [[nodiscard]] bool isRound() const { return gape == 0; }
};

[[nodiscard]] const SkullStyle& styleOf(Skull skull);

// What every mouth has: the stump that it grows from, and the sinews of a pair of jaws.
[[nodiscard]] Strokes jawRoot();
[[nodiscard]] Strokes jawSinews();

[[nodiscard]] Strokes crownOf(Crown crown);

}  // namespace hatchery

#pragma once
#include <array>

#include "creature/creature.h"

namespace hatchery {

// What a kind measures of one body. Scores run from about 0 to 1.
struct Prowess {
  float size = 1;
  float speed = 1;
  float briskness = 1;  // its tempo, as a share of what is usual for its size
  float quarryHeight = 1;
  Matter matter = Matter::Spit;
  float snoutReach = 1;  // metres from its middle at which a stretch brings its mouth
  std::array<float, kAttacks> weapons{};      // how well it is built for each attack
  std::array<float, kStrategies> leanings{};  // and for each strategy
};

// See Temperament::tempo.
[[nodiscard]] float tempoOf(float size);

// Gives the creature its temperament, and puts that in words before its other traits.
void temper(Creature& creature, const Prowess& prowess);

}  // namespace hatchery

#pragma once
#include <vector>

#include "frame/mote.h"

namespace hatchery {

// What a creature does about a lure.
enum class Strategy : uint8_t { Charges, Stalks, Circles, KeepsDistance, Flees };
inline constexpr int kStrategies = 5;

// The attacks come first.
enum class Act : uint8_t { Bite, Lunge, Stomp, Spit, Breath, Flinch, Yawn, None };
inline constexpr int kAttacks = 5;

struct Attack {
  Act act = Act::Bite;
  float reach = 0;  // metres along the ground, from the creature's middle
};

struct Temperament {
  float size = 1;   // metres, at its longest
  float speed = 1;  // m/s
  float tempo = 1;  // how much quicker its gestures are than those of a 10 m dragon
  Strategy strategy = Strategy::Charges;
  std::vector<Attack> attacks;   // one to three, by rising reach
  Matter matter = Matter::Spit;  // that it spits or breathes
  float quarryHeight = 1;        // metres above the ground at which it strikes best

  [[nodiscard]] float range() const { return attacks.back().reach; }
};

}  // namespace hatchery

#pragma once
#include "creature/temperament.h"
#include "motion/animator.h"

namespace hatchery {

// Sends a creature after a lure, or away from it, as its temperament says.
class Hunt {
 public:
  // `lure` is where one hangs, if one does. The hunt starts afresh whenever that changes.
  void step(const Temperament& temperament, std::optional<vec3> lure, Animator& animator);

 private:
  enum class Phase : uint8_t { Noticing, Circling, Closing, Striking, Watching };

  void choose(const Temperament& temperament, float distance);
  void enter(Phase phase);

  std::optional<vec3> lure_;
  Phase phase_ = Phase::Noticing;
  float seconds_ = 0;  // in this phase, at the creature's tempo
  Attack attack_{Act::None};
  float bearing_ = 0;  // radians, of the creature from the lure
  float circled_ = 0;
};

}  // namespace hatchery

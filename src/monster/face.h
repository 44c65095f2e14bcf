#pragma once
#include <optional>

#include "motion/acting.h"
#include "motion/clock.h"
#include "physics/body.h"

namespace hatchery {

// What a monster's face is doing. Lids and jaw are 0 as they were sculpted.
struct Look {
  vec3 gaze{0};    // from the middle of the eyes to what they look at, in the body's own space
  float lids = 0;  // 1 is shut, and below 0 wide open
  float jaw = 0;   // -1 is shut, and 1 a scream
};

[[nodiscard]] Look mix(const Look& from, const Look& to, float share);

// What a face reacts to during one step. Points are in the body's own space, from the eyes.
struct Stimulus {
  std::optional<vec3> interest;  // the pointer, or where it is going
  Handling handling;
  bool isInTrouble = false;  // in the air or toppled
  float liveliness = 1;      // 0 holds it still
  Action action;
};

// Eyes that dart, follow and blink, and a mouth that pants, yelps and screams.
class Face {
 public:
  // `viewer` is the direction, in the body's own space, in which it looks when left alone.
  Face(uint64_t variation, float scale, vec3 viewer);

  void step(const Stimulus& stimulus, const Clock& clock);

  [[nodiscard]] const Look& look() const { return look_; }
  [[nodiscard]] Look look(float share) const { return mix(before_, look_, share); }
  // Rises and dies away after a poke, to about 1 for a tap.
  [[nodiscard]] float flinch() const { return flinch_; }
  // 0-1: how worked up it is.
  [[nodiscard]] float alarm() const { return alarm_; }

 private:
  [[nodiscard]] vec3 idleGaze(const Clock& clock, float liveliness) const;
  [[nodiscard]] float idleJaw(const Clock& clock) const;

  uint64_t variation_;
  float scale_;
  vec3 viewer_;
  Look look_;
  Look before_;
  int touches_ = 0;
  float sinceTouch_ = 100;  // seconds
  float jawSpeed_ = 0;
  float flinch_ = 0;
  float alarm_ = 0;
};

}  // namespace hatchery

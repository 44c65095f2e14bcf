#pragma once
#include "dragon/journey.h"
#include "motion/stepping.h"

namespace hatchery::dragon {

[[nodiscard]] Pace paceOf(const DragonAnatomy& anatomy);

// Keeps the feet that a dragon stands on under it, as it runs or turns on the spot.
class Footwork {
 public:
  explicit Footwork(const DragonAnatomy& anatomy);

  // Sets the stance's feet. Gives how many came down.
  int step(const Journey& journey, const Clock& clock, const World& world, Stance& stance);
  // Lifts the feet that a hip has been carried too far from, as in a leap.
  void letGoOfStrained(Stance& stance) const;

  // How far it sinks with each stride, from -1 to 1.
  [[nodiscard]] float bob() const;

 private:
  [[nodiscard]] vec3 hipOf(const Stance& stance, int foot) const;
  [[nodiscard]] std::vector<LegShape> shapes() const;

  const DragonAnatomy& anatomy_;
  int firstFoot_;  // of those that it stands on; see footIndex
  std::vector<LegShape> legs_;
  Stepper stepper_;
  std::optional<Course> course_;  // while it is on its feet
};

}  // namespace hatchery::dragon

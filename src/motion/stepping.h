#pragma once
#include <vector>

#include "motion/clock.h"
#include "motion/gait.h"
#include "motion/steering.h"

namespace hatchery {

// A leg as it stands at rest, with the body's centre of mass over the origin.
struct LegShape {
  vec3 hip{0};
  vec3 ankle{0};
  float reach = 1;  // thigh and shin together
};

// How fast legs of these shapes can carry a body whose centre of mass is at `height`.
[[nodiscard]] Pace paceOf(std::span<const LegShape> legs, float height, float radius);

struct Foot {
  enum class State : uint8_t { Planted, Swinging, Loose };

  // What the caller sees, before each step.
  vec3 hip{0};
  vec3 ankle{0};
  bool isTouching = false;

  // What the stepper wants. A loose foot is off the ground and reaching for it.
  State state = State::Planted;
  vec3 target{0};  // for the ankle, at the end of the step
  float heading = 0;

  vec3 liftOff{0};
  vec3 landing{0};
  float progress = 0;  // through a swing; past 1 while it waits to feel the floor
  float swingSeconds = 0;
};

// Decides when each foot lifts and where it lands. A planted foot does not move.
class Stepper {
 public:
  Stepper(std::vector<LegShape> legs, const Pace& pace);

  [[nodiscard]] std::span<Foot> feet() { return feet_; }
  [[nodiscard]] std::span<const Foot> feet() const { return feet_; }

  // Takes every foot off the ground.
  void letGo();
  // `course` has the body's real position.
  void step(const Course& course, bool isUnderWay, const Clock& clock, const World& world);

  [[nodiscard]] bool isStepping() const { return isStepping_; }
  [[nodiscard]] float phase() const { return phase_; }  // of the gait's cycle, 0-1
  [[nodiscard]] float cycleSeconds() const { return cycleSeconds_; }
  [[nodiscard]] float haste() const { return gait_.haste; }
  [[nodiscard]] float duty() const { return gait_.duty(); }

 private:
  void advanceCycle(const Course& course, bool isWanted, const Clock& clock);
  [[nodiscard]] vec3 homeOf(int leg, const Course& course, float seconds) const;
  [[nodiscard]] vec3 landingOf(int leg, const Course& course, float seconds,
                               const World& world) const;
  [[nodiscard]] bool shouldLift(int leg, const Course& course, float tolerance) const;
  void swing(int leg, const Course& course, const World& world);

  std::vector<LegShape> legs_;
  Pace pace_;
  std::vector<Foot> feet_;
  Gait gait_;
  bool isStepping_ = false;
  float phase_;
  float cycleSeconds_;
};

}  // namespace hatchery

#pragma once
#include <span>

#include "creature/temperament.h"
#include "motion/spray.h"

namespace hatchery {

// An act as it stands in one step. With no act, all its shares are 0.
struct Action {
  Act act = Act::None;
  vec3 target{0};
  vec3 aim{0};          // the target, or where a breath has swept to
  float windUp = 0;     // rises to 1, and gives way to `strike`
  float strike = 0;     // rises fast, holds and dies away
  float jaw = 0;        // from -1, clenched, to 1, gaping
  float untilBlow = 0;  // seconds; below 0 once `strike` has risen

  [[nodiscard]] float effort() const { return windUp + strike; }
  [[nodiscard]] float windUpOf(Act which) const { return act == which ? windUp : 0; }
  [[nodiscard]] float strikeOf(Act which) const { return act == which ? strike : 0; }
};

// The timing of attacks and gestures, and all that they throw out. A body only has to strike the
// attitude that action() asks for.
class Acting {
 public:
  // How long an act lasts from start to end.
  [[nodiscard]] static float seconds(Act act, const Temperament& temperament);

  // Starts the act, or if one is under way, starts it next.
  void perform(Act act, vec3 target);
  // Ends the act as soon as its blow is struck, and drops the next.
  void hurry();
  // `middle` is the creature's; what it breathes or spits comes from each of `mouths`.
  void step(const Temperament& temperament, vec3 middle, std::span<const vec3> mouths);

  [[nodiscard]] const Action& action() const { return action_; }
  [[nodiscard]] bool isBusy() const { return action_.act != Act::None; }
  // Whether its jaws, or something that it threw out, have just reached the target.
  [[nodiscard]] bool hasJustHit() const { return hasJustHit_; }

  Spray spray;

 private:
  [[nodiscard]] float timeOf(const Temperament& temperament) const;
  void emit(const Temperament& temperament, vec3 mouth, int mouths, bool isFirst);
  void breathe(const Temperament& temperament, vec3 mouth, int mouths);
  void splash(const Temperament& temperament);

  Action action_;
  Action next_;
  int steps_ = 0;
  float skipped_ = 0;
  bool isHurried_ = false;
  bool hasStruck_ = false;
  bool hasHit_ = false;
  bool hasJustHit_ = false;
};

}  // namespace hatchery

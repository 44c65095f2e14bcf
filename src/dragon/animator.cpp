#include "dragon/animator.h"

#include "base/hash.h"
#include "dragon/anatomy.h"

namespace hatchery::dragon {
namespace {

// Holds the posture, breathing and blinking, with a slow wave down the spine.
class DragonAnimator final : public Animator {
 public:
  DragonAnimator(const Creature& creature, const Arrival& arrival)
      : anatomy_(std::static_pointer_cast<const DragonAnatomy>(creature.anatomy)),
        placement_(placed({arrival.place.x, 0, arrival.place.y}, turnAbout(kUp, arrival.heading))),
        stance_(anatomy_->posture),
        pose_(anatomy_->skeleton.size()) {}

  void step(const Surroundings& surroundings) override {
    lastSeconds_ = seconds_;
    if (!surroundings.prefersStillness) seconds_ += kStepSeconds;
  }

  std::span<const Affine> pose(float share) override {
    idle(mix(lastSeconds_, seconds_, share));
    poseJoints(*anatomy_, stance_, pose_);
    for (Affine& joint : pose_) joint = placement_ * joint;
    return pose_;
  }

  void resume(const Animator& earlier) override {
    seconds_ = lastSeconds_ = static_cast<const DragonAnimator&>(earlier).seconds_;
  }

 private:
  void idle(float seconds) {
    constexpr float kBreathsPerSecond = 0.3f;
    constexpr float kBlinkEvery = 4.5f;  // seconds
    constexpr float kBlinkSeconds = 0.2f;
    const Stance& posture = anatomy_->posture;
    const float awake = smoothstep(0, 1.5f, seconds);
    const float phase = kTau * kBreathsPerSecond * seconds;
    stance_.breath = portable::sin(phase);
    stance_.wings.raise = posture.wings.raise + 0.06f * stance_.breath;
    stance_.blink =
        bump(kBlinkEvery / 2, kBlinkSeconds / 2, fract(seconds / kBlinkEvery) * kBlinkEvery);
    stance_.spine.turns = posture.spine.turns;
    for (int joint = 0; joint <= kTrunkStations; ++joint) {
      const float tailward = shareOf(joint, kTrunkStations);
      const float sway = 0.3f * anatomy_->metresPerHead * awake * square(square(tailward)) *
                         portable::sin(phase - 5 * tailward);
      stance_.spine.points[joint] =
          posture.spine.points[joint] + posture.spine.turns[joint] * kLeft * sway;
    }
    alignTurns(stance_.spine, anatomy_->skeleton);
  }

  std::shared_ptr<const DragonAnatomy> anatomy_;
  Affine placement_;
  Stance stance_;
  std::vector<Affine> pose_;
  float seconds_ = 0;
  float lastSeconds_ = 0;
};

}  // namespace

std::unique_ptr<Animator> animateDragon(const Creature& creature, const Arrival& arrival) {
  return std::make_unique<DragonAnimator>(creature, arrival);
}

}  // namespace hatchery::dragon

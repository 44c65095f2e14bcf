#pragma once
#include "monster/attacks.h"
#include "monster/locomotion.h"
#include "monster/posture.h"
#include "monster/skinning.h"
#include "motion/animator.h"

namespace hatchery {

// A monster's soft body in a world, and the mind that moves it.
class MonsterAnimator final : public Animator {
 public:
  MonsterAnimator(const Creature& creature, const Arrival& arrival);
  MonsterAnimator(const MonsterAnimator&) = delete;
  MonsterAnimator& operator=(const MonsterAnimator&) = delete;
  ~MonsterAnimator() override;

  void step(const Surroundings& surroundings) override;
  void resume(const Animator& earlier) override;
  std::span<const Affine> pose(float share) override;
  void trace(Overlay overlay, std::vector<Line>& lines) const override;
  void send(const Errand& errand) override;
  void setDrive(Drive drive) override;
  [[nodiscard]] std::optional<Footing> footing() const override;

  [[nodiscard]] Body& body() { return body_; }
  [[nodiscard]] const Locomotion& locomotion() const { return *locomotion_; }

 private:
  void start(float heading);
  [[nodiscard]] Stimulus stimulusFrom(const Surroundings& surroundings) const;
  [[nodiscard]] Demeanour demeanour() const;

  std::shared_ptr<const MonsterRig> rig_;
  World& world_;
  Body& body_;
  Face face_;
  Posture posture_;
  Attacks attacks_;
  // Made afresh whenever the body is put somewhere.
  std::optional<MuscleTone> muscles_;
  std::optional<Locomotion> locomotion_;
  std::optional<Skinning> skinning_;
  bool isRoused_ = false;
  float liveliness_ = 0;
  float walking_ = 0;
  vec3 peer_ = kForward;  // where the head is turning to, after the eyes
};

[[nodiscard]] std::unique_ptr<Animator> animateMonster(const Creature& creature,
                                                       const Arrival& arrival);

}  // namespace hatchery

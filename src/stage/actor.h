#pragma once
#include "base/edition.h"
#include "motion/hunt.h"
#include "motion/kind.h"
#include "stage/framing.h"

namespace hatchery {

// One creature on the stage. Its animator may refer to it, so it never moves.
class Actor {
 public:
  Actor(const Kind& kind, Creature creature, const Arrival& arrival);
  Actor(const Actor&) = delete;
  Actor& operator=(const Actor&) = delete;

  [[nodiscard]] const Kind& kind() const { return kind_; }
  [[nodiscard]] const Creature& creature() const { return creature_; }
  [[nodiscard]] Animator& animator() { return *animator_; }
  // Hunts the lure, if there is one, and steps the animator.
  void step(const Surroundings& surroundings, std::optional<vec3> lure) {
    if (!kIsPlayer) hunt_.step(creature_.temperament, lure, *animator_);
    animator_->step(surroundings);
  }

  // Ends its hunt, and any attack as soon as it can.
  void callOff() {
    hunt_ = {};
    animator_->acting.hurry();
  }

  // At `share` of the way through the last step. Valid until the next call.
  [[nodiscard]] Figure figure(float share) { return {creature_.surfaces, animator_->pose(share)}; }

  // Adds a few hundred posed vertices that stand for all, or for all that a framing shows.
  void addLandmarks(std::span<const Affine> pose, Framing framing, std::vector<vec3>& points) const;
  // No vertex is much farther than this from a landmark, in metres.
  [[nodiscard]] float landmarkSpacing() const { return spacing_; }
  // The middle of its landmarks when it arrived.
  [[nodiscard]] vec3 origin() const { return origin_; }

 private:
  const Kind& kind_;
  Creature creature_;
  std::unique_ptr<Animator> animator_;
  Hunt hunt_;
  std::vector<Vertex> bodyLandmarks_;
  std::vector<Vertex> headLandmarks_;
  float spacing_ = 0;
  vec3 origin_{0};
};

}  // namespace hatchery

#pragma once
#include "physics/body.h"
#include "physics/prop.h"

namespace hatchery {

// Holds a patch of flesh or a prop, and draws it after a target. Made with neither, it is idle.
class Finger {
 public:
  Finger() = default;
  // `particle` is the one nearest to `point`.
  Finger(Body& body, uint32_t particle, vec3 point);
  Finger(Prop& prop, vec3 point);

  // A finger that presses into the flesh for a moment and then lets go by itself.
  static Finger jabbing(Body& body, uint32_t particle, vec3 direction, float force);

  [[nodiscard]] bool isIdle() const { return body_ == nullptr && prop_ == nullptr; }
  [[nodiscard]] bool holds(const void* thing) const { return body_ == thing || prop_ == thing; }
  [[nodiscard]] vec3 tip() const { return tip_; }

  void moveTo(vec3 target) { target_ = target; }

  // For a finger on flesh: holds the like place of a rebuilt body instead.
  void handOver(Body& successor);

  // Acts for the next step.
  void act();
  // Throws what it holds if it has been flicked, and becomes idle.
  void letGo();

 private:
  static constexpr size_t kMostGrips = 96;
  struct Grip {
    uint32_t particle = 0;
    vec3 offset{0};  // from the tip
    float share = 0;
  };

  [[nodiscard]] float speedScale() const;
  void takeFlesh(uint32_t particle, float reach);
  void pullFlesh(vec3 velocity, float weights, bool isInternal);
  void squash();
  void carryFlesh(vec3 velocity);
  void carryProp(vec3 velocity);

  Body* body_ = nullptr;
  Prop* prop_ = nullptr;
  vec3 tip_{0};
  vec3 target_{0};
  vec3 flick_{0};
  std::array<Grip, kMostGrips> grips_{};
  size_t gripCount_ = 0;
  int jabStepsLeft_ = 0;
  int touch_ = 0;  // which of the body's touches a jab is
  vec3 jab_{0};    // its direction times its force
};

}  // namespace hatchery

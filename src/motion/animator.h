#pragma once
#include <optional>
#include <span>

#include "base/transform.h"

namespace hatchery {

inline constexpr int kStepsPerSecond = 60;
inline constexpr float kStepSeconds = 1.0f / kStepsPerSecond;

// What a creature can notice during one step.
struct Surroundings {
  std::optional<vec3> pointer;  // where the viewer points, in the world
  bool prefersStillness = false;
};

// Moves one creature. Before its first step it holds the pose that pictures show.
class Animator {
 public:
  virtual ~Animator() = default;

  // Advances by kStepSeconds.
  virtual void step(const Surroundings& surroundings) = 0;

  // Rest to world, for each node that the creature's vertices name, at `share` of the way from the
  // step before last to the last. Valid until the next call.
  virtual std::span<const Affine> pose(float share) = 0;
};

}  // namespace hatchery

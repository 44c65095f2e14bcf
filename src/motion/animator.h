#pragma once
#include <optional>
#include <span>
#include <vector>

#include "frame/line.h"
#include "motion/acting.h"
#include "motion/clock.h"
#include "motion/steering.h"
#include "physics/world.h"

namespace hatchery {

// What a creature can notice during one step.
struct Surroundings {
  std::optional<vec3> pointer;  // where the viewer points, in the world
  bool prefersStillness = false;
  std::optional<vec3> lure;
};

// Where a creature comes to life. The world outlives its animator.
struct Arrival {
  World& world;
  vec2 place{0};      // x and z
  float heading = 0;  // radians from +Z towards +X
};

// A view of a creature's insides.
struct Overlay {
  enum class Show : uint8_t {
    Nothing,
    Springs,
    Skeleton,
    ProximityWeights,
    BiharmonicWeights,
    Balance,  // the centre of gravity over the support polygon
  };
  Show show = Show::Nothing;
  int joint = 0;  // whose weights
};

// How a creature is standing, in the world.
struct Footing {
  vec3 body{0};  // its centre of mass
  vec3 legs{0};  // the centre of its feet, on the ground; under `body` when it stands at rest
  int feetDown = 0;
  bool isUnderWay = false;
};

// Moves one creature. Before its first step it holds the pose that pictures show.
class Animator {
 public:
  virtual ~Animator() = default;

  // Acts for the next kStepSeconds. The world steps once every animator in it has.
  virtual void step(const Surroundings& surroundings) = 0;

  // Rest to world, for each node that the creature's vertices name, at `share` of the way from the
  // step before last to the last. Valid until the next call.
  virtual std::span<const Affine> pose(float share) = 0;

  // Carries on from where an earlier build of the same creature has got to: its clock, its gaze
  // and its place. `earlier` is of this same class, and is destroyed straight afterwards.
  virtual void resume(const Animator& /*earlier*/) {}

  // Adds the overlay's lines, to match the latest pose().
  virtual void trace(Overlay /*overlay*/, std::vector<Line>& /*lines*/) const {}

  virtual void send(const Errand& /*errand*/) {}
  // Sets off at full speed for x and z, which must be within kWorldReach.
  void walkTo(vec2 goal) { send({{goal.x, 0, goal.y}}); }
  virtual void setDrive(Drive /*drive*/) {}
  // Nothing for a creature that cannot be sent anywhere.
  [[nodiscard]] virtual std::optional<Footing> footing() const { return {}; }

  Clock clock;    // step() ticks it
  Acting acting;  // and steps this
};

}  // namespace hatchery

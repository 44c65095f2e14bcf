#pragma once
#include <memory>
#include <optional>
#include <span>

#include "physics/prop.h"
#include "physics/soft_body.h"

namespace hatchery {

inline constexpr int kStepsPerSecond = 60;
inline constexpr float kStepSeconds = 1.0f / kStepsPerSecond;
inline constexpr float kEarthGravity = 9.81f;  // m/s^2
inline constexpr int kMostFingers = 10;
inline constexpr int kMostProps = 24;

class Body;

struct WorldSettings {
  float gravity = kEarthGravity;  // m/s^2, 0-30
  float softness = 1;             // 0.25-4; multiplies the compliance of springs
  float damping = 1;   // 0-4; multiplies how fast wobbles die. Never slows a body as a whole
  float strength = 1;  // 0-2; of creatures' muscles. At 0 they collapse
  float fence = 0;     // metres from `fenceCentre` at which thrown things bounce back; 0 for none
  vec3 fenceCentre{0};
};

// Soft bodies and props on the ground y = 0. Only adding a body allocates.
class World {
 public:
  explicit World(int substeps = kDefaultSubsteps);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  WorldSettings settings;

  // The body lives until it is removed. `placement` must be rigid.
  Body& add(const SoftBody& rest, const Affine& placement = {});
  void remove(const Body& body);
  // The fingers that hold a body hold its successor instead, at the like place.
  void handOver(const Body& earlier, Body& successor);

  // Past kMostProps, the oldest prop that can move gives up its place.
  void add(const Prop& prop);
  void clearProps();
  [[nodiscard]] std::span<const Prop> props() const;
  // From the prop's own space, in metres, at `share` of the way through the last step.
  [[nodiscard]] Affine propPose(int index, float share) const;

  // Fingers are numbered from 0 to kMostFingers - 1. A grab takes the flesh or loose prop nearest
  // to `point`. Letting go while it moves throws it. A failure changes nothing.
  [[nodiscard]] std::optional<Failure> grab(int finger, vec3 point);
  [[nodiscard]] std::optional<Failure> drag(int finger, vec3 target);
  void release(int finger);

  // Jabs whatever is nearest to `point`. A tap has a `force` of 1, and a hard poke 2.
  [[nodiscard]] std::optional<Failure> poke(vec3 point, vec3 direction, float force = 1);

  // Advances by kStepSeconds.
  void step();

  // The height of the highest ground or fixed prop at or below `point`.
  [[nodiscard]] float floorBelow(vec3 point) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hatchery

#pragma once
#include <array>

#include "dragon/genes.h"
#include "dragon/joints.h"
#include "dragon/spine.h"

namespace hatchery::dragon {

// Radians, except for the share `fold`.
struct WingPose {
  float raise = 0;  // above the level
  float sweep = 0;
  float fold = 0;
  float flare = 0;  // lifts the leading edge, which shows the underside to the front
  float droop = 0;  // of the outer wing, as it lags behind a beat
};

struct Foothold {
  vec3 point{0};      // of the foot's joint
  float heading = 0;  // radians
  float planted = 0;  // 1 on the ground, 0 carried
};

// All that moves, from which the transform of every joint follows.
struct Stance {
  SpinePose spine;
  WingPose wings;
  std::array<Foothold, 4> feet;  // see footIndex
  float gape = 0;                // radians
  float blink = 0;               // 1 shuts the eyes
  vec2 glance{0};                // radians that the eyes turn to the left and up
  float breath = 0;              // -1..1
};

constexpr int footIndex(LegPair pair, Side side) {
  return 2 * static_cast<int>(pair) + static_cast<int>(side);
}

struct DragonAnatomy final : Anatomy {
  explicit DragonAnatomy(Build& genes) : joints(genes) {}

  Joints joints;
  Skeleton skeleton;
  float metresPerHead = 1;
  std::vector<float> radii;    // of the body at each joint of the spine, in metres
  std::vector<float> lengths;  // of the bone from each of those to its parent
  vec3 lidAxis = kLeft;        // the left upper lid's
  float blinkAngle = 0;
  bool isAirborne = false;
  Stance posture;  // as pictures show it
  uint32_t variation = 0;
};

[[nodiscard]] Skeleton buildSkeleton(Build& genes);

// Sets the anatomy's posture, and gives the viewpoints that suit it.
[[nodiscard]] Presentation strikePosture(Build& genes, DragonAnatomy& anatomy);

// Rest to world, for each joint.
void poseJoints(const DragonAnatomy& anatomy, const Stance& stance, std::span<Affine> pose);

}  // namespace hatchery::dragon

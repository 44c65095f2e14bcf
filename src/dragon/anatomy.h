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
  float beat = 0;   // up out of its own plane, however that lies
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
  std::array<quat, 2> tugs{kNoTurn, kNoTurn};  // of each wing about its shoulder, in its own axes
  std::array<Foothold, 4> feet;                // see footIndex
  float gape = 0;                              // radians
  float chorus = 0;                            // 1 opens every mouth alike
  float blink = 0;                             // 1 shuts the eyes
  vec2 glance{0};                              // radians that the eyes turn to the left and up
  float breath = 0;                            // -1..1
};

constexpr int footIndex(LegPair pair, Side side) {
  return 2 * static_cast<int>(pair) + static_cast<int>(side);
}

// How a dragon gets about.
enum class Travel : uint8_t { Flies, Swims, Slithers, Runs };

// What motion needs to know of a body, beyond its joints.
struct Makeup {
  Travel travel = Travel::Flies;
  // Whether it comes to rest head first along the whole curve of its posture, as a snake does.
  bool threads = false;
  float neckLength = 1;  // metres, as are the rest
  float trunkLength = 1;
  float backLength = 1;  // trunk and tail
  float legLength = 0;
  float wingReach = 0;
  vec3 snout{0};  // from a head's joint, at rest
  Curl posture;
  std::array<vec3, kMostSpineJoints> slants{};  // of each bone in the posture, off its joints' axis
};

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
  Makeup makeup;
  Temperament temperament;
};

[[nodiscard]] Skeleton buildSkeleton(Build& genes);

// Sets the anatomy's posture, and gives the viewpoints that suit it.
[[nodiscard]] Presentation strikePosture(Build& genes, DragonAnatomy& anatomy);

// Once the posture is set: measures the makeup, and gives the creature soft body and temperament.
void enliven(Build& genes, DragonAnatomy& anatomy, Creature& creature);

// Rest to world, for each joint.
void poseJoints(const DragonAnatomy& anatomy, const Stance& stance, std::span<Affine> pose);

}  // namespace hatchery::dragon

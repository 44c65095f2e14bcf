#pragma once
#include <array>
#include <span>
#include <vector>

#include "base/transform.h"
#include "dragon/joints.h"
#include "rig/skeleton.h"

namespace hatchery::dragon {

// Where the joints of the spine are, in metres, and how each is turned from rest.
struct SpinePose {
  std::vector<vec3> points;
  std::vector<quat> turns;
};

inline constexpr int kMostNecks = 3;
inline constexpr int kMostSpineJoints = 1 + kTrunkStations + kMostNecks * kNeckStations;

// A spine as the way that each joint faces in the world: radians of yaw, pitch and roll, which run
// on along the body without wrapping. So two curls can be mixed, or added to, and never flip.
struct Curl {
  vec3 shoulders{0};
  std::array<vec3, kMostSpineJoints> angles{};
};

// The neighbours of a joint along the body. The tail's tip and a head stand in for their own.
[[nodiscard]] int headward(int joint);
[[nodiscard]] int tailward(int joint, const Skeleton& skeleton);

// Pitch comes last, so that a body can pass through the vertical.
[[nodiscard]] quat turnOf(vec3 angles);
[[nodiscard]] Curl curlOf(const SpinePose& spine, const Skeleton& skeleton);

// Swings each joint's turn as little as will line it up with the points. Heads keep their turn.
// `rootSwing` is about what the shoulders will need.
void alignTurns(SpinePose& spine, const Skeleton& skeleton, quat rootSwing = kNoTurn);

// A bone of the same length that falls by no more than `drop`, having swung towards `onward`.
[[nodiscard]] vec3 levelledOff(vec3 bone, float drop, vec3 onward);

// A bone of the same length, within about `angle` radians of `onward`.
[[nodiscard]] vec3 bentNoMoreThan(vec3 bone, vec3 onward, float angle);

// Moves the points until no part of the body lies in another or under the ground, with each bone
// `lengths` long. `radii` and `lengths` have an entry for each joint.
void untangle(std::span<vec3> points, const Skeleton& skeleton, std::span<const float> radii,
              std::span<const float> lengths);

}  // namespace hatchery::dragon

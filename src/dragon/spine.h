#pragma once
#include <span>
#include <vector>

#include "base/transform.h"
#include "rig/skeleton.h"

namespace hatchery::dragon {

// Where the joints of the spine are, in metres, and how each is turned from rest.
struct SpinePose {
  std::vector<vec3> points;
  std::vector<quat> turns;
};

// Swings each joint's turn as little as will line it up with the points. Heads keep their turn.
void alignTurns(SpinePose& spine, const Skeleton& skeleton);

// Moves the points until no part of the body lies in another or under the ground, with each bone
// `lengths` long. `radii` and `lengths` have an entry for each joint.
void untangle(std::span<vec3> points, const Skeleton& skeleton, std::span<const float> radii,
              std::span<const float> lengths);

}  // namespace hatchery::dragon

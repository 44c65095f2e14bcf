#include "dragon/spine.h"

#include "dragon/joints.h"

namespace hatchery::dragon {
namespace {

bool isHead(int joint) {
  return joint > kTrunkStations && (joint - kTrunkStations) % kNeckStations == 0;
}

// The neighbours of a joint along the body. The tail's tip and a head stand in for their own.
int headward(int joint) {
  if (joint == 0) return Joints::spine(1);
  if (joint <= kTrunkStations) return joint - 1;
  return isHead(joint) ? joint : joint + 1;
}

int tailward(int joint, const Skeleton& skeleton) {
  if (joint > kTrunkStations) return skeleton[joint].parent;
  return joint < kTrunkStations ? joint + 1 : joint;
}

}  // namespace

void alignTurns(SpinePose& spine, const Skeleton& skeleton) {
  const int count = static_cast<int>(spine.points.size());
  const int necks = (count - 1 - kTrunkStations) / kNeckStations;
  for (int joint = 0; joint < count; ++joint) {
    if (isHead(joint)) continue;
    const vec3 here = spine.points[joint];
    vec3 ahead = spine.points[headward(joint)];
    if (joint == 0) ahead = (ahead + spine.points[Joints::spine(1, necks - 1)]) * 0.5f;
    const vec3 facingNow = spine.turns[joint] * kForward;
    const vec3 tangent = normalizeOr(ahead - here, vec3(0)) +
                         normalizeOr(here - spine.points[tailward(joint, skeleton)], vec3(0));
    spine.turns[joint] =
        normalize(turnBetween(facingNow, normalizeOr(tangent, facingNow)) * spine.turns[joint]);
  }
}

void untangle(std::span<vec3> points, const Skeleton& skeleton, std::span<const float> radii,
              std::span<const float> lengths) {
  constexpr int kRounds = 24;
  constexpr float kPush = 0.3f;
  constexpr float kNeighbourly = 1.7f;  // joints this near at rest, in radii summed, may overlap
  const int count = static_cast<int>(points.size());
  const std::vector<vec3> start(points.begin(), points.end());
  std::vector<vec3> shifts(points.size());
  for (int round = 0; round < kRounds; ++round) {
    for (int joint = 0; joint < count; ++joint) {
      for (int other = 0; other < joint; ++other) {
        const float room = radii[joint] + radii[other];
        const vec3 apart = points[joint] - points[other];
        if (dot(apart, apart) >= square(room)) continue;
        if (length(skeleton[joint].position - skeleton[other].position) < kNeighbourly * room)
          continue;
        const vec3 push = normalizeOr(apart, kUp) * (kPush * (room - length(apart)));
        points[joint] += push * (radii[other] / room);
        points[other] -= push * (radii[joint] / room);
      }
    }
    // Sharing each joint's shift with its neighbours turns dents into curves.
    for (int joint = 0; joint < count; ++joint) shifts[joint] = points[joint] - start[joint];
    for (int joint = 0; joint < count; ++joint) {
      const vec3 nearby = (shifts[headward(joint)] + shifts[tailward(joint, skeleton)]) * 0.5f;
      points[joint] = start[joint] + mix(shifts[joint], nearby, 0.5f);
      if (joint > 0) {
        const vec3 parent = points[skeleton[joint].parent];
        points[joint] = parent + normalizeOr(points[joint] - parent, kUp) * lengths[joint];
      }
      points[joint].y = max(points[joint].y, radii[joint]);
    }
  }
}

}  // namespace hatchery::dragon

#include "dragon/spine.h"

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

bool isHead(int joint) {
  return joint > kTrunkStations && (joint - kTrunkStations) % kNeckStations == 0;
}

// Cuts each sharp corner of the trunk and tail, as where a sitting dragon's meets the ground.
void roundCorners(std::span<vec3> points) {
  constexpr float kSharp = 0.84f;  // the cosine of a third of a right angle, about
  for (int joint = 1; joint < kTrunkStations; ++joint) {
    const vec3 in = normalizeOr(points[joint] - points[joint - 1], kUp);
    const vec3 out = normalizeOr(points[joint + 1] - points[joint], in);
    const float cut = ramp(kSharp, 0.65f, dot(in, out));
    points[joint] = mix(points[joint], (points[joint - 1] + points[joint + 1]) / 2.0f, cut);
  }
}

}  // namespace

int headward(int joint) {
  if (joint == 0) return Joints::spine(1);
  if (joint <= kTrunkStations) return joint - 1;
  return isHead(joint) ? joint : joint + 1;
}

int tailward(int joint, const Skeleton& skeleton) {
  if (joint > kTrunkStations) return skeleton[joint].parent;
  return joint < kTrunkStations ? joint + 1 : joint;
}

quat turnOf(vec3 angles) {
  return turnAbout(kUp, angles.x) * turnAbout(kForward, angles.z) * turnAbout(kLeft, -angles.y);
}

Curl curlOf(const SpinePose& spine, const Skeleton& skeleton) {
  Curl curl{spine.points[0]};
  for (size_t joint = 0; joint < spine.turns.size(); ++joint) {
    const vec3 left = spine.turns[joint] * kLeft;
    vec3 angles{portable::atan2(-left.z, left.x), 0, portable::asin(left.y)};
    const vec3 ahead = reversed(turnOf(angles)) * spine.turns[joint] * kForward;
    angles.y = portable::atan2(ahead.y, ahead.z);
    const vec3 before = joint > 0 ? curl.angles[skeleton[joint].parent] : vec3(0);
    curl.angles[joint] = {before.x + wrapped(angles.x - before.x),
                          before.y + wrapped(angles.y - before.y), angles.z};
  }
  return curl;
}

void alignTurns(SpinePose& spine, const Skeleton& skeleton, quat rootSwing) {
  const int count = static_cast<int>(spine.points.size());
  const int necks = (count - 1 - kTrunkStations) / kNeckStations;
  std::array<quat, kMostSpineJoints> swings{rootSwing};
  for (int joint = 0; joint < count; ++joint) {
    // Starting from its parent's swing, no joint has far to go, even on a body bent double.
    if (joint > 0) swings[joint] = swings[skeleton[joint].parent];
    quat& turn = spine.turns[joint];
    const quat own = turn;
    if (isHead(joint)) continue;
    const vec3 here = spine.points[joint];
    vec3 ahead = spine.points[headward(joint)];
    if (joint == 0) ahead = (ahead + spine.points[Joints::spine(1, necks - 1)]) * 0.5f;
    const vec3 facingNow = swings[joint] * turn * kForward;
    const vec3 tangent = normalizeOr(ahead - here, vec3(0)) +
                         normalizeOr(here - spine.points[tailward(joint, skeleton)], vec3(0));
    swings[joint] =
        normalize(turnBetween(facingNow, normalizeOr(tangent, facingNow)) * swings[joint]);
    turn = swings[joint] * turn;
    // The twist that swings gather round a bend is let out again.
    swings[joint] = blend(swings[joint], turnBetween(own * kForward, turn * kForward),
                          0.2f * saturate(1 + dot(own * kForward, turn * kForward)));
  }
}

vec3 levelledOff(vec3 bone, float drop, vec3 onward) {
  if (-bone.y <= drop) return bone;
  const vec3 way = normalizeOr(level(onward), -kForward);
  return normalizeOr(level(bone) + way * (-bone.y - drop), way) *
             std::sqrt(max(dot(bone, bone) - square(drop), 0)) -
         kUp * drop;
}

vec3 bentNoMoreThan(vec3 bone, vec3 onward, float angle) {
  const vec3 straight = normalizeOr(onward, kForward);
  return normalize(straight + limited(normalizeOr(bone, straight) - straight, angle)) *
         length(bone);
}

void untangle(std::span<vec3> points, const Skeleton& skeleton, std::span<const float> radii,
              std::span<const float> lengths) {
  constexpr int kRounds = 24;
  constexpr float kPush = 0.3f;
  constexpr float kSharpestBend = 0.5f;  // radians, about
  constexpr float kNeighbourly = 1.7f;   // joints this near at rest, in radii summed, may overlap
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
    roundCorners(points);
    // Sharing each joint's shift with its neighbours turns dents into curves.
    for (int joint = 0; joint < count; ++joint) shifts[joint] = points[joint] - start[joint];
    for (int joint = 0; joint < count; ++joint) {
      const vec3 nearby = (shifts[headward(joint)] + shifts[tailward(joint, skeleton)]) * 0.5f;
      points[joint] = start[joint] + mix(shifts[joint], nearby, 0.5f);
      if (joint > 0) {
        const vec3 parent = points[skeleton[joint].parent];
        vec3 way = normalizeOr(points[joint] - parent, kUp);
        const vec3 onward = parent - points[headward(skeleton[joint].parent)];
        if (joint > 1 && joint <= kTrunkStations) way = bentNoMoreThan(way, onward, kSharpestBend);
        points[joint] = parent + levelledOff(way * lengths[joint], parent.y - radii[joint], onward);
      }
      points[joint].y = max(points[joint].y, radii[joint]);
    }
  }
}

}  // namespace hatchery::dragon

#include "monster/leg_chains.h"

#include "base/vector.h"
#include "rig/ik.h"

namespace hatchery {
namespace {

// In m/s^2, on a knee or an ankle.
constexpr float kGrip = 900;
constexpr float kSwingPull = 420;
constexpr float kLoosePull = 160;
constexpr float kPaddlePull = 70;

// A planted leg only keeps its knee from swivelling. Any more would prop the body up.
constexpr float kPlantedKneeShare = 0.06f;

constexpr float kPullRate = 60;       // 1/s
constexpr float kMostReach = 0.97f;   // a straight leg would have no knee to steer
constexpr float kPaddleRate = 2.1f;   // cycles a second, at a scale of 1 m
constexpr float kMostFootSpeed = 14;  // m/s

}  // namespace

LegChains::LegChains(const MonsterRig& rig, Body& body) : rig_(rig), body_(body) {
  for (size_t i = 0; i < rig.tissue.legs.size(); ++i) {
    const Leg& leg = rig.layout().legs[i];
    const vec3 span = leg.ankle - leg.hip;
    const uint32_t hip = rig.tissue.legs[i];
    chains_.push_back({hip, length(leg.knee - leg.hip), length(leg.ankle - leg.knee), span,
                       reject(leg.knee - leg.hip, normalizeOr(span, -kUp)),
                       body.position(hip + 2)});
  }
}

std::vector<LegShape> legShapesOf(const MonsterRig& rig, vec3 restCentre) {
  std::vector<LegShape> shapes;
  for (const Leg& leg : rig.layout().legs) {
    shapes.push_back({leg.hip - level(restCentre), leg.ankle - level(restCentre),
                      length(leg.knee - leg.hip) + length(leg.ankle - leg.knee)});
  }
  return shapes;
}

void LegChains::sense(std::span<Foot> feet) const {
  for (size_t i = 0; i < chains_.size(); ++i) {
    feet[i].hip = body_.position(chains_[i].hip);
    feet[i].ankle = body_.position(chains_[i].hip + 2);
    feet[i].isTouching = body_.isTouching(chains_[i].hip + 2);
  }
}

void LegChains::follow(std::span<const Foot> feet, quat turn, float strength) {
  for (size_t i = 0; i < chains_.size(); ++i) {
    const Foot::State state = feet[i].state;
    const float limit =
        state == Foot::State::Loose && feet[i].progress < 1 ? kLoosePull : kSwingPull;
    reach(chains_[i], feet[i].target, turn, state == Foot::State::Planted, limit * strength);
  }
}

void LegChains::paddle(quat turn, const Clock& clock, float tuck, float strength) {
  const float rate = kPaddleRate / std::sqrt(rig_.nodes->scale);
  const Gait gait{static_cast<int>(chains_.size())};
  for (int i = 0; i < gait.legs; ++i) {
    Chain& chain = chains_[i];
    const float lag = gait.liftPhase(i);
    const vec3 kick = kForward * (0.3f * clock.wave(rate, lag) * length(chain.span)) +
                      chain.span * (0.2f * clock.wave(rate, lag + 0.25f));
    const vec3 span = mix(chain.span * 0.95f + kick, chain.span * 0.55f + kick * 0.4f, tuck);
    const vec3 hip = body_.position(chain.hip) + body_.motion().velocity * kStepSeconds;
    reach(chain, hip + turn * span, turn, false, kPaddlePull * strength);
  }
}

// Solves the leg at both ends of the step, so that the knee is led and not dragged.
void LegChains::reach(Chain& chain, vec3 target, quat turn, bool isPlanted, float limit) {
  const RigidMotion& motion = body_.motion();
  const vec3 hip = body_.position(chain.hip);
  const vec3 nextHip =
      hip + (motion.velocity + cross(motion.spin, hip - motion.centre)) * kStepSeconds;
  const vec3 ankle = body_.position(chain.hip + 2);
  const vec3 travel = limited(target - chain.lastTarget, kMostFootSpeed * kStepSeconds);
  chain.lastTarget = target;
  const auto solve = [&](vec3 root, vec3 end) {
    const vec3 span = limited(end - root, kMostReach * (chain.thigh + chain.shin));
    // The pole swings with the leg, so that the knee cannot flip over.
    const quat swing = turnBetween(normalizeOr(turn * chain.span, -kUp), normalizeOr(span, -kUp));
    return reachFor(root, root + span, chain.thigh, chain.shin, swing * turn * chain.pole);
  };
  const TwoBonePose from = solve(hip, isPlanted ? ankle : target - travel);
  const TwoBonePose to = solve(nextHip, isPlanted ? ankle : target);
  body_.pull({chain.hip + 1, from.middle, (to.middle - from.middle) / kStepSeconds, kPullRate,
              limit * (isPlanted ? kPlantedKneeShare : 0.5f)});
  if (isPlanted) {
    body_.pull({chain.hip + 2, target, vec3(0), kPullRate, limit * kGrip / kSwingPull, false});
  } else {
    body_.pull({chain.hip + 2, from.end, (to.end - from.end) / kStepSeconds, kPullRate, limit});
  }
}

}  // namespace hatchery

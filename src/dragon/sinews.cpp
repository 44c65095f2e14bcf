#include "dragon/sinews.h"

#include "base/vector.h"
#include "dragon/wing.h"
#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

constexpr float kDensity = 400;  // kg/m^3

// Natural rates, in radians a second at a tempo of 1.
constexpr float kKinkRate = 40;
constexpr float kNeckRate = 15;
constexpr float kTrunkRate = 12;
constexpr float kTailRate = 8;
constexpr float kWingRate = 11;
constexpr float kHeldRate = 2.6f;
constexpr float kShapeRate = 8;
constexpr float kFastestRate = 22;  // that a force applied once a step can follow

constexpr float kGrip = 1.2f;        // for each metre of its length
constexpr float kMostCrick = 0.65f;  // radians between a head and its neck
constexpr float kMostTug = 0.55f;    // of a wing, as the sine of half the angle, doubled

int snoutOf(const Joints& joints, int neck) { return joints.spineCount() + neck; }
int wingOf(const Joints& joints, int side) { return snoutOf(joints, joints.necks()) + side; }
int wingRoot(const DragonAnatomy& anatomy) {
  return anatomy.skeleton[anatomy.joints.wing(WingJoint::Shoulder)].parent;
}

// From the spine to the middle of a wing. It ignores the beat, which is too quick to be pulled.
vec3 wingArm(const DragonAnatomy& anatomy, int side) {
  const float raise = anatomy.posture.wings.raise;
  return vec3(portable::cos(raise) * (side == 0 ? 1 : -1), portable::sin(raise), -0.2f) *
         (0.6f * anatomy.makeup.wingReach);
}

}  // namespace

SoftBody softBodyOf(const DragonAnatomy& anatomy) {
  const Joints& joints = anatomy.joints;
  const Skeleton& skeleton = anatomy.skeleton;
  const float chest = anatomy.radii[0];
  const float chestMass = kDensity * kPi * square(chest) * anatomy.lengths[1];
  SoftBody body;
  // Thin parts are heavier than they look, or the chain could not carry a pull.
  const auto add = [&](vec3 position, float radius, int parent) {
    const uint32_t added =
        body.addParticle(position, chestMass * mix(0.3f, 1.0f, radius / chest), 0.9f * radius, 0);
    if (parent >= 0) body.addSpring(parent, added, 0);
    return added;
  };
  const auto stiffen = [&](int from, uint32_t to) {
    body.addSpring(from, to,
                   body.inverseMasses[to] / square(kKinkRate * anatomy.temperament.tempo));
  };
  for (int joint = 0; joint < joints.spineCount(); ++joint) {
    const int parent = skeleton[joint].parent;
    add(kForward * skeleton[joint].position.z, anatomy.radii[joint], parent);
    if (parent > 0) stiffen(skeleton[parent].parent, joint);
    if (parent == 0 && joint > 1) stiffen(1, joint);
  }
  for (int neck = 0; neck < joints.necks(); ++neck) {
    const int head = Joints::head(neck);
    stiffen(head - 1, add(body.positions[head] + anatomy.makeup.snout, anatomy.radii[head], head));
  }
  for (int side = 0; side < 2 && joints.hasWings(); ++side)
    add(body.positions[wingRoot(anatomy)] + wingArm(anatomy, side), 0.3f * chest,
        wingRoot(anatomy));
  return body;
}

Sinews::Sinews(const DragonAnatomy& anatomy, const SoftBody& rest, World& world)
    : anatomy_(anatomy), world_(world), body_(world.add(rest)), targets_(body_.size()) {
  body_.grip = kGrip * anatomy.temperament.size * square(anatomy.temperament.tempo);
}

void Sinews::aim(const Stance& wanted) {
  const Joints& joints = anatomy_.joints;
  const auto& [points, turns] = wanted.spine;
  for (int joint = 0; joint < joints.spineCount(); ++joint) targets_[joint] = points[joint];
  for (int neck = 0; neck < joints.necks(); ++neck) {
    const int head = Joints::head(neck);
    targets_[snoutOf(joints, neck)] = points[head] + turns[head] * anatomy_.makeup.snout;
  }
  for (int side = 0; side < 2 && joints.hasWings(); ++side) {
    const int root = wingRoot(anatomy_);
    targets_[wingOf(joints, side)] = points[root] + turns[root] * wingArm(anatomy_, side);
  }
}

void Sinews::place(const Stance& wanted) {
  aim(wanted);
  earlier_ = targets_;
  velocities_.assign(targets_.size(), vec3(0));
  body_.place(targets_);
}

void Sinews::takeOver(const Sinews& earlier) {
  if (earlier.body_.handling.isHeld && earlier.body_.size() == body_.size()) {
    std::vector<vec3> positions = targets_;
    for (uint32_t i = 0; i < body_.size(); ++i) positions[i] = earlier.body_.position(i);
    body_.place(positions);
    swing_ = earlier.swing_;
    slack_ = earlier.slack_;
  }
  world_.handOver(earlier.body_, body_);
}

// Each particle is on a damped spring to its target. Held, those springs go slack, and what keeps
// the body in graceful curves is a pull towards the same displacement as its neighbours have.
void Sinews::pull(const Stance& wanted, float give) {
  const Makeup& makeup = anatomy_.makeup;
  const float tempo = anatomy_.temperament.tempo;
  const int spineCount = anatomy_.joints.spineCount();
  const float strength = min(world_.settings.strength, 1);
  const bool isHeld = body_.handling.isHeld;
  approach(slack_, isHeld ? 1.0f : 0.0f, (isHeld ? 14 : 1.3f) * tempo);
  const vec3 back = normalizeOr(targets_[0] - targets_[1], kForward);
  // Of the chain as it is drawn: a swing that followed more than is shown would be left as a twist.
  const vec3 tangent = normalizeOr(
      mix(targets_[0] - targets_[1], body_.position(0) - body_.position(1), give), back);
  swing_ = blend(swing_, kNoTurn, 0.1f);
  swing_ = normalize(turnBetween(swing_ * back, tangent) * swing_);
  earlier_.swap(targets_);
  aim(wanted);

  const auto strayOf = [&](int i) { return body_.position(i) - earlier_[i]; };
  const auto slipOf = [&](int i) { return body_.velocity(i) - velocities_[i]; };
  const float most = 25 * anatomy_.temperament.size * square(tempo);
  for (int i = 0; i < static_cast<int>(body_.size()); ++i) {
    const bool isWing = i >= wingOf(anatomy_.joints, 0);
    const float tail = i <= kTrunkStations ? ramp(makeup.trunkLength, makeup.backLength,
                                                  -anatomy_.skeleton[i].position.z)
                                           : 0;
    const float firm =
        i <= kTrunkStations ? mix(kTrunkRate, kTailRate, tail) : (isWing ? kWingRate : kNeckRate);
    const float rate = min(mix(firm, kHeldRate, std::sqrt(slack_)) * tempo, kFastestRate);
    const float damping = isHeld ? 0.9f : mix(mix(0.6f, 0.4f, tail), 0.3f, saturate(3 * slack_));
    const vec3 velocity = (targets_[i] - earlier_[i]) / kStepSeconds;
    vec3 push = (velocity - velocities_[i]) * ((1 - 0.2f * tail) / kStepSeconds) -
                strayOf(i) * square(rate) - slipOf(i) * (2 * damping * rate);

    const int ahead = i < spineCount ? headward(headward(i)) : i;
    int behind = i < spineCount ? tailward(tailward(i, anatomy_.skeleton), anatomy_.skeleton)
                                : Joints::head(i - spineCount);
    if (isWing) behind = wingRoot(anatomy_);
    const float shape = min(kShapeRate * tempo, 0.7f * kFastestRate);
    push += ((strayOf(ahead) + strayOf(behind)) / 2.0f - strayOf(i)) * (2 * square(shape) * slack_);
    // Some of its weight hangs from the hand that holds it.
    const float lift = world_.settings.gravity * (1 - (isHeld ? 0.35f * slack_ : 0));
    body_.accelerate(i, (limited(push, most) + kUp * lift) * strength);
    velocities_[i] = velocity;
  }
}

vec3 Sinews::mouth(int neck) const { return body_.position(snoutOf(anatomy_.joints, neck)); }

void Sinews::bend(Stance& stance, float share, float give) const {
  const Joints& joints = anatomy_.joints;
  auto& [points, turns] = stance.spine;
  const auto wantedAt = [&](int i) { return mix(earlier_[i], targets_[i], share); };
  const auto strayOf = [&](int i) { return (body_.position(i, share) - wantedAt(i)) * give; };
  const auto at = [&](int i) { return wantedAt(i) + strayOf(i); };
  std::array<quat, kMostNecks> napes;
  for (int neck = 0; neck < joints.necks(); ++neck) napes[neck] = turns[Joints::head(neck) - 1];
  // Sharing each stray with its neighbours rounds the corner at which a chain is held.
  for (int joint = 0; joint < joints.spineCount(); ++joint) {
    const int ahead = headward(joint);
    const int behind = tailward(joint, anatomy_.skeleton);
    const bool isEnd = ahead == joint || behind == joint;
    const vec3 nearby = (strayOf(ahead) + strayOf(behind)) / 2.0f;
    points[joint] = wantedAt(joint) + mix(strayOf(joint), nearby, isEnd ? 0 : 0.55f);
  }
  alignTurns(stance.spine, anatomy_.skeleton, swing_);
  for (int neck = 0; neck < joints.necks(); ++neck) {
    const int head = Joints::head(neck);
    const quat turn = turns[head - 1] * reversed(napes[neck]) * turns[head];
    const vec3 snout = normalize(turn * anatomy_.makeup.snout);
    turns[head] =
        turnBetween(snout, normalizeOr(at(snoutOf(joints, neck)) - points[head], snout)) * turn;
    // A skull is not on a ball joint.
    const float crick = length(twistOf(turns[head] * reversed(turns[head - 1])));
    turns[head] = blend(turns[head - 1], turns[head], min(1, kMostCrick / max(crick, 1e-3f)));
  }
  for (int side = 0; side < 2 && joints.hasWings(); ++side) {
    const int root = wingRoot(anatomy_);
    const vec3 arm = normalize(wingArm(anatomy_, side));
    const vec3 now = reversed(turns[root]) * (at(wingOf(joints, side)) - points[root]);
    stance.tugs[side] = twisted(kNoTurn, limited(cross(arm, normalizeOr(now, arm)), kMostTug));
  }
}

}  // namespace hatchery::dragon

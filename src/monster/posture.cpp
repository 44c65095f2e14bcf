#include "monster/posture.h"

#include "base/vector.h"

namespace hatchery {
namespace {

// In cycles a second, at a scale of 1 m.
constexpr float kBreathRate = 0.4f;
constexpr float kSwayRate = 0.17f;
constexpr float kWaveRate = 0.36f;
constexpr float kThrashRate = 1.7f;

// In radians, at each joint.
constexpr float kSway = 0.05f;
constexpr float kPeer = 0.42f;
constexpr float kTurningBend = 0.15f;
constexpr float kWalkingWag = 0.07f;
constexpr float kWrithe = 0.11f;
constexpr float kRear = 0.3f;
constexpr float kThrow = 0.14f;
constexpr float kWave = 0.2f;

// Shares of a block's girth. It shortens as it swells, which keeps its volume.
// Flesh is stiffer than the pull of its muscles, and follows about a fifth of the way.
constexpr float kBreath = 0.11f;
constexpr float kClench = 0.12f;
constexpr float kCrawlSwell = 0.3f;
constexpr float kRetch = 0.35f;

constexpr float kCrawlHeave = 0.13f;  // of the monster's scale
constexpr float kCrawlWavelength = 2.4f;

Affine bent(vec3 pivot, vec3 twist) { return pivoted(pivot, twisted(kNoTurn, twist)); }

}  // namespace

Posture::Posture(const MonsterRig& rig)
    : rig_(rig),
      tempo_(1 / std::sqrt(rig.nodes->scale)),
      bends_(rig.skeleton.joints.size()),
      joints_(bends_) {}

std::span<const Affine> Posture::pose(const Demeanour& demeanour, const Clock& clock) {
  const Skeleton& skeleton = rig_.skeleton.joints;
  for (int joint = 0; joint < std::ssize(rig_.skeleton.blocks); ++joint) {
    const int parent = skeleton[joint].parent;
    if (!rig_.layout().blocks[rig_.skeleton.blocks[joint]].isMuscle() && parent >= 0) {
      bends_[joint] = bends_[parent];
      joints_[joint] = joints_[parent];  // an organ rides on its muscle
      continue;
    }
    if (parent >= 0) {
      const vec3 pivot = mix(skeleton[parent].position, skeleton[joint].position, 0.4f);
      bends_[joint] = bends_[parent] * bent(pivot, bendOf(joint, demeanour, clock));
    }
    joints_[joint] = bends_[joint] * swellOf(joint, demeanour, clock);
  }
  for (int i = 0; i < std::ssize(rig_.skeleton.tentacles); ++i) poseTentacle(i, demeanour, clock);
  return joints_;
}

vec3 Posture::bendOf(int joint, const Demeanour& demeanour, const Clock& clock) const {
  const Skeleton& skeleton = rig_.skeleton.joints;
  const Block& block = rig_.layout().blocks[rig_.skeleton.blocks[joint]];
  const vec3 out = normalizeOr(block.centre - skeleton[skeleton[joint].parent].position, kUp);
  const float lag = unitDraw(block.variation, 20);
  const vec3 sway(clock.wave(kSwayRate * tempo_ * 1.4f, lag),
                  clock.wave(kSwayRate * tempo_, 3 * lag), 0);
  const vec3 writhe(clock.wave(kThrashRate * tempo_ * 0.6f, lag),
                    clock.wave(kThrashRate * tempo_ * 0.8f, block.centre.z), 0);
  const float wag =
      portable::sin(kTau * demeanour.gaitPhase + 1.5f * block.centre.z * square(tempo_));
  vec3 bend = sway * (kSway * demeanour.liveliness) + writhe * (kWrithe * square(demeanour.alarm));
  bend.y += out.z * (kTurningBend * demeanour.turning + kWalkingWag * demeanour.walking * wag);
  // It rears back, and throws its front at the target.
  bend.x +=
      (kThrow * demeanour.action.strike - kRear * demeanour.action.windUp) * max(out.z + out.y, 0);
  if (block.prefab == Prefab::Head) {
    bend += limited(cross(block.turn * kForward, demeanour.gaze), 0.7f) *
            (kPeer * demeanour.liveliness);
  }
  return bend;
}

Affine Posture::swellOf(int joint, const Demeanour& demeanour, const Clock& clock) const {
  const Block& block = rig_.layout().blocks[rig_.skeleton.blocks[joint]];
  const float along = block.centre.z / rig_.nodes->scale;
  float swell = kBreath * demeanour.liveliness * clock.wave(kBreathRate * tempo_, -0.15f * along) +
                kClench * min(demeanour.flinch, 1.5f);
  swell += kRetch *
           (demeanour.action.windUpOf(Act::Spit) - 0.15f * demeanour.action.strikeOf(Act::Spit));
  vec3 heave(0);
  if (rig_.layout().legs.empty()) {
    // A hump runs from tail to head, and the flesh in it moves forward.
    const float angle = kTau * (demeanour.gaitPhase - along / kCrawlWavelength);
    swell += kCrawlSwell * demeanour.walking * portable::sin(angle);
    heave = vec3(0, 0.5f + 0.5f * portable::sin(angle), -0.6f * portable::cos(angle)) *
            (kCrawlHeave * rig_.nodes->scale * demeanour.walking);
  }
  const vec3 scale(1 + swell, 1 + swell, 1 / square(1 + swell));
  return placed(block.centre + heave, block.turn, scale) *
         inverse(placed(block.centre, block.turn));
}

// Waves run out to the tip, in two planes.
void Posture::poseTentacle(int tentacle, const Demeanour& demeanour, const Clock& clock) {
  const Block& block = rig_.layout().blocks[rig_.layout().tentacles[tentacle].block];
  const int first = rig_.skeleton.tentacles[tentacle];
  const float rate = kWaveRate * tempo_ * (1 + 0.25f * signedDraw(block.variation, 21));
  Affine chain = joints_[rig_.skeleton.joints[first].parent];
  for (int segment = 0; segment + 1 < Tentacle::kPoints; ++segment) {
    const float lag = unitDraw(block.variation, 22) + 0.13f * static_cast<float>(segment);
    const vec3 wave(clock.wave(rate, lag), clock.wave(rate * 0.7f, lag + 0.3f), 0);
    const vec3 thrash(clock.wave(kThrashRate * tempo_, lag), 0, 0);
    const vec3 twist = (wave * demeanour.liveliness + thrash * demeanour.alarm) *
                       (kWave * (0.5f + 0.25f * static_cast<float>(segment)));
    chain = chain * bent(rig_.skeleton.joints[first + segment].position, block.turn * twist);
    joints_[first + segment] = chain;
  }
}

}  // namespace hatchery

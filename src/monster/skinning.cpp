#include "monster/skinning.h"

#include "base/vector.h"
#include "creature/eye.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

// How much of the flesh's squashing eyes and jaws share, which keeps them seated in it.
constexpr float kOrganGive = 0.6f;

// In radians.
constexpr float kMostGaze = 0.48f;
constexpr float kScream = 0.3f;
constexpr float kMostToeDroop = 0.75f;

constexpr float kLowerJawShare = 0.9f;
constexpr float kLoosenessRate = 10;  // 1/s

Affine spansAround(const std::array<uint32_t, 6>& next, std::span<const vec3> points, vec3 origin) {
  return {points[next[1]] - points[next[0]], points[next[3]] - points[next[2]],
          points[next[5]] - points[next[4]], origin};
}

quat turnOf(const Affine& map) { return facing(map.z, map.y); }

}  // namespace

vec3 eyesOf(const Layout& layout) {
  vec3 sum = (layout.centreOfGravity + kForward) * 1e-6f;
  float weight = 1e-6f;
  for (const Eye& eye : layout.eyes) {
    sum += eye.centre * eye.radius;
    weight += eye.radius;
  }
  return sum / weight;
}

Skinning::Skinning(const MonsterRig& rig, const Body& body, const World& world, float heading)
    : rig_(rig),
      body_(body),
      world_(world),
      soles_(rig.layout().legs.size(), {heading}),
      solesBefore_(soles_),
      positions_(body.size()),
      nodes_(rig.nodes->count()) {
  const Lattice& lattice = rig.nodes->lattice;
  for (size_t i = 0; i < lattice.points.size(); ++i) {
    toSpans_.push_back(
        inverse(spansAround(lattice.neighbours[i], lattice.points, lattice.points[i])));
  }
  const auto anchorAt = [&](vec3 rest) { return Anchor{rest, lattice.embed(rest)}; };
  for (const Block& block : rig.layout().blocks) blocks_.push_back(anchorAt(block.centre));
  for (const Eye& eye : rig.layout().eyes) eyes_.push_back(anchorAt(eye.centre));
  for (const Mouth& mouth : rig.layout().mouths) mouths_.push_back(blocks_[mouth.block]);
}

void Skinning::step(std::span<const Foot> feet) {
  solesBefore_ = soles_;
  for (size_t i = 0; i < feet.size(); ++i) {
    const bool isLoose = feet[i].state == Foot::State::Loose && feet[i].progress < 1;
    approach(soles_[i].looseness, isLoose ? 1.0f : 0.0f, kLoosenessRate * (isLoose ? 1 : 3));
    soles_[i].heading += wrapped(feet[i].heading - soles_[i].heading);
  }
}

std::span<const Affine> Skinning::pose(float share, quat turn, const Look& look) {
  const MonsterNodes& nodes = *rig_.nodes;
  for (uint32_t i = 0; i < body_.size(); ++i) positions_[i] = body_.position(i, share);
  poseFlesh();
  for (int i = 0; i < std::ssize(blocks_); ++i) nodes_[nodes.blockNode(i)] = rigidAt(blocks_[i], 0);
  poseFace(look, turn);
  for (int leg = 0; leg < std::ssize(soles_); ++leg) {
    poseLeg(leg, share, turnOf(nodes_[nodes.blockNode(rig_.layout().legs[leg].block)]));
  }
  for (int i = 0; i < std::ssize(rig_.tissue.tentacles); ++i) {
    quat carried = turnOf(nodes_[nodes.blockNode(rig_.layout().tentacles[i].block)]);
    for (int link = 0; link + 1 < Tentacle::kPoints; ++link) {
      nodes_[nodes.tentacleNode(i, link)] = segment(rig_.tissue.tentacles[i] + link, carried);
    }
  }
  return nodes_;
}

void Skinning::poseFlesh() {
  const Lattice& lattice = rig_.nodes->lattice;
  for (size_t i = 0; i < toSpans_.size(); ++i) {
    nodes_[i] = spansAround(lattice.neighbours[i], positions_, positions_[i]) * toSpans_[i];
  }
}

// Follows the flesh at a point, and shares `give` of its deformation.
Affine Skinning::rigidAt(const Anchor& anchor, float give) const {
  Affine flesh{vec3(0), vec3(0), vec3(0)};
  for (size_t i = 0; i < 4; ++i) {
    const Affine& node = nodes_[anchor.flesh.nodes[i]];
    const float weight = anchor.flesh.weights[i];
    flesh = {flesh.x + node.x * weight, flesh.y + node.y * weight, flesh.z + node.z * weight,
             flesh.origin + node.origin * weight};
  }
  const Affine rigid = placed(vec3(0), turnOf(flesh));
  Affine map{mix(rigid.x, flesh.x, give), mix(rigid.y, flesh.y, give), mix(rigid.z, flesh.z, give)};
  map.origin = flesh.point(anchor.rest) - map.direction(anchor.rest);
  return map;
}

void Skinning::poseFace(const Look& look, quat turn) {
  const MonsterNodes& nodes = *rig_.nodes;
  const Layout& layout = rig_.layout();
  // One target for all, kept far enough off that they never cross.
  const vec3 gaze = normalizeOr(look.gaze, kForward) * max(length(look.gaze), 2 * nodes.scale);
  const vec3 target = eyesOf(layout) + gaze;
  for (int i = 0; i < std::ssize(eyes_); ++i) {
    const Eye& eye = layout.eyes[i];
    const Affine socket = rigidAt(eyes_[i], kOrganGive);
    const vec3 wanted =
        reversed(turnOf(socket)) * turn * normalizeOr(target - eye.centre, kForward);
    const vec3 twist = limited(twistOf(turnBetween(eye.turn * kForward, wanted)), kMostGaze);
    const vec3 hinge = eye.turn * kLeft;
    const auto about = [&](vec3 by) { return socket * pivoted(eye.centre, twisted(kNoTurn, by)); };
    const float droop = 0.5f * dot(twist, hinge) * (1 - saturate(look.lids));
    const float shut = blinkAngle(eye.upperCover, eye.lowerCover) * look.lids;
    nodes_[nodes.eyeNode(i, EyePart::Ball)] = about(twist);
    nodes_[nodes.eyeNode(i, EyePart::UpperLid)] =
        socket * pivoted(eye.centre, turnAbout(hinge, 0.8f * shut + droop));
    nodes_[nodes.eyeNode(i, EyePart::LowerLid)] = about(hinge * (0.5f * droop - 0.22f * shut));
  }
  for (int i = 0; i < std::ssize(mouths_); ++i) {
    const Mouth& mouth = layout.mouths[i];
    const Affine seat = rigidAt(mouths_[i], kOrganGive);
    const float opening = look.jaw * (look.jaw < 0 ? max(0.7f * mouth.gape, 0.15f) : kScream);
    const auto by = [&](float share) {
      return seat * pivoted(mouth.hinge, turnAbout(mouth.turn * kLeft, share * opening));
    };
    nodes_[nodes.jawNode(i, Jaw::Upper)] = by(kLowerJawShare - 1);
    nodes_[nodes.jawNode(i, Jaw::Lower)] = by(kLowerJawShare);
  }
}

// A foot lies along the floor, and its toes trail as far as its height above the floor allows.
void Skinning::poseLeg(int leg, float share, quat turn) {
  const MonsterNodes& nodes = *rig_.nodes;
  const Leg& rest = rig_.layout().legs[leg];
  const uint32_t hip = rig_.tissue.legs[leg];
  nodes_[nodes.legNode(leg, LegBone::Thigh)] = segment(hip, turn);
  nodes_[nodes.legNode(leg, LegBone::Shin)] = segment(hip + 1, turn);

  const vec3 ankle = positions_[hip + 2];
  const vec3 toes = level(rest.toe - rest.ankle);
  const float footLength = 2 * length(toes) + rest.footRadius;
  const float floor = world_.floorBelow(ankle);
  const float height = max(0, ankle.y - rest.footRadius - floor);
  const auto slope = [&](vec3 side) {
    const float rise = world_.floorBelow(ankle + side * (0.5f * rest.footRadius)) - floor;
    return side * clamp(rise / (0.5f * rest.footRadius), -0.6f, 0.6f);
  };
  const float heading = mix(solesBefore_[leg].heading, soles_[leg].heading, share);
  const quat flat =
      turnBetween(kUp, normalize(kUp - slope(kLeft) - slope(kForward))) * turnAbout(kUp, heading) *
      turnAbout(cross(kUp, normalizeOr(toes, kForward)), min(height / footLength, kMostToeDroop));
  const float looseness = mix(solesBefore_[leg].looseness, soles_[leg].looseness, share);
  const quat foot =
      blend(flat, turn,
            looseness * saturate(0.4f * height / footLength + smoothstep(0.4f, 0, (turn * kUp).y)));
  nodes_[nodes.legNode(leg, LegBone::Foot)] = placed(ankle - foot * rest.ankle, foot);
}

// From one particle of a chain to the next. `turn` is carried along the chain without twisting.
Affine Skinning::segment(uint32_t first, quat& turn) const {
  const vec3 start = rig_.tissue.body.positions[first];
  const vec3 restSpan = rig_.tissue.body.positions[first + 1] - start;
  const vec3 span = positions_[first + 1] - positions_[first];
  turn = turnBetween(normalizeOr(turn * restSpan, kUp), normalizeOr(span, kUp)) * turn;
  const vec3 stretch = (span - turn * restSpan) / (dot(restSpan, restSpan) + 1e-12f);
  Affine map = placed(vec3(0), turn);
  map = {map.x + stretch * restSpan.x, map.y + stretch * restSpan.y, map.z + stretch * restSpan.z};
  map.origin = positions_[first] - map.direction(start);
  return map;
}

}  // namespace hatchery

#include <array>

#include "dragon/anatomy.h"
#include "dragon/poses.h"
#include "dragon/torso.h"
#include "dragon/wing_clearance.h"

// Chooses a designed pose, varies it by the genes, and sets it on the ground or in the air.
namespace hatchery::dragon {
namespace {

class Posture {
 public:
  Posture(Build& genes, DragonAnatomy& anatomy)
      : genes_(genes),
        anatomy_(anatomy),
        joints_(anatomy.joints),
        torso_(genes),
        design_(kDesigns[genes.count("posture.pose")]),
        carriage_(kCarriages[genes.count("posture.bearing")]),
        profile_(mix(genes["camera.profile"], carriage_.profile, carriage_.resolve)),
        side_(genes.count("posture.facing") == 0 ? 1 : -1) {
    std::array<vec2, kKnots.size()> pitches{};
    std::array<vec2, kKnots.size()> yaws{};
    for (size_t knot = 0; knot < kKnots.size(); ++knot) {
      const vec2 angles = anglesAtKnot(knot);
      pitches[knot] = {kKnots[knot], angles.x};
      yaws[knot] = {kKnots[knot], angles.y * side_};
    }
    pitch_ = Profile(pitches);
    yaw_ = Profile(yaws);
  }

  Presentation strike() {
    Stance& stance = anatomy_.posture;
    // A serpent's pose leaves no room under it for legs.
    const bool hasLegs = joints_.has(LegPair::Fore) || joints_.has(LegPair::Hind);
    anatomy_.isAirborne = design_.isAirborne || (design_.hips == 0 && hasLegs);
    traceSpine(0);
    if (standsOn(LegPair::Fore) && standsOn(LegPair::Hind)) traceSpine(tiltToReachGround());
    setOnGround();
    untangle(stance.spine.points, anatomy_.skeleton, anatomy_.radii, anatomy_.lengths);
    alignTurns(stance.spine, anatomy_.skeleton);
    for (const LegPair pair : {LegPair::Fore, LegPair::Hind}) {
      if (standsOn(pair)) plantFeet(pair);
    }
    stance.gape = genes_.angle("mouth.open");
    stance.wings = wingPose();
    // It looks a little towards the viewer.
    stance.glance.x = side_ * design_.faceSide * radians(profile_ - 50) * 0.55f;
    const Presentation views = viewpoints();
    if (joints_.hasWings()) stance.wings = wingsClearOfFace(genes_, anatomy_, views);
    return views;
  }

 private:
  [[nodiscard]] WingPose wingPose() const {
    const float tilt = radians(design_.wingTilt);
    // Seen from the front, wings that stood as high as they do from the side would hide the head.
    const float raise = genes_.angle("wings.raise") * (1 - 0.15f * tilt);
    const float lean = tilt - pitch_(-0.15f);
    return {.raise = raise,
            .sweep = genes_.angle("wings.sweep") + lean * portable::sin(raise) - 0.5f * tilt,
            .fold = genes_["wings.fold"] + 0.25f * tilt,
            .flare = genes_.angle("wings.flare") + lean * portable::cos(raise)};
  }

  // Pitch and yaw in radians: the design, with slope, curvature and circling added.
  [[nodiscard]] vec2 anglesAtKnot(size_t knot) const {
    const float place = kKnots[knot];
    vec2 angles(design_.pitch[knot], design_.yaw[knot]);
    const int tail = genes_.count("posture.tail");
    if (tail > 0 && knot < kTails[0].size())
      angles = kTails[tail - 1][knot] + vec2(0, design_.cameraYaw - Design{}.cameraYaw);
    if (place < 0)
      angles.x = mix(static_cast<float>(design_.pitch[kShoulderKnot]), angles.x,
                     mix(1, genes_["posture.bend"], design_.isAirborne ? 1 : 0.3f));
    // Coils stay on the ground.
    const bool liesFlat = !design_.isAirborne && design_.hips == 0 && design_.pitch[knot] == 0;
    // A short, thick neck or tail cannot make the whole bend.
    if (place > 0) {
      const float suppleness =
          smoothstep(2, 7.5f, torso_.skullZ() / torso_.radius(0.5f * torso_.skullZ()));
      angles.x = mix(mix(static_cast<float>(design_.pitch[kShoulderKnot] + 22),
                         static_cast<float>(design_.pitch.back() + 10), place * place),
                     angles.x, max(suppleness, place == 1 ? 1 : 0));
    }
    const float freedom = place == 1 ? 0 : 1;
    const float wave = portable::sin(kTau * (place * genes_["posture.circleRate"] +
                                             genes_["posture.circlePhase"])) *
                       smoothstep(0.35f, -0.25f, place);
    angles += freedom *
              (vec2(genes_["posture.slopeUp"], genes_["posture.slopeAside"]) +
               vec2(genes_["posture.curveUp"], genes_["posture.curveAside"]) * (place + 0.5f) +
               vec2(genes_["posture.circleUp"], genes_["posture.circleAside"]) * wave) *
              vec2(liesFlat ? 0 : 1, 1);
    // A face seen from nearly in front is lowered, or it would be all nostril and no snout.
    const float chin = genes_["posture.chin"] + carriage_.chin;
    angles.x += mix(chin, -11 + 0.25f * chin, ramp(56, 32, profile_)) * smoothstep(0.5f, 1, place);
    angles.x -= min(genes_["posture.lunge"] + carriage_.lunge, 40) / square(genes_["neck.count"]) *
                bump(0.42f, 0.62f, place);
    // The head tips back as the jaw drops.
    angles.x += 0.22f * genes_["mouth.open"] * smoothstep(0.6f, 1, place);
    return angles * radians(1);
  }

  [[nodiscard]] float placeOf(int station) const {
    const float z = torso_.stationZ(station);
    if (z >= 0) return z / torso_.skullZ();
    return z >= torso_.hipZ() ? -z / torso_.hipZ() : -1 - ramp(torso_.hipZ(), torso_.tipZ(), z);
  }

  // `tilt` raises the trunk, and fades out along neck and tail.
  [[nodiscard]] quat turnAt(int station, int neck, float tilt) const {
    const float place = placeOf(station);
    const float fromMiddle = static_cast<float>(joints_.necks() - 1) / 2 - static_cast<float>(neck);
    const float onNeck = smoothstep(-0.1f, 0.15f, place);
    // Necks part like the prongs of a lyre. The far one stoops forward, out from behind the near.
    const float splay = fromMiddle * onNeck * mix(0.8f, 0.05f, smoothstep(0.2f, 0.8f, place));
    const float beyond = -fromMiddle * side_ * (design_.faceSide) /
                         std::sqrt(max(static_cast<float>(joints_.necks() - 1), 1));
    const float stoop = (1.1f * beyond + 0.1f * std::abs(beyond)) * bump(0.4f, 0.62f, place) +
                        0.2f * beyond * smoothstep(0.6f, 1, place);
    const float pitch =
        pitch_(place) + tilt * smoothstep(1.1f, 0.5f, std::abs(place + 0.5f)) - stoop;
    return yawPitchRoll(yaw_(place), pitch) * turnAbout(kUp, splay);
  }

  void traceSpine(float tilt) {
    SpinePose& spine = anatomy_.posture.spine;
    spine.points.assign(joints_.spineCount(), vec3(0));
    spine.turns.assign(joints_.spineCount(), turnAt(0, 0, tilt));
    spine.turns[0] = blend(turnAt(0, 0, tilt), turnAt(0, joints_.necks() - 1, tilt), 0.5f);
    const auto grow = [&](int station, int neck) {
      const int joint = Joints::spine(station, neck);
      const int parent = anatomy_.skeleton[joint].parent;
      spine.turns[joint] = turnAt(station, neck, tilt);
      const vec3 tangent = blend(spine.turns[parent], spine.turns[joint], 0.5f) * kForward;
      spine.points[joint] =
          spine.points[parent] +
          tangent * (station > 0 ? anatomy_.lengths[joint] : -anatomy_.lengths[joint]);
    };
    for (int station = -1; station >= -kTrunkStations; --station) grow(station, 0);
    for (int neck = 0; neck < joints_.necks(); ++neck) {
      for (int station = 1; station <= kNeckStations; ++station) grow(station, neck);
    }
  }

  [[nodiscard]] float stanceHeight(LegPair pair) const {
    return (pair == LegPair::Fore ? design_.shoulders : design_.hips) * genes_["legs.length"] *
           anatomy_.metresPerHead;
  }

  [[nodiscard]] bool standsOn(LegPair pair) const {
    return joints_.has(pair) && stanceHeight(pair) > 0;
  }

  [[nodiscard]] vec3 hipPoint(LegPair pair, Side side = Side::Left) const {
    const Joint& hip = anatomy_.skeleton[joints_.leg(pair, LegJoint::Hip, side)];
    const SpinePose& spine = anatomy_.posture.spine;
    return spine.points[hip.parent] +
           spine.turns[hip.parent] * (hip.position - anatomy_.skeleton[hip.parent].position);
  }

  [[nodiscard]] float tiltToReachGround() const {
    const vec3 between = hipPoint(LegPair::Fore) - hipPoint(LegPair::Hind);
    const float wanted = stanceHeight(LegPair::Fore) - stanceHeight(LegPair::Hind);
    return portable::asin(wanted / length(between)) - portable::asin(between.y / length(between));
  }

  // Lifts the spine to its height and centres it over the origin.
  void setOnGround() {
    std::vector<vec3>& points = anatomy_.posture.spine.points;
    // On legs, a tail that hangs too low is laid along the ground afterwards.
    const int lastBearing = standsOn(LegPair::Hind) || standsOn(LegPair::Fore)
                                ? -torso_.nearestStation(torso_.hipZ())
                                : kTrunkStations;
    float lift = -1e9f;
    for (int joint = 0; joint <= lastBearing; ++joint)
      lift = max(lift, anatomy_.radii[joint] - points[joint].y);
    if (anatomy_.isAirborne) lift += 1.3f * anatomy_.metresPerHead;
    for (const LegPair pair : {LegPair::Fore, LegPair::Hind}) {
      if (standsOn(pair)) lift = max(lift, stanceHeight(pair) - hipPoint(pair).y);
    }
    Box bounds;
    for (const vec3 point : points) bounds.include(point);
    for (vec3& point : points) point += vec3(-bounds.centre().x, lift, -bounds.centre().z);
  }

  void plantFeet(LegPair pair) {
    const float legLength = genes_["legs.length"] * anatomy_.metresPerHead;
    for (const Side side : {Side::Left, Side::Right}) {
      const int hip = joints_.leg(pair, LegJoint::Hip, side);
      const vec3 stride = anatomy_.skeleton[joints_.leg(pair, LegJoint::Foot, side)].position -
                          anatomy_.skeleton[hip].position;
      const vec3 leftward = anatomy_.posture.spine.turns[anatomy_.skeleton[hip].parent] * kLeft;
      const float sideways = side == Side::Left ? 1 : -1;
      const float heading = portable::atan2(-leftward.z, leftward.x);
      // The far legs are a step ahead, so that all four show.
      const float step = sideways * side_ * (pair == LegPair::Fore ? -0.15f : -0.2f);
      const float crouch = pair == LegPair::Hind ? 1 - design_.hips : 0;
      vec3 point =
          hipPoint(pair, side) +
          turnAbout(kUp, heading) *
              (stride + vec3(0.2f * crouch * sideways, 0, step + 0.6f * crouch) * legLength);
      point.y = legLength + stride.y;

      anatomy_.posture.feet[footIndex(pair, side)] = {point, heading + 0.2f * sideways, 1};
    }
  }

  [[nodiscard]] Presentation viewpoints() const {
    const float headYaw = degrees(yaw_(1));
    const Viewpoint moved{genes_["camera.yaw"], genes_["camera.pitch"], genes_["camera.roll"]};

    return {.portrait = {headYaw + side_ * design_.faceSide * profile_ + moved.yaw,
                         4 + carriage_.cameraPitch + moved.pitch,
                         moved.roll + side_ * carriage_.cameraRoll},
            .full = {side_ * (design_.cameraYaw + genes_["camera.flank"]) + moved.yaw,
                     design_.cameraPitch + moved.pitch, moved.roll},
            .portraitRoom =
                mix(1, genes_["camera.room"] + carriage_.room, 1 / square(genes_["neck.count"])),
            .facing = yawPitchRoll(yaw_(1), pitch_(1)) * kForward};
  }

  Build& genes_;
  DragonAnatomy& anatomy_;
  const Joints& joints_;
  Torso torso_;
  const Design& design_;
  const Carriage& carriage_;
  float profile_;  // degrees
  float side_;     // 1 as designed, -1 mirrored
  Profile pitch_;
  Profile yaw_;
};

}  // namespace

Presentation strikePosture(Build& genes, DragonAnatomy& anatomy) {
  return Posture(genes, anatomy).strike();
}

}  // namespace hatchery::dragon

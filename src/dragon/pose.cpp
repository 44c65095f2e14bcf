#include "dragon/anatomy.h"
#include "dragon/head.h"
#include "dragon/wing.h"
#include "rig/ik.h"

namespace hatchery::dragon {
namespace {

// The same turn, for the other side of the body.
quat onSide(quat leftTurn, Side side) {
  return side == Side::Left ? leftTurn : quat(leftTurn.w, leftTurn.x, -leftTurn.y, -leftTurn.z);
}

class Poser {
 public:
  Poser(const DragonAnatomy& anatomy, const Stance& stance, std::span<Affine> pose)
      : anatomy_(anatomy), joints_(anatomy.joints), stance_(stance), pose_(pose) {}

  void poseAll() {
    poseSpine();
    for (int neck = 0; neck < joints_.necks(); ++neck) poseFace(neck);
    for (const Side side : {Side::Left, Side::Right}) {
      if (joints_.hasWings()) poseWing(side);
      for (const LegPair pair : {LegPair::Fore, LegPair::Hind}) {
        if (joints_.has(pair)) poseLeg(pair, side);
      }
    }
    swellChest();
  }

 private:
  [[nodiscard]] vec3 rest(int joint) const { return anatomy_.skeleton[joint].position; }

  void place(int joint, vec3 point, quat turn) {
    pose_[joint] = placed(point - turn * rest(joint), turn);
  }

  // Turns a joint about itself, in its parent's axes.
  void bend(int joint, quat turn) {
    pose_[joint] = pose_[anatomy_.skeleton[joint].parent] * pivoted(rest(joint), turn);
  }

  void poseSpine() {
    for (int joint = 0; joint < joints_.spineCount(); ++joint)
      place(joint, stance_.spine.points[joint], stance_.spine.turns[joint]);
  }

  // Last, so that the limbs do not swell with it.
  void swellChest() {
    constexpr float kSwell = 0.03f;
    constexpr int kReach = 6;  // stations
    for (int station = -kReach; station <= 0; ++station) {
      const int joint = Joints::spine(station);
      const float swell =
          1 + kSwell * stance_.breath * bump(-1.5f, kReach - 1, static_cast<float>(station));
      pose_[joint].x *= swell;
      pose_[joint].y *= swell;
    }
  }

  void poseFace(int neck) {
    // Further heads speak out of turn.
    const float gape = stance_.gape * (neck % 2 == 0 ? 1 : mix(0.3f, 1.0f, stance_.chorus));
    bend(joints_.mouth(MouthJoint::Jaw, neck), turnAbout(kLeft, gape - kGapeAtRest));
    bend(joints_.mouth(MouthJoint::Tongue, neck), turnAbout(kLeft, -0.36f * gape));
    for (const Side side : {Side::Left, Side::Right}) {
      const float sideways = side == Side::Left ? 1 : -1;
      bend(joints_.eye(EyeJoint::Ball, side, neck),
           turnAbout(kUp, stance_.glance.x) * turnAbout(kForward, sideways * stance_.glance.y));
      bend(joints_.eye(EyeJoint::Lid, side, neck),
           onSide(turnAbout(anatomy_.lidAxis, stance_.blink * anatomy_.blinkAngle), side));
    }
  }

  // It folds as a Z in its own plane, and droops out of it.
  void poseWing(Side side) {
    using enum WingJoint;
    const WingPose& wing = stance_.wings;
    const auto turn = [&](int joint, float back, float up) {
      bend(joint, onSide(turnAbout(kForward, up) * turnAbout(wingNormal(), back), side));
    };
    const quat flare = turnAbout(cross(wingNormal(), kForward), -wing.flare);
    bend(joints_.wing(Shoulder, side),
         stance_.tugs[static_cast<int>(side)] *
             onSide(turnAbout(kForward, wing.raise - kWingRaiseAtRest) * flare *
                        turnAbout(wingNormal(), wing.sweep + 0.45f * wing.fold) *
                        turnAbout(kForward, wing.beat),
                    side));
    turn(joints_.wing(Elbow, side), -1.05f * wing.fold, -0.4f * wing.droop);
    turn(joints_.wing(Wrist, side), 0.75f * wing.fold, -0.6f * wing.droop);
    for (int finger = 0; finger < kFingers; ++finger) {
      const float leading = 1 - shareOf(finger, kFingers - 1);
      turn(joints_.wing(Finger, side, finger), 0.8f * wing.fold * leading, 0);
      turn(joints_.wing(Knuckle, side, finger), 0.2f * wing.fold * leading, -0.5f * wing.droop);
    }
  }

  // A leg off the ground, in the body's axes: forelegs are tucked to the chest, and hind legs
  // trail. A dragon with no wings strides through the air instead.
  [[nodiscard]] vec3 carriedFoot(LegPair pair, Side side, float reach) const {
    const float sideways = side == Side::Left ? 1 : -1;
    const bool isFore = pair == LegPair::Fore;
    if (!joints_.hasWings()) {
      return reach * (isFore ? vec3(0.3f * sideways, -0.66f, 0.05f + 0.26f * sideways)
                             : vec3(0.32f * sideways, -0.8f, -0.15f - 0.26f * sideways));
    }
    return reach *
           (isFore ? vec3(0.16f * sideways, -0.42f + 0.06f * sideways, -0.06f + 0.13f * sideways)
                   : vec3(0.2f * sideways, -0.74f - 0.08f * sideways, -0.34f + 0.24f * sideways));
  }

  void poseLeg(LegPair pair, Side side) {
    const int hip = joints_.leg(pair, LegJoint::Hip, side);
    const int knee = hip + 1;
    const int ankle = hip + 2;
    const int foot = hip + 3;
    const int parent = anatomy_.skeleton[hip].parent;
    const Foothold& hold = stance_.feet[footIndex(pair, side)];
    const quat trunk = stance_.spine.turns[parent];
    // A carried leg hangs a little, whichever way the body points.
    const quat body =
        blend(kNoTurn, turnBetween(trunk * kUp, kUp), 0.3f * saturate(1 + (trunk * kUp).y)) * trunk;
    const vec3 root = pose_[parent].point(rest(hip));
    const float reach = length(rest(foot) - rest(hip));
    const vec3 goal = mix(root + body * carriedFoot(pair, side, reach), hold.point, hold.planted);

    const quat heading = turnAbout(kUp, hold.heading);
    const quat footTurn =
        blend(body * turnAbout(kLeft, pair == LegPair::Fore ? 1.45f : 1.5f), heading, hold.planted);
    // The heel sinks as a hind leg crouches.
    const float crouch =
        pair == LegPair::Hind ? smoothstep(0.95f, 0.4f, length(goal - root) / reach) : 0;
    const quat shank = blend(body * turnAbout(kLeft, pair == LegPair::Fore ? 0.45f : 0.7f),
                             heading * turnAbout(kLeft, -crouch), hold.planted);
    const vec3 restLine = normalize(rest(ankle) - rest(hip));
    const vec3 restPole = reject(rest(knee) - rest(hip), restLine);
    const vec3 ankleGoal = goal + shank * (rest(ankle) - rest(foot));
    const quat axes = blend(body, heading, hold.planted);
    const vec3 pole =
        turnBetween(axes * restLine, normalizeOr(ankleGoal - root, -kUp)) * axes * restPole;
    const TwoBonePose bent = reachFor(root, ankleGoal, length(rest(knee) - rest(hip)),
                                      length(rest(ankle) - rest(knee)), pole);

    const vec3 hinge = cross(bent.end - root, pole);
    const auto aim = [&](int joint, vec3 from, vec3 to) {
      place(joint, from,
            facing(to - from, hinge) *
                glm::conjugate(facing(rest(joint + 1) - rest(joint), cross(restLine, restPole))));
    };
    aim(hip, root, bent.middle);
    aim(knee, bent.middle, bent.end);
    place(ankle, bent.end, shank);
    place(foot, pose_[ankle].point(rest(foot)), footTurn);
  }

  const DragonAnatomy& anatomy_;
  const Joints& joints_;
  const Stance& stance_;
  std::span<Affine> pose_;
};

}  // namespace

void poseJoints(const DragonAnatomy& anatomy, const Stance& stance, std::span<Affine> pose) {
  Poser(anatomy, stance, pose).poseAll();
}

}  // namespace hatchery::dragon

#include "dragon/wing_clearance.h"

#include "dragon/head.h"
#include "dragon/wing.h"

namespace hatchery::dragon {
namespace {

// Shoulder, elbow, wrist, the fingertips and the spur.
using Outline = std::array<vec3, kFingers + 4>;

class Judge {
 public:
  Judge(Build& genes, const DragonAnatomy& anatomy, const Presentation& views)
      : anatomy_(anatomy),
        views_(views),
        wing_(genes, Torso(genes)),
        pose_(anatomy.skeleton.size()),
        headLength_(genes["head.size"] * anatomy.metresPerHead),
        snoutZ_(Head(genes).z(1)) {}

  [[nodiscard]] float fault(const Stance& stance) {
    constexpr float kPortraitDistance = 4;  // heads
    constexpr float kFullDistance = 18;
    constexpr float kFaceRadius = 0.76f;  // heads, with a margin
    constexpr float kNapeRadius = 0.75f;
    constexpr float kFrameRadius = 1.3f;
    constexpr float kLeastShown = 0.55f;  // the cosine between a wing's normal and the view
    poseJoints(anatomy_, stance, pose_);
    float sum = 0;
    for (const Side side : {Side::Left, Side::Right}) {
      const Outline outline = outlineOf(side);
      for (int neck = 0; neck < anatomy_.joints.necks(); ++neck) {
        const vec3 face = faceCentre(neck);
        const int napeJoint = Joints::spine(kNeckStations * 2 / 3, neck);
        const vec3 nape = pose_[napeJoint].point(anatomy_.skeleton[napeJoint].position);
        const float inPortrait = clearance(outline, face, views_.portrait, kPortraitDistance);
        sum += 3 * ramp(kFaceRadius, 0.3f, inPortrait) +
               3 * ramp(kFaceRadius, 0.3f, clearance(outline, face, views_.full, kFullDistance));
        // Sky must show behind the neck, or the silhouette has none.
        sum += 2 * ramp(kNapeRadius, 0.15f, clearance(outline, nape, views_.full, kFullDistance));
        // A close portrait has no room for a wing, and is better without a scrap of one.
        sum += 0.6f * ramp(1.2f, 1.05f, views_.portraitRoom) *
               ramp(kFrameRadius, kFaceRadius, inPortrait);
      }
      // A wing whose tip hangs lies against the back, and is lost in it.
      sum += 1.5f * ramp(0.2f, -0.4f, normalizeOr(outline[3] - outline[2], kUp).y);
      const vec3 normal = normalizeOr(cross(outline[3] - outline[0], outline[6] - outline[2]), kUp);
      sum +=
          2 * square(ramp(kLeastShown, 0, std::abs(dot(normal, turnOf(views_.full) * kForward))));
    }
    return sum;
  }

 private:
  static quat turnOf(const Viewpoint& view) {
    return yawPitchRoll(radians(view.yaw), radians(view.pitch));
  }

  [[nodiscard]] Outline outlineOf(Side side) const {
    const auto posed = [&](vec3 point, WingJoint joint, int finger = 0) {
      return pose_[anatomy_.joints.wing(joint, side, finger)].point(
          (side == Side::Left ? point : kMirror.point(point)) * anatomy_.metresPerHead);
    };
    Outline outline{posed(wing_.shoulder, WingJoint::Shoulder),
                    posed(wing_.elbow, WingJoint::Elbow), posed(wing_.wrist, WingJoint::Wrist)};
    for (int finger = 0; finger < kFingers; ++finger)
      outline[3 + finger] = posed(wing_.tips[finger], WingJoint::Knuckle, finger);
    outline.back() = posed(wing_.spur, WingJoint::Shoulder);
    return outline;
  }

  [[nodiscard]] vec3 faceCentre(int neck) const {
    const Affine& head = pose_[Joints::head(neck)];
    return head.point(anatomy_.skeleton[Joints::head(neck)].position) +
           (head.z * (0.48f * snoutZ_) - head.y * 0.08f) * headLength_;
  }

  // How near the wing's ribs come to a point in a picture, in heads.
  [[nodiscard]] float clearance(const Outline& outline, vec3 centre, const Viewpoint& view,
                                float distance) const {
    constexpr int kSamples = 5;
    const Affine toView = placed(vec3(0), glm::conjugate(turnOf(view)), vec3(1 / headLength_));
    float nearest = distance;
    for (size_t end = 1; end < outline.size(); ++end) {
      const vec3 start = outline[end < 3 ? end - 1 : (end + 1 < outline.size() ? 2 : 1)];
      for (int sample = 1; sample <= kSamples; ++sample) {
        const vec3 seen =
            toView.direction(mix(start, outline[end], shareOf(sample, kSamples)) - centre);
        nearest = min(nearest, length(vec2(seen)) * distance / max(distance - seen.z, 0.5f));
      }
    }
    return nearest;
  }

  const DragonAnatomy& anatomy_;
  const Presentation& views_;
  Wing wing_;
  std::vector<Affine> pose_;
  float headLength_;  // metres
  float snoutZ_;
};

}  // namespace

// A mean weighted heavily towards the best, so that the wings move smoothly as a gene is dragged.
WingPose wingsClearOfFace(Build& genes, const DragonAnatomy& anatomy, const Presentation& views) {
  constexpr float kChoosiness = 7;
  constexpr vec3 kReluctance{3.5f, 1.6f, 1.5f};  // drooping wings look worst
  Judge judge(genes, anatomy, views);
  const WingPose wanted = anatomy.posture.wings;
  Stance stance = anatomy.posture;
  const auto moved = [&](vec3 by) {
    WingPose pose = wanted;
    pose.raise += by.x;
    pose.sweep += by.y;
    pose.flare += by.z;
    return pose;
  };
  vec4 sum{0, 0, 0, 1e-36f};
  for (const float raise : {-0.45f, -0.22f, 0.0f, 0.2f}) {
    for (const float sweep : {-0.25f, 0.0f, 0.2f, 0.42f, 0.7f}) {
      for (const float flare : {-0.35f, 0.0f, 0.35f}) {
        const vec3 change{raise, sweep, flare};
        stance.wings = moved(change);
        sum += vec4(change, 1) *
               portable::exp(-kChoosiness *
                             min(judge.fault(stance) + dot(change * kReluctance, change), 11));
      }
    }
  }
  return moved(vec3(sum) / sum.w);
}

}  // namespace hatchery::dragon

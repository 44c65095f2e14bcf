#include <algorithm>
#include <format>

#include "base/vector.h"
#include "check.h"
#include "dragon/anatomy.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

// Everything is measured on the joints as they are drawn.
namespace hatchery::sweep {
namespace {

using namespace dragon;

float angleBetween(vec3 a, vec3 b) {
  return std::acos(clamp(dot(normalize(a), normalize(b)), -1, 1));
}

float turnBetween(const Affine& a, const Affine& b) {
  return max(angleBetween(a.x, b.x), angleBetween(a.y, b.y));
}

float distanceToSegment(vec3 point, vec3 from, vec3 to) {
  const vec3 span = to - from;
  return length(from + span * saturate(dot(point - from, span) / (dot(span, span) + 1e-12f)) -
                point);
}

// The worst that a dragon's joints get up to.
class Watch {
 public:
  explicit Watch(Stage& stage)
      : stage_(stage), anatomy_(static_cast<const DragonAnatomy&>(*stage.creature().anatomy)) {
    look();
  }

  void step() {
    stage_.advance(1.0 / kStepsPerSecond);
    look();
  }

  [[nodiscard]] vec3 at(int joint) const {
    return pose_[joint].point(anatomy_.skeleton[joint].position);
  }

  struct Worst {
    float angle = 0;  // degrees
    std::string story;
  };
  Worst kink;                    // between one joint of the spine and the next
  Worst flip;                    // that one turns in a step
  float wingRoom = kWorldReach;  // heads from the middle of a skull to a wing's bone

 private:
  void note(Worst& worst, int joint, float angle) {
    if (degrees(angle) <= worst.angle) return;
    worst = {degrees(angle),
             std::format("{} by {:.0f} degrees in act {} at step {}", anatomy_.skeleton[joint].name,
                         degrees(angle), static_cast<int>(stage_.animator().acting.action().act),
                         stage_.stepsTaken())};
  }

  void look() {
    const std::vector<Affine> earlier = pose_;
    const std::span<const Affine> pose = stage_.animator().pose(1);
    pose_.assign(pose.begin(), pose.end());
    for (int joint = 1; joint < anatomy_.joints.spineCount(); ++joint) {
      note(kink, joint, turnBetween(pose[joint], pose[anatomy_.skeleton[joint].parent]));
      if (!earlier.empty()) note(flip, joint, turnBetween(pose[joint], earlier[joint]));
    }
    for (int neck = 0; neck < anatomy_.joints.necks() && anatomy_.joints.hasWings(); ++neck) {
      const int head = Joints::head(neck);
      const vec3 skull = at(head) + pose[head].direction(anatomy_.makeup.snout / 2.0f);
      for (const Side side : {Side::Left, Side::Right}) lookAtWing(skull, side);
    }
  }

  void lookAtWing(vec3 skull, Side side) {
    const int shoulder = anatomy_.joints.wing(WingJoint::Shoulder, side);
    for (int joint = shoulder + 1; joint < shoulder + static_cast<int>(WingJoint::Count); ++joint) {
      const int parent = anatomy_.skeleton[joint].parent;
      const vec3 bone = anatomy_.skeleton[joint].position - anatomy_.skeleton[parent].position;
      float room = distanceToSegment(skull, at(parent), at(joint));
      // A knuckle is halfway along its finger.
      if (joint >= shoulder + static_cast<int>(WingJoint::Knuckle))
        room = min(room,
                   distanceToSegment(skull, at(joint), at(joint) + pose_[joint].direction(bone)));
      wingRoom = min(wingRoom, room / anatomy_.metresPerHead);
    }
  }

  Stage& stage_;
  const DragonAnatomy& anatomy_;
  std::vector<Affine> pose_;
};

// How far the tail strays from where the head has been, between setting out and coming in. The
// head of one that runs or slithers is carried high, so there only the ground plan counts.
float fly(Stage& stage, Watch& watch, vec3 goal) {
  const Temperament& temperament = stage.creature().temperament;
  const auto& anatomy = static_cast<const DragonAnatomy&>(*stage.creature().anatomy);
  const vec3 counted(1, anatomy.makeup.travel >= Travel::Slithers ? 0 : 1, 1);
  const int lastHead = Joints::head(anatomy.joints.necks() - 1);
  std::vector<vec3> path;
  float flown = 0;
  float stray = -1;
  (void)stage.walkTo({goal.x, goal.z});
  for (int step = 0; step < 60 * kStepsPerSecond && stage.animator().footing()->isUnderWay;
       ++step) {
    watch.step();
    const vec3 head = (watch.at(Joints::head()) + watch.at(lastHead)) / 2.0f * counted;
    if (!path.empty()) flown += length(head - path.back());
    path.push_back(head);
    if (flown < 2 * temperament.size || length(head - goal) < 1.3f * temperament.size) continue;
    float nearest = kWorldReach;
    for (const vec3 point : path)
      nearest = min(nearest, length(watch.at(kTrunkStations) * counted - point));
    stray = max(stray, nearest / temperament.size);
  }
  return stray;
}

const Registered kFlight(
    {.name = "flight", .kind = "dragon", .quick = 4, .full = 200}, [](Trial& trial) {
      Stage stage;
      stage.show(kindOf(trial.genome()), hatch(trial.genome(), Detail::Card));
      const Temperament& temperament = stage.creature().temperament;
      Watch watch(stage);
      const Watch posed = watch;

      const vec3 goal = turnAbout(kUp, radians(static_cast<float>(trial.below(360)))) * kForward *
                        (4.5f * temperament.size);
      const float stray = fly(stage, watch, goal);
      trial.expect(stray >= 0 && stray < 0.12f,
                   std::format("has a tail {:.2f} of its length off its head's path", stray));
      for (int step = 0; step < 2 * kStepsPerSecond; ++step) watch.step();
      const Footing footing = *stage.animator().footing();
      const float miss = length(level(footing.body - goal)) / temperament.size;
      trial.expect(!footing.isUnderWay && miss < 0.1f,
                   std::format("ends {:.2f} of its length from its goal", miss));

      std::vector<Attack> acts = temperament.attacks;
      acts.insert(acts.end(), {{Act::Yawn, 0}, {Act::Flinch, temperament.size}});
      for (const Attack& attack : acts) {
        Acting& acting = stage.animator().acting;
        acting.perform(attack.act, goal + vec3(0, temperament.quarryHeight, attack.reach));
        while (acting.isBusy()) watch.step();
      }
      trial.expect(watch.kink.angle < 50, "kinks " + watch.kink.story);
      trial.expect(watch.flip.angle < 35, "flips " + watch.flip.story);
      trial.expect(
          watch.wingRoom > 0.3f,
          std::format("puts a wing {:.2f} heads from the middle of its skull, and {:.2f} at rest",
                      watch.wingRoom, posed.wingRoom));
    });

}  // namespace
}  // namespace hatchery::sweep

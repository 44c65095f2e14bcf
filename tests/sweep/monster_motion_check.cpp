#include <algorithm>

#include "../native/monster/specimen.h"
#include "edits.h"

namespace hatchery::sweep {
namespace {

constexpr float kGoalDistance = 5;

std::string saying(const char* what, float amount) {
  return what + (": " + std::to_string(amount));
}

// Against a twin that is left alone, so that breathing counts for nothing.
void expectLocalDent(Trial& trial) {
  Specimen poked(trial.genome());
  Specimen twin(trial.genome());
  poked.run(0.5f);
  twin.run(0.5f);
  const uint32_t near = poked.flank(kLeft);
  const uint32_t far = poked.flank(-kLeft);
  const auto moved = [&](uint32_t i) {
    return length(poked.body().position(i) - twin.body().position(i));
  };
  (void)poked.world.poke(poked.body().position(near), -kLeft, 2);
  float dent = 0;
  float farSide = 0;
  poked.run(0.1f, [&] {
    twin.run(kStepSeconds);
    dent = max(dent, moved(near));
    farSide = max(farSide, moved(far));
  });
  trial.expect(dent >= 3 * farSide, saying("dents too little beside its far side", dent / farSide));
  poked.run(0.9f);
  trial.expect(poked.worstVolumeError() < 0.03f,
               saying("loses volume to a poke", poked.worstVolumeError()));
}

const Registered kStands({.name = "stands", .kind = "monster", .quick = 3, .full = 500},
                         [](Trial& trial) {
                           Specimen subject(trial.genome());
                           const size_t particles = subject.rest().positions.size();
                           trial.expect(particles >= 800 && particles <= 2000,
                                        "has " + std::to_string(particles) + " particles");
                           const vec3 start = subject.centre();
                           subject.run(10);
                           const vec3 drift = (subject.centre() - start) / subject.size();
                           trial.expect(subject.isStanding() && length(level(drift)) < 0.03f,
                                        saying("has wandered", length(level(drift))));
                           trial.expect(
                               drift.y > (subject.rig().layout().legs.empty() ? -0.12f : -0.04f),
                               saying("has sunk", drift.y));
                           trial.expect(subject.worstVolumeError() < 0.03f,
                                        saying("loses volume", subject.worstVolumeError()));
                         });

const Registered kDents({.name = "dents", .kind = "monster", .quick = 3, .full = 500},
                        expectLocalDent);

// Every other trial is on a layout with edits such as an artist might make.
const Registered kGetsUp(
    {.name = "gets-up", .kind = "monster", .quick = 2, .full = 200}, [](Trial& trial) {
      Genome genome = trial.genome();
      if (trial.number() % 2 == 1) editSome(trial, genome, 10, Value::Any);
      trial.about(genome);
      Specimen subject(genome);
      const float yaw = radians(static_cast<float>(trial.below(360)));
      const float tilt = radians(static_cast<float>(90 + trial.below(91)));
      subject.drop(placed(vec3(0), turnAbout(turnAbout(kUp, yaw) * kLeft, tilt)));
      subject.body().kick({3, 4, 0});
      subject.run(8);
      trial.expect(subject.isStanding(), "does not get up");
      trial.expect(invertedCount(subject.rest(), positionsOf(subject.body())) == 0,
                   "stays inverted");
    });

// Watches the feet, and not what the controller believes about them.
class FootWatch {
 public:
  explicit FootWatch(Specimen& subject)
      : subject_(subject), plants_(subject.rig().layout().legs.size()) {}

  void look() {
    const std::span<const Affine> pose = subject_.animator.pose(1);
    for (int i = 0; i < std::ssize(plants_); ++i) {
      const Leg& leg = subject_.rig().layout().legs[i];
      const float reach = length(leg.knee - leg.hip) + length(leg.ankle - leg.knee);
      const Affine& foot = pose[subject_.rig().nodes->legNode(i, LegBone::Foot)];
      const vec3 heel = foot.point(level(leg.ankle));
      sinking = max(sinking, -min(heel.y, foot.point(leg.toe).y) / reach);
      if (foot.point(leg.ankle).y > leg.ankle.y + 0.002f * reach) {
        plants_[i].reset();
        continue;
      }
      if (!plants_[i]) plants_[i] = heel;
      sliding = max(sliding, length(heel - *plants_[i]) / reach);
    }
  }

  // The worst so far, in leg lengths.
  float sliding = 0;
  float sinking = 0;

 private:
  Specimen& subject_;
  std::vector<std::optional<vec3>> plants_;
};

Genome withLegs(Trial& trial, int count) {
  Genome genome = trial.genome();
  setEdit(genome, geneIndex(*genome.table, "legs.count"), count);
  trial.about(genome);
  return genome;
}

const Registered kWalks(
    {.name = "walks", .kind = "monster", .quick = 4, .full = 200}, [](Trial& trial) {
      const int legs = trial.number() % 13;
      Specimen subject(withLegs(trial, legs));
      const vec3 goal =
          turnAbout(kUp, radians(static_cast<float>(trial.below(360)))) * kForward * kGoalDistance;
      subject.animator.setDrive(static_cast<Drive>(trial.number() % 3));
      subject.animator.walkTo({goal.x, goal.z});
      FootWatch feet(subject);
      subject.run(18, [&] { feet.look(); });
      float miss = 0;
      subject.run(
          2, [&] { miss = max(miss, length(level(subject.centre()) - goal) / subject.size()); });
      trial.expect(miss < 0.1f, saying("does not rest at its goal", miss));
      trial.expect(legs < 2 || feet.sliding < 0.02f, saying("slides a foot", feet.sliding));
      trial.expect(feet.sinking < 0.005f, saying("sinks a foot", feet.sinking));
    });

// Along a straight walk.
struct Track {
  float meanLead = 0;  // of the legs, over the middle of the way
  float backing = 0;   // of the legs, before the body sets off
  float brakingLead = 0;
  float overshoot = 0;
};

Track trackOf(const Genome& genome, Drive drive) {
  Specimen subject(genome);
  subject.animator.setDrive(drive);
  subject.animator.walkTo({0, kGoalDistance});
  const float start = subject.centre().z;
  Track track;
  float topSpeed = 0;
  subject.run(16, [&] {
    const Footing now = *subject.animator.footing();
    const float speed = subject.body().motion().velocity.z;
    const float lead = now.legs.z - now.body.z;
    topSpeed = max(topSpeed, speed);
    if (now.body.z < start + 0.05f) track.backing = max(track.backing, start - now.legs.z);
    if (now.body.z > 1 && now.body.z < 4) track.meanLead += lead * speed * kStepSeconds / 3;
    if (now.body.z > 3 && speed < 0.8f * topSpeed && speed > 0.2f * topSpeed)
      track.brakingLead += lead;
    track.overshoot = max(track.overshoot, now.body.z - kGoalDistance);
  });
  return track;
}

const Registered kDrives(
    {.name = "drives", .kind = "monster", .quick = 1, .full = 66}, [](Trial& trial) {
      const Genome genome = withLegs(trial, 2 + trial.number() % 11);
      trial.expect(trackOf(genome, Drive::Legs).meanLead > 0.01f, "has legs that do not lead");
      trial.expect(trackOf(genome, Drive::Body).meanLead < -0.01f, "has legs that do not trail");
      const Track track = trackOf(genome, Drive::Acceleration);
      trial.expect(track.backing > 0.01f, saying("does not step back first", track.backing));
      trial.expect(track.brakingLead > 0,
                   saying("does not brake with its legs ahead", track.brakingLead));
      trial.expect(track.overshoot > 0.01f, saying("does not overshoot", track.overshoot));
    });

}  // namespace
}  // namespace hatchery::sweep

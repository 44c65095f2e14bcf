#include "monster/animator.h"

#include <algorithm>

#include "base/vector.h"
#include "monster/overlays.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

// In 1/s.
constexpr float kWakingRate = 2;
constexpr float kWalkingRate = 5;
constexpr float kPeerRate = 4;

// In leg lengths.
constexpr float kFlinchCrouch = 0.1f;
constexpr float kBreathingBob = 0.012f;
constexpr float kBobRate = 0.4f;  // cycles a second, at a scale of 1 m

vec3 towards(const Viewpoint& viewpoint) {
  return yawPitchRoll(radians(viewpoint.yaw), radians(viewpoint.pitch)) * kForward;
}

Affine standingAt(vec2 place, float heading, const World& world) {
  const vec3 spot(place.x, kWorldReach, place.y);
  return placed({place.x, world.floorBelow(spot), place.y}, turnAbout(kUp, heading));
}

}  // namespace

MonsterAnimator::MonsterAnimator(const Creature& creature, const Arrival& arrival)
    : rig_(std::static_pointer_cast<const MonsterRig>(creature.anatomy)),
      world_(arrival.world),
      body_(world_.add(rig_->tissue.body, standingAt(arrival.place, arrival.heading, world_))),
      face_(rig_->layout().blocks[0].variation, rig_->nodes->scale,
            towards(creature.presentation.full)),
      posture_(*rig_),
      attacks_(*rig_, creature.temperament) {
  start(arrival.heading);
}

MonsterAnimator::~MonsterAnimator() { world_.remove(body_); }

void MonsterAnimator::start(float heading) {
  muscles_.emplace(*rig_, body_, turnAbout(kUp, heading));
  locomotion_.emplace(*rig_, body_, world_, heading);
  skinning_.emplace(*rig_, body_, world_, heading);
}

// The same body carries on as it was. A changed one stands where the earlier one was.
void MonsterAnimator::resume(const Animator& earlier) {
  const auto& other = static_cast<const MonsterAnimator&>(earlier);
  const Course& course = other.locomotion_->steering().course();
  const std::vector<vec3>& rest = rig_->tissue.body.positions;
  const bool isSame = rest == other.rig_->tissue.body.positions;
  const vec3 centre = turnAbout(kUp, course.heading) * centreOfMass(rig_->tissue.body, rest);
  const vec3 place = course.position - centre;
  const Affine standing = standingAt({place.x, place.z}, course.heading, world_);
  std::vector<vec3> positions;
  for (uint32_t i = 0; i < body_.size(); ++i) {
    positions.push_back(isSame ? other.body_.position(i) : standing.point(rest[i]));
  }
  body_.place(positions);
  start(course.heading);
  if (isSame) muscles_.emplace(*rig_, body_, other.muscles_->turn());
  locomotion_->steering().setGoal(other.locomotion_->steering().goal());
  if (isSame) body_.kick(other.body_.motion().velocity);
  world_.handOver(other.body_, body_);
  clock = other.clock;
  acting = other.acting;
  face_ = other.face_;
  isRoused_ = other.isRoused_;
  liveliness_ = other.liveliness_;
  peer_ = other.peer_;
}

void MonsterAnimator::step(const Surroundings& surroundings) {
  clock.tick();
  muscles_->sense(body_);
  const vec3 mouth = attacks_.mouth(body_);
  acting.step(attacks_.temperament(), body_.motion().centre, {&mouth, 1});
  isRoused_ |= body_.handling.touches > 0 || acting.isBusy();
  const bool isStill =
      (surroundings.prefersStillness && !isRoused_) || world_.settings.strength <= 0;
  approach(liveliness_, isStill ? 0.0f : 1.0f, kWakingRate);
  face_.step(stimulusFrom(surroundings), clock);
  approach(peer_, normalizeOr(face_.look().gaze, kForward), kPeerRate);

  const float bob = 1 + clock.wave(kBobRate / std::sqrt(rig_->nodes->scale), 0.5f);
  const float crouch = kFlinchCrouch * min(face_.flinch(), 1.5f) +
                       kBreathingBob * bob * liveliness_ + attacks_.crouch(acting.action());
  locomotion_->setTuck(attacks_.tuck(acting.action()));
  Support support = locomotion_->step(muscles_->turn(), crouch, clock);
  attacks_.hurl(acting.action(), locomotion_->isStanding(), muscles_->turn(), world_.settings,
                body_, support);
  approach(walking_, locomotion_->stepper().isStepping() ? 1.0f : 0.0f, kWalkingRate);
  muscles_->act(body_, posture_.pose(demeanour(), clock), support, world_.settings.strength);
  skinning_->step(locomotion_->stepper().feet());
}

Stimulus MonsterAnimator::stimulusFrom(const Surroundings& surroundings) const {
  const Layout& layout = rig_->layout();
  const vec3 eyes = eyesOf(layout) - layout.centreOfGravity;
  const auto fromEyes = [&](vec3 point) {
    return reversed(muscles_->turn()) * (point - body_.motion().centre) - eyes;
  };
  Stimulus stimulus{.handling = body_.handling,
                    .isInTrouble = !locomotion_->isStanding() && world_.settings.strength > 0,
                    .liveliness = liveliness_};
  stimulus.handling.point = fromEyes(body_.handling.point);
  if (surroundings.pointer && liveliness_ > 0) stimulus.interest = fromEyes(*surroundings.pointer);
  const std::optional<vec3> goal = locomotion_->steering().goal();
  if (goal && length(level(*goal - body_.motion().centre)) > 1.5f * locomotion_->pace().radius) {
    stimulus.interest = fromEyes(*goal + kUp * (0.6f * body_.motion().centre.y));
  }
  if (surroundings.lure) stimulus.interest = fromEyes(*surroundings.lure);
  stimulus.action = acting.action();
  return stimulus;
}

Demeanour MonsterAnimator::demeanour() const {
  return {.liveliness = liveliness_,
          .alarm = face_.alarm(),
          .flinch = face_.flinch(),
          .gaze = peer_,
          .turning = locomotion_->steering().course().turnRate / locomotion_->pace().turnRate,
          .walking = walking_,
          .gaitPhase = locomotion_->stepper().phase(),
          .action = acting.action()};
}

std::span<const Affine> MonsterAnimator::pose(float share) {
  const quat turn = twisted(muscles_->turn(), body_.motion().spin * (share * kStepSeconds));
  return skinning_->pose(share, turn, face_.look(share));
}

void MonsterAnimator::trace(Overlay overlay, std::vector<Line>& lines) const {
  traceMonster(overlay, *rig_, *skinning_, locomotion_->stepper().feet(), lines);
}

void MonsterAnimator::send(const Errand& errand) {
  isRoused_ = true;
  locomotion_->steering().send(errand);
}

void MonsterAnimator::setDrive(Drive drive) { locomotion_->steering().setDrive(drive); }

std::optional<Footing> MonsterAnimator::footing() const {
  const auto isDown = [&](uint32_t hip) { return body_.isTouching(hip + 2); };
  return Footing{body_.motion().centre, level(locomotion_->feetCentre()),
                 static_cast<int>(std::ranges::count_if(rig_->tissue.legs, isDown)),
                 locomotion_->steering().goal().has_value()};
}

std::unique_ptr<Animator> animateMonster(const Creature& creature, const Arrival& arrival) {
  return std::make_unique<MonsterAnimator>(creature, arrival);
}

}  // namespace hatchery

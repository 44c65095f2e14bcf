#include "dragon/animator.h"

#include "base/vector.h"
#include "dragon/footwork.h"
#include "dragon/manner.h"
#include "dragon/sinews.h"
#include "dragon/wingbeat.h"
#include "motion/easing.h"
#include "motion/glances.h"

namespace hatchery::dragon {
namespace {

constexpr float kWakingRate = 2;  // 1/s
constexpr float kGivingRate = 6;
constexpr float kBracedGive = 0.3f;
constexpr float kYawnEvery = 34;  // seconds
constexpr float kWidestGape = radians(46);
constexpr vec2 kFarthestLook{1.05f, 0.7f};  // radians
constexpr vec2 kFarthestGlance{0.4f, 0.25f};

void mixInto(Stance& stance, const Stance& from, const Stance& to, float share) {
  for (size_t joint = 0; joint < to.spine.turns.size(); ++joint)
    stance.spine.turns[joint] = blend(from.spine.turns[joint], to.spine.turns[joint], share);
  for (float WingPose::* part : {&WingPose::raise, &WingPose::sweep, &WingPose::fold,
                                 &WingPose::flare, &WingPose::beat, &WingPose::droop})
    stance.wings.*part = mix(from.wings.*part, to.wings.*part, share);
  for (float Stance::* part : {&Stance::gape, &Stance::chorus, &Stance::blink, &Stance::breath})
    stance.*part = mix(from.*part, to.*part, share);
  stance.glance = mix(from.glance, to.glance, share);
  stance.feet = to.feet;
  for (size_t foot = 0; foot < to.feet.size(); ++foot)
    stance.feet[foot].point = mix(from.feet[foot].point, to.feet[foot].point, share);
}

// All that carries over to a rebuilt dragon.
struct Mood {
  Journey journey;
  Wingbeat wingbeat;
  bool isRoused = false;
  int touches = 0;
  int pokes = 0;
  float liveliness = 0;
  float alarm = 0;
  float quietSeconds = 0;
  vec2 look{0};  // radians that the head is turned from where its body would have it
  vec2 lookSpeed{0};
  vec2 glance{0};
};

// Each step works out the stance that the dragon wants. What is drawn is what its soft body made
// of that.
class DragonAnimator final : public Animator {
 public:
  DragonAnimator(const Creature& creature, const Arrival& arrival)
      : owner_(creature.anatomy),
        anatomy_(static_cast<const DragonAnatomy&>(*owner_)),
        world_(arrival.world),
        mood_{{anatomy_, {arrival.place.x, 0, arrival.place.y}, arrival.heading}},
        sinews_(anatomy_, *creature.softBody, world_),
        footwork_(anatomy_),
        wanted_(anatomy_.posture),
        pose_(anatomy_.skeleton.size()) {
    start();
  }

  void step(const Surroundings& surroundings) override {
    const Handling& handling = sinews_.body().handling;
    clock.tick();
    mood_.isRoused |= handling.touches > 0 || acting.isBusy();
    const bool isStill =
        (surroundings.prefersStillness && !mood_.isRoused) || world_.settings.strength <= 0;
    approach(mood_.liveliness, isStill ? 0.0f : 1.0f, kWakingRate);
    react(handling, surroundings);
    mood_.journey.step(anatomy_, clock);
    std::array<vec3, kMostNecks> mouths;
    for (int neck = 0; neck < anatomy_.joints.necks(); ++neck) mouths[neck] = sinews_.mouth(neck);
    acting.step(anatomy_.temperament, middle(), std::span(mouths).first(anatomy_.joints.necks()));
    std::swap(before_, wanted_);
    compose(interestOf(handling, surroundings));
    sinews_.pull(wanted_, give_);
    raiseDust();
    hasStepped_ = true;
    // At speed the solver's damping would drag the body off its track, so less of that is shown.
    const bool isBraced =
        !handling.isHeld && (!mood_.journey.isResting() || acting.action().act <= Act::Stomp);
    const bool isAsleep = surroundings.prefersStillness && !mood_.isRoused;
    const bool isLimp = world_.settings.strength < 1;
    approach(give_, isLimp ? 1 : (isAsleep ? 0 : (isBraced ? kBracedGive : 1)), kGivingRate);
  }

  std::span<const Affine> pose(float share) override {
    if (give_ == 0) {
      poseJoints(anatomy_, anatomy_.posture, pose_);
      const Affine standing =
          placed(mood_.journey.place(), turnAbout(kUp, mood_.journey.heading()));
      for (Affine& joint : pose_) joint = standing * joint;
      return pose_;
    }
    mixInto(shown_, before_, wanted_, share);
    sinews_.bend(shown_, share, give_);
    footwork_.letGoOfStrained(shown_);
    poseJoints(anatomy_, shown_, pose_);
    return pose_;
  }

  void resume(const Animator& earlier) override {
    const auto& other = static_cast<const DragonAnimator&>(earlier);
    clock = other.clock;
    acting = other.acting;
    mood_ = other.mood_;
    give_ = other.give_;
    mood_.journey.step(anatomy_, clock);
    start();
    sinews_.takeOver(other.sinews_);
    hasStepped_ = true;
  }

  void send(const Errand& errand) override {
    mood_.isRoused = true;
    mood_.journey.send(anatomy_, errand);
  }

  [[nodiscard]] std::optional<Footing> footing() const override {
    int feetDown = 0;
    for (const Foothold& foot : wanted_.feet) feetDown += foot.planted == 1 ? 1 : 0;
    return Footing{middle(), level(middle()), feetDown, mood_.journey.isUnderWay()};
  }

  void trace(Overlay overlay, std::vector<Line>& lines) const override {
    if (overlay.show != Overlay::Show::Skeleton && overlay.show != Overlay::Show::Springs) return;
    const Skeleton& skeleton = anatomy_.skeleton;
    const auto at = [&](int joint) { return pose_[joint].point(skeleton[joint].position); };
    const int count = overlay.show == Overlay::Show::Springs ? anatomy_.joints.spineCount()
                                                             : anatomy_.joints.count();
    for (int joint = 1; joint < count; ++joint)
      lines.push_back({at(joint), at(skeleton[joint].parent), {1, 0.8f, 0.3f}});
  }

 private:
  void start() {
    compose(std::nullopt);
    shown_ = before_ = wanted_;
    sinews_.place(wanted_);
  }

  // At rest this is over the place that it was sent to, and on the move it is the shoulders.
  [[nodiscard]] vec3 middle() const {
    const Journey& journey = mood_.journey;
    const vec3 offset =
        turnAbout(kUp, journey.heading()) * level(anatomy_.makeup.posture.shoulders);
    return sinews_.body().position(0) - offset * (1 - journey.abroad());
  }

  // Pokes are answered in turn with its element, a snap and a mere flinch.
  void react(const Handling& handling, const Surroundings& surroundings) {
    const Temperament& temperament = anatomy_.temperament;
    const bool isPoked = handling.touches != mood_.touches && !handling.isHeld;
    const bool isIdle = !acting.isBusy() && !mood_.journey.isUnderWay() && !handling.isHeld;
    mood_.touches = handling.touches;
    mood_.quietSeconds = isIdle ? mood_.quietSeconds + kStepSeconds : 0;
    approach(mood_.alarm, handling.isHeld ? 1.0f : 0.0f,
             (handling.isHeld ? 6 : 3) * temperament.tempo);
    const float yawnAfter = kYawnEvery * (0.5f + unitDraw(anatomy_.variation, mood_.pokes));
    if (mood_.quietSeconds > yawnAfter && !surroundings.prefersStillness && !clock.isLooping())
      acting.perform(Act::Yawn, middle());
    if (!isPoked || (acting.isBusy() && acting.action().act != Act::Yawn)) return;

    acting.perform(Act::Flinch, handling.point);
    if (mood_.journey.isUnderWay()) return;
    const vec3 ahead = turnAbout(kUp, mood_.journey.curl().angles[0].x) * kForward;
    const vec3 culprit = surroundings.pointer.value_or(handling.point) - middle();
    const vec3 towards = normalizeOr(level(culprit), ahead);
    const vec3 stand = level(middle()) + kUp * (middle().y - anatomy_.makeup.posture.shoulders.y +
                                                temperament.quarryHeight);
    const int turn = mood_.pokes++ % 3;
    const Attack& element = temperament.attacks.back();
    if (turn == 0)
      acting.perform(element.act, stand + normalize(ahead + 0.15f * towards) * element.reach);
    const float snap = anatomy_.makeup.neckLength + anatomy_.makeup.snout.z;
    if (turn == 1)
      acting.perform(Act::Bite, sinews_.body().position(0) +
                                    normalize(ahead + 0.7f * towards + 0.35f * kUp) * snap);
  }

  [[nodiscard]] std::optional<vec3> interestOf(const Handling& handling,
                                               const Surroundings& surroundings) const {
    if (handling.isHeld || acting.action().act == Act::Flinch) return handling.point;
    if (surroundings.lure) return surroundings.lure;
    if (mood_.journey.isResting()) return surroundings.pointer;
    return std::nullopt;
  }

  // The eyes jump to it, and the head swings after them most of the way.
  void watch(std::optional<vec3> interest, const Curl& curl) {
    const float tempo = anatomy_.temperament.tempo;
    const int head = Joints::head(anatomy_.joints.necks() / 2);
    const vec2 facing = curl.angles[head];
    vec2 wanted = idleGlance(clock, 0.27f * tempo, anatomy_.variation) * 1.3f;
    if (interest) {
      wanted = bearingOf(*interest - before_.spine.points[head], curl.angles[0].x) - facing;
    }
    wanted *= mood_.liveliness * (1 - 0.6f * mood_.journey.abroad());
    const vec2 look = glm::clamp(wanted * vec2(0.66f, 1.15f), -kFarthestLook, kFarthestLook);
    const float rate = 6.5f * tempo;
    mood_.lookSpeed +=
        ((look - mood_.look) * square(rate) - mood_.lookSpeed * (1.6f * rate)) * kStepSeconds;
    mood_.look += mood_.lookSpeed * kStepSeconds;
    const vec2 glance = glm::clamp(wanted - mood_.look, -kFarthestGlance, kFarthestGlance);
    approach(mood_.glance, glance * (1 - acting.action().effort()), 22);
  }

  // The push of the wings and legs: a crouch before a leap, a bob with each beat or stride, a flare
  // to brake and a sag on landing.
  void addEffort(Curl& curl) const {
    const Makeup& makeup = anatomy_.makeup;
    const Journey& journey = mood_.journey;
    curl.shoulders.y += 0.022f * makeup.legLength * footwork_.bob() * min(journey.haste(), 1);
    if (makeup.travel != Travel::Flies) return;
    const float aloft = anatomy_.isAirborne ? 1 : journey.abroad();
    const float sag = bump(0.9f * kGatherSeconds, 0.9f * kGatherSeconds, journey.sinceLeaving()) +
                      bump(0.16f, 0.42f, journey.sinceStopping());
    curl.shoulders.y += 0.045f * makeup.wingReach * aloft * mood_.wingbeat.heave(0.12f) -
                        0.26f * makeup.legLength * sag;
    for (int joint = 0; joint < anatomy_.joints.spineCount(); ++joint) {
      // The neck undoes the bob, and the tail passes it on.
      const float along = anatomy_.skeleton[joint].position.z / makeup.neckLength;
      curl.angles[joint].y +=
          aloft * (along > 0
                       ? -0.13f * bump(0.45f, 0.55f, along) * mood_.wingbeat.heave(0.12f)
                       : (0.04f - 0.035f * along) * mood_.wingbeat.heave(-0.1f - 0.22f * along));
    }
    if (!makeup.threads)
      addRearing(anatomy_, 0.5f * bump(-0.55f, 0.6f, journey.sinceStopping()), curl);
  }

  void compose(std::optional<vec3> interest) {
    const Stance& posture = anatomy_.posture;
    const Journey& journey = mood_.journey;
    const Action& action = acting.action();
    const float lively = mood_.liveliness;
    const float flourish = action.act == Act::Flinch ? 0 : action.effort();
    wanted_.wings = mood_.wingbeat.step(anatomy_, journey, clock, lively, mood_.alarm, flourish);
    wanted_.wings.fold = min(wanted_.wings.fold + 0.4f * action.strikeOf(Act::Flinch), 0.75f);

    Curl curl = journey.curl();
    if (hasStepped_) watch(interest, curl);
    addIdling(anatomy_, clock, lively * (1 - 0.8f * journey.abroad()), curl);
    addEffort(curl);
    addLook(anatomy_, mood_.look, curl);
    addAction(anatomy_, action, curl);
    traceSpine(anatomy_, curl, 1 - journey.abroad(), wanted_.spine);
    footfalls_ = footwork_.step(journey, clock, world_, wanted_);
    addThrust(anatomy_, action, wanted_.spine);

    // A roar that is held for ever is a grimace, so at rest the jaw slowly shuts and opens again.
    const float tempo = anatomy_.temperament.tempo;
    const float breath = lively * clock.wave(0.3f * tempo);
    const float ease = lively * smoothstep(-0.7f, 0.1f, clock.wave(0.07f * tempo));
    const float resting = posture.gape * (1 - 0.75f * ease) + 0.02f * (lively + breath);
    const float jaw = clamp(action.jaw + 0.75f * mood_.alarm * (1 - action.effort()), -1, 1);
    wanted_.gape = mix(resting, jaw > 0 ? kWidestGape : 0, std::abs(jaw));
    wanted_.chorus = action.act < Act::Flinch ? action.effort() : 0;
    wanted_.blink = max(lively * idleBlink(clock, anatomy_.variation),
                        0.9f * (action.strikeOf(Act::Yawn) + action.strikeOf(Act::Flinch)));
    wanted_.glance = posture.glance * (1 - lively) + mood_.glance;
    wanted_.breath = breath + 3.5f * action.windUpOf(Act::Breath);
  }

  // Under its feet as it runs, and in a ring under a hard beat near the ground.
  void raiseDust() {
    const Makeup& makeup = anatomy_.makeup;
    const float tempo = anatomy_.temperament.tempo;
    const vec3 shoulders = wanted_.spine.points[0];
    if (mood_.wingbeat.hasJustFanned() && !mood_.journey.isResting() &&
        shoulders.y < 0.9f * makeup.wingReach)
      acting.spray.addShock(shoulders, 1.1f * makeup.wingReach, 1.1f / tempo);
    if (footfalls_ == 0 || mood_.journey.abroad() < 0.5f) return;
    const float leg = makeup.legLength;
    for (const Foothold& foot : wanted_.feet) {
      if (foot.planted == 0) continue;
      acting.spray.add(
          {Matter::Dust, Silhouette::Billow, 1, 0.8f / tempo, 0.1f * leg, 3, 0.5f * leg, 2, leg},
          level(foot.point));
    }
  }

  std::shared_ptr<const Anatomy> owner_;
  const DragonAnatomy& anatomy_;
  World& world_;
  Mood mood_;
  Sinews sinews_;
  Footwork footwork_;
  Stance wanted_;
  Stance before_;
  Stance shown_;
  std::vector<Affine> pose_;
  int footfalls_ = 0;
  float give_ = 0;  // how far the soft body shows; 0 holds the posture exactly
  bool hasStepped_ = false;
};

}  // namespace

std::unique_ptr<Animator> animateDragon(const Creature& creature, const Arrival& arrival) {
  return std::make_unique<DragonAnimator>(creature, arrival);
}

}  // namespace hatchery::dragon

#include "dragon/journey.h"

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

// In sizes.
constexpr float kLongestShuffle = 0.2f;
constexpr float kThreadingMouth = 0.1f;  // how far up the tail the way into a posture starts
constexpr float kThreadingBlend = 0.26f;
constexpr float kBrakingWay = 0.6f;
constexpr float kLongestLap = 1.4f;  // a flyer sent no farther than this takes a lap on the way

// In seconds at its own tempo.
constexpr float kUnfurlSeconds = 1;
constexpr float kLapSeconds = 1.7f;  // for which it heads out
constexpr float kTailLag = 0.75f;

constexpr float kCheckingRate = 24;  // 1/s, at which it slows for a bend

// Where on its body a joint is, in metres ahead of the shoulders.
float aheadOf(const DragonAnatomy& anatomy, int joint) {
  return anatomy.skeleton[joint].position.z;
}

// One of the values that the joints have, at `ahead` of the shoulders on the way to one head.
vec3 valueAt(const Makeup& makeup, const vec3* values, float ahead, int neck = 0) {
  const float station = clamp(ahead > 0 ? ahead / makeup.neckLength * kNeckStations
                                        : ahead / makeup.backLength * kTrunkStations,
                              -kTrunkStations, kNeckStations - 0.0001f);
  const auto below = static_cast<int>(std::floor(station));
  return mix(values[Joints::spine(below, neck)], values[Joints::spine(below + 1, neck)],
             fract(station));
}

int neckOf(int joint) {
  return joint > kTrunkStations ? (joint - kTrunkStations - 1) / kNeckStations : 0;
}

// The part of the body that the head aims for as it comes in.
float entryOf(const DragonAnatomy& anatomy) {
  const Makeup& makeup = anatomy.makeup;
  return makeup.threads ? kThreadingMouth * anatomy.temperament.size - makeup.backLength
                        : makeup.neckLength;
}

float topSpeedOf(const DragonAnatomy& anatomy) {
  return anatomy.temperament.speed * meanderOf(anatomy.makeup.travel);
}

// The share of its top speed at which it can slide through the sharpest bend in its body without
// cracking its tail like a whip.
float safeHasteOf(const DragonAnatomy& anatomy, const Curl& curl) {
  constexpr float kFastestTurn = 14;  // radians a second
  if (anatomy.makeup.travel == Travel::Runs) return 1;
  float sharpest = 0;  // radians a metre
  for (int joint = 1; joint <= kTrunkStations; ++joint) {
    const vec2 bend = curl.angles[joint] - curl.angles[joint - 1];
    sharpest = max(sharpest, length(bend) / anatomy.lengths[joint]);
  }
  return kFastestTurn / max(sharpest * topSpeedOf(anatomy), kFastestTurn);
}

float wholeTurns(float angle) { return angle - wrapped(angle); }

}  // namespace

float undulationRateOf(const DragonAnatomy& anatomy) {
  const float wavelength = anatomy.makeup.travel == Travel::Slithers ? 0.5f : 0.68f;  // sizes
  return topSpeedOf(anatomy) / (anatomy.temperament.size * wavelength);
}

Journey::Journey(const DragonAnatomy& anatomy, vec3 place, float heading)
    : place_(place),
      heading_(heading),
      usualHeading_(heading),
      errand_{place},
      goalHeading_(heading) {
  shuffle(anatomy);
}

bool Journey::isUnderWay() const {
  constexpr float kStill = 0.04f;
  if (leg_ == Leg::Landing) return sinceStopping_ < 0.3f || errand_.goal != place_;
  return leg_ == Leg::Travelling || haste_ > kStill ||
         std::abs(wrapped(goalHeading_ - heading_)) > 3 * kStill;
}

// With nothing to face, it comes back to the heading that shows it best.
void Journey::send(const DragonAnatomy& anatomy, const Errand& errand) {
  const Makeup& makeup = anatomy.makeup;
  errand_ = errand;
  errand_.goal.y = 0;
  goalHeading_ = errand.facing ? headingOf(*errand.facing - errand.goal) : usualHeading_;
  const bool isCoiled = makeup.legLength == 0 && !anatomy.isAirborne;
  const float way = length(errand_.goal - place_) / anatomy.temperament.size;
  const bool isNear = way < (isCoiled ? 0.3f : 1) * kLongestShuffle &&
                      (!isCoiled || std::abs(wrapped(goalHeading_ - heading_)) < 1);
  if (leg_ != Leg::Travelling && isNear && !errand.isPassing) {
    if (leg_ == Leg::Resting) haste_ = 1;
    return;
  }
  isOnLap_ = leg_ == Leg::Resting && makeup.travel == Travel::Flies && !errand.facing &&
             !errand.isPassing && way < kLongestLap;
  if (leg_ != Leg::Travelling) setOut(anatomy);

  // A coil is entered the way that it winds. Otherwise it turns in from the side that it is on.
  const Gate entrance = gate(anatomy);
  const float winding = makeup.posture.angles[0].x - makeup.posture.angles[kTrunkStations].x;
  const float aside = dot(pilot_.head() - entrance.point, turnAbout(kUp, entrance.heading) * kLeft);
  side_ = (makeup.threads && std::abs(winding) > kTau ? winding : aside) < 0 ? -1 : 1;
}

void Journey::setOut(const DragonAnatomy& anatomy) {
  const vec3 wound{wholeTurns(curl_.angles[0].x), wholeTurns(curl_.angles[0].y), 0};
  for (vec3& angles : curl_.angles) angles -= wound;
  pilot_.start(anatomy, curl_);
  if (leg_ == Leg::Resting) haste_ = 0;
  leg_ = Leg::Travelling;
  abroadAtFirst_ = abroad_;
  sinceLeaving_ = 0;
  sinceStopping_ = -kLongAgo;
  drift_ = vec3(0);
  turnRate_ = 0;
}

Gate Journey::gate(const DragonAnatomy& anatomy) const {
  const Makeup& makeup = anatomy.makeup;
  if (errand_.isPassing) return {errand_.goal + kUp * makeup.posture.shoulders.y};
  const float entry = entryOf(anatomy);
  Gate gate{makeup.posture.shoulders + kForward * entry, goalHeading_, side_};
  if (makeup.threads) {
    gate.point = valueAt(makeup, anatomy.posture.spine.points.data(), entry);
    gate.heading += valueAt(makeup, makeup.posture.angles.data(), entry).x;
  }
  gate.point = errand_.goal + turnAbout(kUp, goalHeading_) * gate.point;
  // An undulation must clear the ground.
  if (makeup.travel == Travel::Swims)
    gate.point.y = max(gate.point.y, 0.1f * anatomy.temperament.size);
  return gate;
}

// The track, and how the body is carried along it.
vec3 Journey::onTrack(const DragonAnatomy& anatomy, int joint) const {
  const Makeup& makeup = anatomy.makeup;
  const float ahead = aheadOf(anatomy, joint);
  const float up = ahead / makeup.neckLength;
  const float posed = makeup.posture.angles[joint].y;
  vec3 angles = pilot_.anglesAt(ahead);
  if (makeup.travel == Travel::Runs) {
    const float tail = smoothstep(-makeup.trunkLength, -1.6f * makeup.trunkLength, ahead);
    angles.y = mix(posed, 0.1f, 0.55f * smoothstep(-0.2f, 0.4f, up)) * (1 - tail) - 0.05f * tail;
  } else if (joint > kTrunkStations) {
    const bool isFlying = makeup.travel == Travel::Flies;
    const float arch = makeup.travel == Travel::Slithers ? 1.15f : (isFlying ? 0.42f : 0);
    // The head holds its course while the neck takes up the undulation.
    angles = mix(angles, pilot_.course(), 0.55f * smoothstep(0.4f, 1, up));
    angles.y += arch * bump(0.5f, 0.55f, up) - 0.1f * smoothstep(0.6f, 1, up);
  }
  if (joint > kTrunkStations) {
    const float fromMiddle = shareOf(anatomy.joints.necks() - 1 - 2 * neckOf(joint), 2);
    angles.x += fromMiddle * mix(0.75f, 0.1f, smoothstep(0.2f, 0.9f, up));
    // The middle neck rides above the others, so that from the side each head shows.
    const float tier = static_cast<float>(neckOf(joint) % 2) - 0.45f;
    if (anatomy.joints.necks() > 1) angles.y += 0.75f * tier * bump(0.45f, 0.5f, up);
  }
  return angles;
}

void Journey::step(const DragonAnatomy& anatomy, const Clock& clock) {
  const float seconds = kStepSeconds * anatomy.temperament.tempo;
  if (leg_ == Leg::Resting) {
    shuffle(anatomy);
  } else {
    travel(anatomy, clock);
  }
  sinceLeaving_ = min(sinceLeaving_ + seconds, kLongAgo);
  if (leg_ == Leg::Resting) sinceStopping_ = min(sinceStopping_ + seconds, kLongAgo);
}

// The head leads a turn on the spot, and the tail comes round last.
void Journey::shuffle(const DragonAnatomy& anatomy) {
  const Makeup& makeup = anatomy.makeup;
  const float tempo = anatomy.temperament.tempo;
  const float size = anatomy.temperament.size;
  const float speed = 0.17f * size * tempo;
  approach(drift_, limited((errand_.goal - place_) * (2 * tempo), speed), 7 * tempo);
  approach(turnRate_, clamp(2.4f * wrapped(goalHeading_ - heading_), -1.4f, 1.4f) * tempo,
           7 * tempo);
  place_ += drift_ * kStepSeconds;
  heading_ += turnRate_ * kStepSeconds;
  haste_ = length(errand_.goal - place_) / size * 2;

  const float lead = turnRate_ / tempo;
  curl_.shoulders = place_ + turnAbout(kUp, heading_) * makeup.posture.shoulders;
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const float ahead = aheadOf(anatomy, joint);
    const float lag = ahead > 0 ? 0.4f * ahead / makeup.neckLength
                                : -0.6f * ramp(makeup.trunkLength, makeup.backLength, -ahead);
    curl_.angles[joint] = makeup.posture.angles[joint] + kLeft * (heading_ + lead * lag);
  }
}

void Journey::travel(const DragonAnatomy& anatomy, const Clock& clock) {
  const Makeup& makeup = anatomy.makeup;
  const Temperament& temperament = anatomy.temperament;
  const float size = temperament.size;
  const float topSpeed = topSpeedOf(anatomy);
  const float wavelength = topSpeed / clock.rounded(undulationRateOf(anatomy));
  const bool isLeaping = makeup.travel == Travel::Flies && makeup.legLength > 0;
  const float safeHaste = safeHasteOf(anatomy, curl_);
  if (sinceLeaving_ > (isLeaping ? kGatherSeconds : 0.1f))
    approach(haste_, errand_.haste, (isLeaping ? 3.6f : 2.4f) * temperament.tempo);
  if (haste_ > safeHaste) approach(haste_, safeHaste, kCheckingRate);
  if (leg_ == Leg::Landing) haste_ = min(haste_, std::sqrt(toGo_ / (kBrakingWay * size)));
  const float stride = haste_ * topSpeed * kStepSeconds;
  Gate aim = gate(anatomy);
  // Once it is landing, the track runs straight on through the gate.
  if (leg_ == Leg::Landing)
    aim = {aim.point + turnAbout(kUp, aim.heading) * kForward * size - kUp * (0.3f * size)};
  isOnLap_ &= sinceLeaving_ < kLapSeconds;
  if (isOnLap_) aim = {place_ + turnAbout(kUp, heading_) * vec3(0.7f * side_, 0.2f, 1.8f) * size};
  pilot_.advance(anatomy, stride, aim, wavelength);

  const float furled = smoothstep(kUnfurlSeconds, 0, sinceLeaving_);
  vec3 shoulders = pilot_.shoulders();
  if (makeup.travel == Travel::Slithers) shoulders.y = anatomy.radii[0];
  if (makeup.travel == Travel::Runs)
    shoulders.y = makeup.posture.shoulders.y - 0.08f * makeup.legLength;
  if (sinceLeaving_ == 0) leftOver_.shoulders = curl_.shoulders - shoulders;
  curl_.shoulders = shoulders + leftOver_.shoulders * furled;
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const vec3 angles = onTrack(anatomy, joint);
    if (sinceLeaving_ == 0) leftOver_.angles[joint] = curl_.angles[joint] - angles;
    curl_.angles[joint] = angles + leftOver_.angles[joint] * furled;
  }
  abroad_ = mix(1.0f, abroadAtFirst_, furled);

  if (leg_ == Leg::Landing) {
    toGo_ = max(0, toGo_ - stride);
    settle(anatomy);
  } else if (!errand_.isPassing && !isOnLap_) {
    // It grows less particular the longer it has been trying.
    const float near = makeup.threads ? 0.15f : max(0.1f, kBrakingWay * square(haste_));
    if (pilot_.toGate() < size * near * max(1, sinceLeaving_ / 8))
      beginLanding(anatomy, max(pilot_.toGate(), size * near));
  }
}

// `way` is how far the head still has to go. Even one that is there already needs some, to slow in.
void Journey::beginLanding(const DragonAnatomy& anatomy, float way) {
  const Makeup& makeup = anatomy.makeup;
  const float entry = entryOf(anatomy);
  leg_ = Leg::Landing;
  toGo_ = way + makeup.neckLength - entry;
  place_ = errand_.goal;
  heading_ = goalHeading_;
  const vec3 posed = valueAt(makeup, makeup.posture.angles.data(), makeup.threads ? entry : 0);
  turns_ = {wholeTurns(pilot_.course().x - posed.x - heading_),
            makeup.threads ? wholeTurns(-posed.y) : 0, 0};
}

// Each joint takes the angles that the posture has where that joint now is.
void Journey::settle(const DragonAnatomy& anatomy) {
  const Makeup& makeup = anatomy.makeup;
  const float size = anatomy.temperament.size;
  const float tempo = anatomy.temperament.tempo;
  const float braking = 2 * kBrakingWay * size / topSpeedOf(anatomy) * tempo;
  const float share = toGo_ / (kBrakingWay * size);
  const float pace = errand_.haste;
  const float left =
      braking * (share < square(pace) ? std::sqrt(share) : (share / pace + pace) / 2);
  const bool isFirst = sinceStopping_ == -kLongAgo;
  sinceStopping_ = toGo_ > 0 ? -left : max(sinceStopping_, 0) + kStepSeconds * tempo;
  if (isFirst) landingStart_ = max(sinceStopping_, -1.3f) - 0.01f;

  const float back = makeup.threads ? toGo_ : 0;
  const float entry = entryOf(anatomy);
  const auto threaded = [&](float along) {
    return makeup.threads ? smoothstep(-0.5f, 0.5f, (along - entry) / (kThreadingBlend * size)) : 0;
  };
  const auto settled = [&](float lag) {
    return smoothstep(mix(landingStart_, 0.0f, lag), lag * kTailLag + 0.05f, sinceStopping_);
  };
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const float ahead = aheadOf(anatomy, joint);
    const float tailward = 0.9f * ramp(0.7f * makeup.trunkLength, makeup.backLength, -ahead);
    vec3 posed = valueAt(makeup, makeup.posture.angles.data(), ahead - back, neckOf(joint));
    posed += turns_ + kLeft * heading_;
    if (makeup.threads && ahead > 0) {
      // Several necks keep apart on their way through.
      const float apart = shareOf(anatomy.joints.necks() - 1 - 2 * neckOf(joint), 2);
      posed.x += apart * 0.6f * bump(0.3f, 0.7f, ahead / makeup.neckLength) *
                 saturate(back / makeup.neckLength);
    }
    const float weight = 1 - (1 - threaded(ahead - back)) * (1 - settled(tailward));
    curl_.angles[joint] = mix(curl_.angles[joint], posed, weight);
  }

  const quat facing = turnAbout(kUp, heading_);
  vec3 due = place_ + facing * valueAt(makeup, anatomy.posture.spine.points.data(), -back);
  if (!makeup.threads) due -= turnOf(pilot_.anglesAt(0)) * kForward * toGo_;
  const float arrived = max(settled(0), threaded(-back - 0.1f * size));
  curl_.shoulders = mix(curl_.shoulders, due, arrived);
  abroad_ *= 1 - settled(0);
  if (sinceStopping_ > kTailLag) leg_ = Leg::Resting;
}

}  // namespace hatchery::dragon

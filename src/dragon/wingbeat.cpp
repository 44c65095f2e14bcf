#include "dragon/wingbeat.h"

#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

constexpr float kBeatRate =
    1.05f;  // cycles a second, at a tempo of 1, for wings of the usual reach
constexpr float kUsualReach = 0.4f;  // sizes
constexpr float kDownstroke = 0.55f;
constexpr float kStroke = radians(42);  // either way
constexpr WingPose kSoaring{.raise = radians(12), .sweep = -0.05f};

// The phase as it would be if both strokes took equally long.
float evened(float phase) {
  return phase - (kDownstroke - 0.5f) * square(portable::sin(kPi * phase));
}

}  // namespace

float beatRateOf(const DragonAnatomy& anatomy) {
  const Temperament& temperament = anatomy.temperament;
  return kBeatRate * temperament.tempo *
         std::sqrt(kUsualReach * temperament.size / anatomy.makeup.wingReach);
}

float Wingbeat::heave(float lag) const { return -effort_ * portable::cos(kTau * (phase_ - lag)); }

WingPose Wingbeat::step(const DragonAnatomy& anatomy, const Journey& journey, const Clock& clock,
                        float liveliness, float alarm, float flourish) {
  const Makeup& makeup = anatomy.makeup;
  if (makeup.wingReach == 0) return {};
  const float tempo = anatomy.temperament.tempo;
  const float rate = beatRateOf(anatomy);
  const float clockPhase = clock.cycle(rate).phase;
  // Wings that were still start so that their first downstroke falls on the leap.
  if (effort_ < 0.05f && !anatomy.isAirborne) offset_ = -clockPhase - kGatherSeconds * rate / tempo;
  const float before = phase_;
  phase_ = fract(clockPhase + offset_);

  // It works to climb and to brake, and glides on the way down.
  const float abroad = journey.abroad();
  const float climb = journey.curl().angles[0].y;
  const float braking = bump(-0.45f, 0.75f, journey.sinceStopping());
  const float cruising = max(mix(0.12f, 1.0f, smoothstep(-0.3f, 0.05f, climb)), braking);
  const float hovering = anatomy.isAirborne ? 0.6f * liveliness : 0;
  const bool isFlying = !journey.isResting() && journey.sinceStopping() < -0.1f;
  approach(effort_, max(isFlying ? cruising : hovering, 0.7f * alarm), 5 * tempo);
  approach(spread_, max(isFlying ? 1 : 0, 0.6f * alarm), 3.5f * tempo);
  hasJustFanned_ = effort_ > 0.6f && before < 0.4f && phase_ >= 0.4f;

  const WingPose& posed = anatomy.posture.wings;
  const float angle = kTau * evened(phase_);
  const float rising = square(max(0, -portable::sin(angle - 0.25f)));
  const float breath = liveliness * clock.wave(0.3f * tempo, 0.1f);
  const float out = anatomy.isAirborne ? abroad : spread_;
  WingPose wing{mix(posed.raise, kSoaring.raise, out), mix(posed.sweep, kSoaring.sweep, out),
                posed.fold * (1 - spread_) * (1 - flourish), mix(posed.flare, kSoaring.flare, out)};
  // A stroke never goes over the top, or so low that the tips would hit the ground.
  const float room = portable::asin(journey.curl().shoulders.y / makeup.wingReach);
  const float top = min(kStroke * effort_, max(radians(62) - wing.raise, 0.1f * effort_));
  const float bottom = max(top - 2 * kStroke * effort_, min(0.25f - room - wing.raise, top));
  wing.beat = mix(bottom, top, 0.5f + 0.5f * portable::cos(angle)) +
              0.035f * breath * (1 - effort_) - 0.12f * flourish;
  wing.droop = effort_ * (0.08f - 0.5f * portable::sin(angle - 0.3f)) - 0.25f * flourish +
               0.05f * liveliness * clock.wave(0.3f * tempo, 0.3f);
  wing.fold = min(wing.fold + 0.45f * effort_ * rising - 0.02f * breath, 0.75f);
  wing.sweep += 0.12f * effort_ * portable::cos(angle - 0.4f) - 0.15f * flourish;
  wing.flare += 0.2f * flourish - 0.16f * effort_ * portable::sin(angle);
  return wing;
}

}  // namespace hatchery::dragon

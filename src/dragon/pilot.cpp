#include "dragon/pilot.h"

#include <algorithm>

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

struct Agility {
  float radius;  // of its usual turn, in sizes
  float climb;   // how far above its gate it cruises, in sizes
  float bank;    // radians, in that turn
  vec2 wave;     // radians of yaw and of pitch
};

// In the order of Travel.
constexpr std::array<Agility, 4> kAgilities{{{0.33f, 0.4f, 0.62f, {0, 0.1f}},
                                             {0.22f, 0.2f, 0.45f, {0.16f, 0.72f}},
                                             {0.17f, 0, 0, {0.85f, 0}},
                                             {0.24f, 0, 0.1f, {0, 0}}}};

const Agility& agilityOf(Travel travel) { return kAgilities[static_cast<int>(travel)]; }

}  // namespace

// The mean of the cosine of a sine wave, to second order.
float meanderOf(Travel travel) {
  const vec2 wave = agilityOf(travel).wave;
  return 1 / (1 - dot(wave, wave) / 4);
}

void Pilot::start(const DragonAnatomy& anatomy, const Curl& body) {
  const Makeup& makeup = anatomy.makeup;
  *this = {};
  spacing_ = (makeup.neckLength + makeup.backLength) / kSamplesPerBody;
  for (int sample = 0; sample < kSamples; ++sample) {
    const float station = saturate(static_cast<float>(sample) * spacing_ / makeup.backLength) *
                          (kTrunkStations - 0.001f);
    const auto joint = static_cast<int>(station);
    track_[sample] = mix(body.angles[joint], body.angles[joint + 1], fract(station));
    if (makeup.travel >= Travel::Slithers) track_[sample] *= vec3(1, 0, 0);
  }
  shoulders_ = head_ = body.shoulders;
  course_ = track_[0];
}

vec3 Pilot::anglesAt(float ahead) const {
  const float place = clamp((lead_ - ahead) / spacing_, 0, kSamples - 1.001f);
  const auto sample = static_cast<int>(place);
  return mix(track_[sample], track_[sample + 1], fract(place));
}

void Pilot::advance(const DragonAnatomy& anatomy, float distance, const Gate& gate,
                    float wavelength) {
  lead_ -= distance;
  while (lead_ < anatomy.makeup.neckLength) extend(anatomy, gate, wavelength);
  shoulders_ += turnOf(anglesAt(-distance / 2)) * kForward * distance;
}

// Joins, along a tangent, the circle that runs through the gate. From inside it, spirals out.
float Pilot::headingFor(const Gate& gate, float radius) {
  const vec3 straight = level(gate.point - head_);
  const float direct = headingOf(straight);
  toGate_ = length(straight);
  const float askew = std::abs(wrapped(direct - gate.heading));
  constexpr float kNearlyAhead = 0.75f;  // radians that a landing can make up
  if (gate.side == 0 || (askew < kNearlyAhead && std::abs(wrapped(direct - course_.x)) < 1))
    return direct + wrapped(direct - gate.heading) * 0.6f * std::abs(gate.side);

  const vec3 toCentre = straight + turnAbout(kUp, gate.heading) * kLeft * (gate.side * radius);
  const float out = length(toCentre) / radius;
  const float heading =
      headingOf(toCentre) - gate.side * (out > 1 ? portable::asin(1 / out) : kPi * (1 - out / 2));
  const float arc = kTau * fract(gate.side * (gate.heading - heading) / kTau);
  toGate_ = max(toGate_, radius * (std::sqrt(max(out * out - 1, 0)) + arc +
                                   square(max(0, std::abs(wrapped(heading - course_.x)) - 0.6f))));
  return heading;
}

void Pilot::extend(const DragonAnatomy& anatomy, const Gate& gate, float wavelength) {
  constexpr float kTightest = 1.35f;  // of its usual turn
  constexpr float kSteepest = 0.62f;  // radians
  const Agility& agility = agilityOf(anatomy.makeup.travel);
  const float size = anatomy.temperament.size;
  const float radius = agility.radius * size;
  const float stride = spacing_ / radius;

  float turn = wrapped(headingFor(gate, radius) - course_.x);
  // Dead astern, it keeps on round the way that it has begun.
  if (std::abs(turn) > 2.6f && bend_.x * turn < 0) turn = -turn;
  const float height = gate.point.y + min(agility.climb * size, 0.42f * toGate_ - 0.05f * size);
  const float cruising = gate.side == 0 ? gate.point.y + agility.climb * size : height;
  const float slope = clamp((cruising - head_.y) / (0.3f * size), -kSteepest, kSteepest);
  const float nod = agility.climb > 0 ? slope - course_.y : 0;
  const vec2 wanted{clamp(3 * turn, -kTightest, kTightest), clamp(3.2f * nod, -2.6f, 2.6f)};
  bend_ = mix(bend_, wanted, saturate(7 * stride));
  course_ += vec3(bend_ * stride, (-agility.bank * bend_.x - course_.z) * saturate(2.5f * stride));

  laid_ += spacing_;
  wave_ = fract(wave_ + spacing_ / wavelength);
  const float swell = smoothstep(0, 0.3f * size, laid_) *
                      (gate.side == 0 ? 1 : mix(0.4f, 1.0f, ramp(0, 0.5f * size, toGate_)));
  const vec3 angles = course_ + vec3(agility.wave * (swell * portable::sin(kTau * wave_)), 0);
  head_ += turnOf((angles + track_[0]) / 2.0f) * kForward * spacing_;
  std::shift_right(track_.begin(), track_.end(), 1);
  track_[0] = angles;
  lead_ += spacing_;
}

}  // namespace hatchery::dragon

#include "motion/acting.h"

#include <array>
#include <utility>

#include "base/vector.h"
#include "physics/world.h"

namespace hatchery {
namespace {

// Seconds, at a tempo of 1.
struct Timing {
  float windUp;
  float rise;
  float hold;
  float recovery;
};

// In the order of Act.
constexpr std::array<Timing, 7> kTimings{{{0.42f, 0.16f, 0.14f, 0.55f},
                                          {0.6f, 0.3f, 0.16f, 0.8f},
                                          {0.75f, 0.18f, 0.3f, 0.7f},
                                          {0.55f, 0.13f, 0.25f, 0.7f},
                                          {0.62f, 0.2f, 1.7f, 0.7f},
                                          {0.01f, 0.1f, 0.06f, 0.42f},
                                          {0.01f, 1.2f, 0.8f, 0.8f}}};

// What a breath of each matter is made of, beside its billows. Lifts are in jets a second squared.
struct Jet {
  float lift;
  Silhouette debris;
  float debrisRadius;  // of the jet's length
  float debrisLift;
};

// In the order of Matter.
constexpr std::array<Jet, 5> kJets{{{1.1f, Silhouette::Shard, 0.005f, 0.6f},
                                    {-0.25f, Silhouette::Shard, 0.016f, -0.5f},
                                    {-0.1f, Silhouette::Drop, 0.012f, -2},
                                    {0, Silhouette::Shard, 0.005f, -1},
                                    {-0.3f, Silhouette::Drop, 0.014f, -2}}};

constexpr float kHitWithin = 0.09f;  // sizes

}  // namespace

float Acting::seconds(Act act, const Temperament& temperament) {
  const Timing& timing = kTimings[static_cast<int>(act)];
  return (timing.windUp + timing.rise + timing.hold + timing.recovery) / temperament.tempo;
}

void Acting::perform(Act act, vec3 target) { (isBusy() ? next_ : action_) = {act, target, target}; }

void Acting::hurry() {
  isHurried_ = isBusy();
  next_ = {};
}

float Acting::timeOf(const Temperament& temperament) const {
  return static_cast<float>(steps_) * kStepSeconds * temperament.tempo + skipped_;
}

void Acting::step(const Temperament& temperament, vec3 middle, std::span<const vec3> mouths) {
  spray.step();
  hasJustHit_ = false;
  if (!isBusy()) return;
  if (steps_ == 0) spray.rewind();
  const Act act = action_.act;
  const Timing& timing = kTimings[static_cast<int>(act)];
  const float peak = timing.windUp + timing.rise;
  const float letGo = peak + timing.hold;
  if (isHurried_ && hasStruck_) skipped_ += max(0, letGo - timeOf(temperament));
  ++steps_;
  const float time = timeOf(temperament);
  const float risen = smoothstep(timing.windUp, peak, time);
  action_.windUp = smoothstep(0, 0.85f * timing.windUp, time) * (1 - risen);
  action_.strike = risen * smoothstep(letGo + timing.recovery, letGo, time);
  action_.untilBlow = (peak - time) / temperament.tempo;
  const bool isBiting = act <= Act::Lunge;
  const float snapped = smoothstep(peak - 0.02f, peak + 0.07f, time);
  action_.jaw = isBiting ? action_.effort() * mix(0.6f + 0.4f * risen, -1.0f, snapped)
                         : action_.strike - (act == Act::Stomp ? -0.7f : 0.8f) * action_.windUp;

  if (act == Act::Breath && !isHurried_) {
    // Once it has found the target, a breath rakes from side to side.
    const float sweep = smoothstep(0.35f, 0.8f, time - peak) * portable::sin(4.4f * (time - peak));
    const vec3 line = level(action_.target - middle);
    action_.aim = action_.target + cross(kUp, line) * (0.22f * sweep) -
                  kUp * (0.1f * length(line) * square(sweep));
  }
  const bool isFirst = time >= peak && !std::exchange(hasStruck_, true);
  const float toTarget = length(level(action_.target - middle));
  if (isFirst && act == Act::Stomp) {
    const float seconds = 0.9f / temperament.tempo;
    spray.addShock(middle, toTarget, seconds);
    spray.add({Matter::Dust, Silhouette::Ring, 1, seconds * 0.7f, toTarget * 0.1f, 11.5f},
              level(middle));
    spray.add({Matter::Dust, Silhouette::Shard, 30, seconds, toTarget * 0.018f, 1,
               1.6f * toTarget / seconds, 0, -3.5f * toTarget / square(seconds)},
              level(middle), kUp * (1.4f * toTarget / seconds));
  }
  const float near = kHitWithin * temperament.size;
  bool isOnTarget =
      !isBiting && spray.touches(act == Act::Stomp ? level(action_.target) : action_.target, near);
  for (const vec3 mouth : mouths) {
    isOnTarget |= isBiting && length(mouth - action_.target) < near;
    if (hasStruck_ && time < letGo) emit(temperament, mouth, std::ssize(mouths), isFirst);
  }
  if (hasStruck_ && isOnTarget && act < Act::Flinch) {
    hasJustHit_ = !std::exchange(hasHit_, true);
    if (hasJustHit_ && act == Act::Spit) splash(temperament);
  }

  if (time < letGo + timing.recovery) return;
  action_ = std::exchange(next_, {});
  steps_ = 0;
  skipped_ = 0;
  hasStruck_ = hasHit_ = isHurried_ = false;
}

// A gob is lobbed to come down on the target, with a string of drops behind it.
void Acting::emit(const Temperament& temperament, vec3 mouth, int mouths, bool isFirst) {
  if (action_.act == Act::Breath) breathe(temperament, mouth, mouths);
  if (action_.act != Act::Spit) return;
  const vec3 span = action_.target - mouth;
  const float seconds = 0.5f / temperament.tempo;
  const float fall = 1.1f * length(span) / square(seconds);
  const vec3 velocity = span / seconds + kUp * (fall * seconds / 2);
  const float radius = length(span) * 0.062f;
  const bool isWet = kJets[static_cast<int>(temperament.matter)].debris == Silhouette::Drop;
  const Silhouette silhouette = isWet ? Silhouette::Drop : Silhouette::Billow;
  const float spread = length(velocity) * 0.04f;
  if (isFirst) {
    spray.add({temperament.matter, silhouette, 6, seconds * (isWet ? 1.3f : 1.6f), radius,
               isWet ? 1.2f : 2.4f, spread, 0, -fall},
              mouth, velocity);
  }
  spray.add({temperament.matter, silhouette, 2, seconds * 1.3f, radius * 0.3f, 1, spread * 3, 0.6f,
             -fall},
            mouth, velocity);
}

void Acting::breathe(const Temperament& temperament, vec3 mouth, int mouths) {
  const Matter matter = temperament.matter;
  const Jet& jet = kJets[static_cast<int>(matter)];
  const float tempo = temperament.tempo;
  const vec3 span = action_.aim - mouth;
  const float reach = length(span);
  const float drag = 2.4f * tempo;
  const vec3 velocity = span * (drag * 1.32f);
  const float speed = length(velocity);
  const float lift = reach * square(tempo);
  const Puff debris{matter, jet.debris,    1,    0.85f / tempo,        reach * jet.debrisRadius,
                    0.9f,   0.24f * speed, drag, jet.debrisLift * lift};
  if (matter != Matter::Lightning) {
    spray.add({matter, Silhouette::Billow, 4 / mouths, 0.8f / tempo, reach * 0.02f, 6.5f,
               0.13f * speed, drag, jet.lift * lift},
              mouth, velocity - kUp * (0.2f * jet.lift * lift / tempo));
    spray.add(debris, mouth, velocity);
    return;
  }
  constexpr int kStepsPerArc = 4;
  if (steps_ % kStepsPerArc != 0) return;
  spray.addBolt(mouth, action_.aim, reach * 0.02f, 2.4f * kStepsPerArc * kStepSeconds, 2);
  spray.add({matter, Silhouette::Billow, 1, 0.15f, reach * 0.05f}, mouth);
  splash(temperament);
}

void Acting::splash(const Temperament& temperament) {
  const Matter matter = temperament.matter;
  const Jet& jet = kJets[static_cast<int>(matter)];
  const float size = temperament.size;
  const float tempo = temperament.tempo;
  const bool isArc = matter == Matter::Lightning;
  spray.add({matter, jet.debris, isArc ? 6 : 26, 0.6f / tempo, size * jet.debrisRadius * 0.8f, 0.8f,
             size * tempo * 0.7f, tempo, -size * square(tempo)},
            action_.aim, kUp * (0.2f * size * tempo));
  spray.add({matter, Silhouette::Billow, isArc ? 1 : 7, (isArc ? 0.2f : 0.45f) / tempo,
             size * 0.026f, 2.2f, size * tempo * 0.4f, 4 * tempo},
            action_.aim);
}

}  // namespace hatchery

#pragma once
#include "dragon/pilot.h"
#include "motion/animator.h"

namespace hatchery::dragon {

// Takes a dragon from its posture in one place to its posture in another: a short way by shuffling
// or drifting, and farther along a track.
class Journey {
 public:
  Journey(const DragonAnatomy& anatomy, vec3 place, float heading);

  void send(const DragonAnatomy& anatomy, const Errand& errand);
  void step(const DragonAnatomy& anatomy, const Clock& clock);

  [[nodiscard]] const Curl& curl() const { return curl_; }
  // Of the posture that it holds, has left or is coming into.
  [[nodiscard]] vec3 place() const { return place_; }
  [[nodiscard]] float heading() const { return heading_; }

  [[nodiscard]] bool isUnderWay() const;
  [[nodiscard]] bool isResting() const { return leg_ == Leg::Resting; }
  // 0 in its posture and 1 wholly on the track.
  [[nodiscard]] float abroad() const { return abroad_; }
  [[nodiscard]] float haste() const { return haste_; }  // as a share of its top speed
  // Seconds at its own tempo since it set out, and since it stopped: below 0 as it comes in.
  [[nodiscard]] float sinceLeaving() const { return sinceLeaving_; }
  [[nodiscard]] float sinceStopping() const { return sinceStopping_; }

 private:
  enum class Leg : uint8_t { Resting, Travelling, Landing };
  static constexpr float kLongAgo = 100;

  void setOut(const DragonAnatomy& anatomy);
  void shuffle(const DragonAnatomy& anatomy);
  void travel(const DragonAnatomy& anatomy, const Clock& clock);
  void beginLanding(const DragonAnatomy& anatomy, float way);
  void settle(const DragonAnatomy& anatomy);
  [[nodiscard]] Gate gate(const DragonAnatomy& anatomy) const;
  [[nodiscard]] vec3 onTrack(const DragonAnatomy& anatomy, int joint) const;

  Leg leg_ = Leg::Resting;
  Curl curl_;
  vec3 place_;
  float heading_;
  float usualHeading_;
  Errand errand_;
  float goalHeading_;
  vec3 drift_{0};  // m/s, as it shuffles
  float turnRate_ = 0;

  Pilot pilot_;
  Curl leftOver_;  // how the body differed from the track as it set out
  float side_ = 1;
  bool isOnLap_ = false;
  float haste_ = 0;
  float toGo_ = 0;  // metres, for the shoulders of one that is landing
  vec3 turns_{0};   // the whole turns by which the track differs from the posture
  float abroad_ = 0;
  float abroadAtFirst_ = 0;
  float sinceLeaving_ = kLongAgo;
  float sinceStopping_ = kLongAgo;
  float landingStart_ = 0;  // the sinceStopping() at which its posture starts to show
};

// Waves a second that pass down its body at top speed.
[[nodiscard]] float undulationRateOf(const DragonAnatomy& anatomy);

// Seconds at its own tempo for which a dragon gathers itself before it moves.
inline constexpr float kGatherSeconds = 0.38f;

}  // namespace hatchery::dragon

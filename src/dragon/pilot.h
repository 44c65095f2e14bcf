#pragma once
#include "dragon/anatomy.h"

namespace hatchery::dragon {

// A place to pass through.
struct Gate {
  vec3 point{0};
  float heading = 0;
  // 1 to come round to that heading by a left turn, -1 by a right one, and 0 for any heading.
  float side = 0;
};

// Lays a track for the head, a neck's length ahead of the shoulders, and keeps it for as long as
// the tail needs it. Distances are metres along the track, and angles are as in Curl.
class Pilot {
 public:
  // The track starts as the line of the body's own back.
  void start(const DragonAnatomy& anatomy, const Curl& body);
  // Moves the shoulders on. `wavelength` is that of a serpent's undulation.
  void advance(const DragonAnatomy& anatomy, float distance, const Gate& gate, float wavelength);

  // The track at `ahead` of the shoulders.
  [[nodiscard]] vec3 anglesAt(float ahead) const;
  [[nodiscard]] vec3 shoulders() const { return shoulders_; }
  [[nodiscard]] vec3 head() const { return head_; }
  [[nodiscard]] vec3 course() const { return course_; }   // the head's angles, less the undulation
  [[nodiscard]] float toGate() const { return toGate_; }  // from the head

 private:
  static constexpr int kSamples = 80;
  static constexpr float kSamplesPerBody = 72;

  [[nodiscard]] float headingFor(const Gate& gate, float radius);
  void extend(const DragonAnatomy& anatomy, const Gate& gate, float wavelength);

  std::array<vec3, kSamples> track_{};  // the newest first
  float spacing_ = 1;
  float lead_ = 0;  // of the newest sample over the shoulders
  vec3 shoulders_{0};
  vec3 head_{0};
  vec3 course_{0};
  vec2 bend_{0};  // radians of yaw and of pitch in one turning radius
  float laid_ = 0;
  float wave_ = 0;  // cycles
  float toGate_ = 0;
};

// How much longer its undulating track is than the way that it makes.
[[nodiscard]] float meanderOf(Travel travel);

}  // namespace hatchery::dragon

#pragma once
#include "base/colour.h"
#include "base/rgb16.h"

// Between stored colours and the spaces that they are turned in. `step` is the gap between the
// levels that a file can hold (see Rgb16).
namespace hatchery {

[[nodiscard]] vec3 linearFromStored(Rgb16 colour);
[[nodiscard]] Rgb16 storedFromLinear(vec3 colour, int step);

// All the colours that share one's HSV saturation and value, in order of hue from red.
class HueRing {
 public:
  HueRing(Rgb16 colour, int step);

  [[nodiscard]] int size() const { return 6 * span_; }  // 0 for a grey
  [[nodiscard]] int start() const { return start_; }    // the place of the colour itself
  [[nodiscard]] int placesIn(float turnDegrees) const;
  [[nodiscard]] Rgb16 operator[](int place) const;  // any place from 0 up

 private:
  int step_;
  int least_;
  int span_;
  int start_;
};

}  // namespace hatchery

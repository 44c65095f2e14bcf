#pragma once
#include <array>
#include <initializer_list>

#include "base/colour.h"

namespace hatchery {

// A gradient, blended in Oklab and tabulated so that a look-up suits a loop over texels.
class Ramp {
 public:
  struct Stop {
    float at;  // 0-1, rising
    Oklch colour;
  };

  Ramp(std::initializer_list<Stop> stops);

  [[nodiscard]] vec3 operator()(float at) const {
    const float place = saturate(at) * kSpans;
    const int span = static_cast<int>(min(place, kSpans - 1));
    return mix(colours_[span], colours_[span + 1], place - static_cast<float>(span));
  }

 private:
  static constexpr int kSpans = 48;
  std::array<vec3, kSpans + 1> colours_{};
};

}  // namespace hatchery

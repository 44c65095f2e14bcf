#pragma once
#include "base/math.h"

namespace hatchery {

// Where a point lies among overlapping scales.
struct ShingleHit {
  int column = 0;
  int row = 0;
  float along = 0;   // from 0 at the scale's hidden root to 1 at its tip
  float aside = 0;   // from its midline, in scale widths
  float inside = 0;  // from its own edge, likewise
  float clear = 0;   // from the edge of the nearest scale that lies on top of it, likewise
};

// Scales one unit wide in staggered rows one unit apart, each row lying over the next. `point` is
// (across, along). `pointedness` runs from 0, round, to 1.
inline ShingleHit findShingle(vec2 point, float pointedness) {
  constexpr float kLength = 2.1f;    // rows
  constexpr float kFreeEnd = 1.45f;  // the rows over which it narrows to its tip
  constexpr float kHalfWidth = 0.54f;
  constexpr float kRowPitch = 0.6f;  // in scale widths
  ShingleHit hit{.clear = 1};
  const int nearest = static_cast<int>(std::floor(point.y));
  for (hit.row = nearest - 2;; ++hit.row) {
    const float across = point.x + ((hit.row & 1) != 0 ? 0.5f : 0);
    const float column = std::floor(across + 0.5f);
    const float behindRoot = point.y - static_cast<float>(hit.row);
    hit.aside = std::abs(across - column);
    const vec2 unit{hit.aside / kHalfWidth, max(behindRoot - kLength + kFreeEnd, 0) / kFreeEnd};
    const float outward = mix(length(unit), unit.x + unit.y * unit.y, pointedness);
    hit.inside = (1 - outward) * mix(kHalfWidth, kFreeEnd * kRowPitch * 0.7f, saturate(unit.y));
    if (hit.inside > 0 || hit.row == nearest) {
      hit.column = static_cast<int>(column);
      hit.along = behindRoot / kLength;
      return hit;
    }
    hit.clear = min(hit.clear, -hit.inside);
  }
}

}  // namespace hatchery

#pragma once
#include "base/colour.h"
#include "geometry/loft.h"

// An eye is made about the origin with radius 1, looking along +Z. Its lids turn about X.
namespace hatchery {

[[nodiscard]] Mesh buildEyeball(int sides, const Influence& influence);

struct LidParams {
  bool isUpper = true;
  float cover = 0.3f;       // the share of the eye's height that it hides
  float thickness = 0.16f;  // of the eye's radius
  int sides = 12;
  Strip strip;  // v runs from the wet margin, 0, back into the socket
  Influence influence;
};

// A closed shell whose margin curves to meet the other lid's at the corners.
[[nodiscard]] Mesh buildLid(const LidParams& lid);

// The turn about +X, in radians, that brings the upper lid down on the lower.
[[nodiscard]] float blinkAngle(float upperCover, float lowerCover);

struct IrisParams {
  Oklch colour{0.8f, 0.16f, 85};
  Oklch white{0.2f, 0.03f, 30};  // what lies round the iris
  float size = 0.86f;            // of the eye's radius, as is the pupil
  vec2 pupil{0.16f, 0.62f};      // half its width and height
  float glow = 0.4f;
  uint32_t variation = 0;
};

[[nodiscard]] SurfaceMaps paintEyeball(const IrisParams& iris, int side);

}  // namespace hatchery

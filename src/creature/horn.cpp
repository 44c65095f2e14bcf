#include "creature/horn.h"

namespace hatchery {

Path hornPath(const HornParams& horn) {
  // The turn gathers towards the tip, as on a logarithmic spiral.
  const auto turnedBy = [&](float along) {
    return horn.curl * along * (0.65f + 0.35f * along) - horn.recurve * along * along * along;
  };
  // Finer than any mesh, so that the number of segments does not change the shape.
  constexpr int kStrides = 24;
  Path fine{horn.root};
  quat frame = facing(horn.direction, horn.curlsTowards);
  const quat twist = turnAbout(kForward, horn.twist / kStrides);
  for (int stride = 0; stride < kStrides; ++stride) {
    fine.push_back(fine.back() + frame * kForward * (horn.length / kStrides));
    const float turn =
        turnedBy(shareOf(stride + 1, kStrides)) - turnedBy(shareOf(stride, kStrides));
    frame = frame * turnAbout(kLeft, -turn) * twist;
  }
  return smoothPath(fine, horn.segments + 1);
}

float hornRadius(const HornParams& horn, float along) {
  return horn.radius * portable::pow(1 - along, horn.fullness);
}

Mesh buildHorn(const HornParams& horn) {
  constexpr float kRidgeDepth = 0.13f;  // of the radius
  const auto sectionAt = [&](float along) {
    // The nudge keeps a ring that falls on a ridge's start from rounding to the last one's end.
    const float ridge = fract(along * static_cast<float>(horn.ridges) * 1.0001f);
    const float radius =
        hornRadius(horn, along) * (1 + kRidgeDepth * ridge * smoothstep(0.95f, 0.6f, along));
    return TubeSection{{radius * horn.thinness, radius}, horn.influence};
  };
  return buildTube(hornPath(horn), {horn.curlsTowards, horn.sides, horn.strip}, sectionAt);
}

}  // namespace hatchery

#include "dragon/torso.h"

#include <algorithm>

#include "dragon/joints.h"

namespace hatchery::dragon {
namespace {

constexpr float kThroatRadius = 0.22f;  // of the head's length
constexpr float kTailTipRadius = 0.035f;

}  // namespace

Torso::Torso(Build& genes)
    : neckLength_(genes["neck.length"]),
      trunkLength_(genes["body.length"]),
      tailLength_(genes["tail.length"]),
      headSize_(genes["head.size"]),
      hood_(genes["neck.hood"]),
      necks_(genes.count("neck.count")) {
  const float hips = genes["body.girth"];
  const float chest = hips * genes["body.chest"];
  const float waist = hips - 0.22f * (chest - hips);
  const float throat = kThroatRadius * headSize_;
  const float midNeck = min(throat * genes["neck.girth"], max(chest * 0.92f, throat));
  const float chestZ = -min(0.45f, 0.25f * trunkLength_);

  std::vector<vec2> keys;
  for (const float left : {0.0f, 0.12f, 0.3f, 0.55f, 0.8f}) {
    keys.emplace_back(tipZ() + left * tailLength_,
                      mix(kTailTipRadius, hips * 0.95f, portable::pow(left, genes["tail.taper"])));
  }
  for (const vec2 key : {vec2(hipZ(), hips), vec2(hipZ() * 0.72f, waist), vec2(chestZ, chest),
                         vec2(0.22f * neckLength_, mix(midNeck, chest, 0.45f)),
                         vec2(0.6f * neckLength_, midNeck), vec2(neckLength_, throat)}) {
    keys.push_back(key);
  }
  halfDepth_ = Profile(keys);
  drop_ = {{hipZ(), 0},
           {hipZ() * 0.72f, 0.5f * (waist - hips)},
           {chestZ, 0.6f * (chest - hips)},
           {0.4f * neckLength_, 0},
           {neckLength_, 0}};
}

float Torso::stationZ(int station) const {
  return station > 0 ? skullZ() * shareOf(station, kNeckStations)
                     : tipZ() * shareOf(-station, kTrunkStations);
}

float Torso::stationAt(float z) const {
  return z > 0 ? z / skullZ() * kNeckStations : -z / tipZ() * kTrunkStations;
}

int Torso::nearestStation(float z) const {
  return static_cast<int>(std::floor(stationAt(z) + 0.5f));
}

BodySection Torso::section(float z) const {
  const float depth = halfDepth_(z);
  const float hood = hood_ * bump(0.6f, 0.46f, z / neckLength_);
  // Several necks need broad shoulders to stand on.
  const float shoulders = 0.12f * static_cast<float>(necks_ - 1) * bump(-0.3f, 1.2f, z);
  return {depth * (0.88f + 1.3f * hood + shoulders), depth * (1 - 0.15f * hood), -drop_(z)};
}

float Torso::radius(float z) const {
  const BodySection here = section(z);
  return (here.halfWidth + here.halfDepth) / 2;
}

vec2 sectionOutline(float around) {
  const float side = portable::sin(around * kPi);
  const float rise = portable::cos(around * kPi);
  // An egg: narrow along the back, broad and flat beneath.
  return {side * (1 - 0.16f * rise), rise + 0.06f * (rise * rise - side * side * 0.5f)};
}

vec3 Torso::surface(float z, float around) const {
  const BodySection here = section(z);
  const vec2 outline = sectionOutline(around);
  return {outline.x * here.halfWidth, here.centre + outline.y * here.halfDepth, z};
}

vec3 Torso::normal(float z, float around) const {
  constexpr float kNudge = 0.01f;
  return normalize(cross(surface(z + kNudge, around) - surface(z - kNudge, around),
                         surface(z, around + kNudge) - surface(z, around - kNudge)));
}

// A quadratic B-spline over the stations, so that a bend shows no facets.
Influence Torso::influence(float z) const {
  const int nearest = nearestStation(z);
  const float offset = stationAt(z) - static_cast<float>(nearest);
  const auto at = [](int station) {
    return boundTo(Joints::spine(std::clamp(station, -kTrunkStations, kNeckStations)));
  };
  return blend(blend(at(nearest - 1), at(nearest), 0.75f + offset / 2),
               blend(at(nearest), at(nearest + 1), 0.25f + offset / 2), 0.5f + offset);
}

float Torso::neckShift(int neck, float z) const {
  constexpr float kSlope = 0.45f;  // between one neck and the next
  const float fromMiddle = static_cast<float>(necks_ - 1) / 2 - static_cast<float>(neck);
  return fromMiddle * kSlope * clamp(z, 0, neckLength_);
}

Affine Torso::headPlacement() const {
  constexpr float kSpineAboveLips = 0.065f;
  return placed({0, -kSpineAboveLips * headSize_, neckLength_ - 0.04f * headSize_}, kNoTurn,
                vec3(headSize_));
}

}  // namespace hatchery::dragon

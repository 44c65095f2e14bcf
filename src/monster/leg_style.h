#pragma once
#include <array>

#include "monster/genes.h"

namespace hatchery {

// What sets one leg prefab apart.
struct LegStyle {
  float kneeAhead;  // which way the knee points: forward or back,
  float kneeOut;    // and out from the body
  float splay;      // of the foot beyond the hip, in hip heights
  float extension;  // hip to ankle, as a share of thigh and shin together
  float girth;      // the haunch's radius, as a share of the same
  // The rest are in haunch radii.
  float calf;
  float ankle;
  float ankleHeight;
  float toeLength;
  float toeRadius;
  float clawLength;
  int toes;
  float toeFan;  // degrees from the first toe to the last
};

inline const LegStyle& styleOf(LegPrefab prefab) {
  // clang-format off
  static constexpr std::array<LegStyle, 6> kStyles{{
    { 1,    0.45f, 0.16f, 0.8f,  0.21f, 0.66f, 0.33f, 0.62f, 1.45f, 0.29f, 0.62f, 3, 62},   // paw
    {-1,    0.25f, 0.14f, 0.76f, 0.21f, 0.5f,  0.25f, 0.5f,  1.65f, 0.2f, 0.7f,  3, 92},   // talon
    { 0,    1,     0.68f, 0.68f, 0.17f  , 0.75f, 0.36f, 1.0f, 1.1f,  0.27f, 0.9f,  2, 60},   // spider
    {-0.5f, 1,     0.42f, 0.74f, 0.18f, 0.78f, 0.36f, 0.7f,  2.0f,  0.21f, 0.55f,  5, 135},  // hand
    {-1,    0.2f,  0.12f, 0.8f,  0.22f, 0.52f, 0.27f, 0.85f, 0.7f,  0.3f,  0.7f,  2, 44},   // hoof
    { 1,    0.5f,  0.12f, 0.84f, 0.235f, 0.74f, 0.42f, 0.7f, 1.05f, 0.3f,  0.52f, 4, 125},  // stump
  }};
  // clang-format on
  return kStyles[static_cast<size_t>(prefab)];
}

}  // namespace hatchery

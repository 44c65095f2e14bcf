#pragma once
#ifdef __wasm__
#include "base/wasm_vectors.h"  // before glm uses the types that it replaces
#endif

#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace hatchery {

using glm::cross;
using glm::dot;
using glm::length;
using glm::normalize;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

// For layouts that others read, since in WebAssembly a vec3 has a fourth lane. It converts to and
// from vec3.
#ifdef __wasm__
using glm::PackedVec3;
#else
using PackedVec3 = vec3;
#endif
static_assert(sizeof(PackedVec3) == 3 * sizeof(float));

inline constexpr float kPi = 3.14159265358979f;
inline constexpr float kTau = 2 * kPi;

// Creatures face +Z with +Y up, which puts their left at +X.
inline constexpr vec3 kLeft{1, 0, 0};
inline constexpr vec3 kUp{0, 1, 0};
inline constexpr vec3 kForward{0, 0, 1};

constexpr float radians(float angleDegrees) { return angleDegrees * (kPi / 180); }
constexpr float degrees(float angleRadians) { return angleRadians * (180 / kPi); }
constexpr float square(float x) { return x * x; }
constexpr float min(float a, float b) { return b < a ? b : a; }
constexpr float max(float a, float b) { return a < b ? b : a; }
constexpr float clamp(float x, float low, float high) { return min(max(x, low), high); }
constexpr float saturate(float x) { return clamp(x, 0, 1); }
inline float fract(float x) { return x - std::floor(x); }
constexpr float shareOf(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }
inline vec2 mix(vec2 from, vec2 to, float share) { return from + (to - from) * share; }
inline vec3 mix(vec3 from, vec3 to, float share) { return from + (to - from) * share; }
inline vec4 mix(vec4 from, vec4 to, float share) { return from + (to - from) * share; }

// 0 at `from`, 1 at `to`, level outside. `to` may be the smaller.
constexpr float ramp(float from, float to, float x) { return saturate((x - from) / (to - from)); }

constexpr float smoothstep(float from, float to, float x) {
  const float t = ramp(from, to, x);
  return t * t * (3 - 2 * t);
}

// A smooth hill: 1 at `centre`, 0 from `reach` away.
inline float bump(float centre, float reach, float x) {
  return smoothstep(reach, 0, std::abs(x - centre));
}

inline vec3 normalizeOr(vec3 v, vec3 fallback) {
  const float squared = dot(v, v);
  return squared > 1e-20f ? v / std::sqrt(squared) : fallback;
}

// The part of `v` at right angles to the unit vector `axis`.
inline vec3 reject(vec3 v, vec3 axis) { return v - axis * dot(v, axis); }

// Some unit vector at right angles to the unit vector `axis`.
inline vec3 perpendicular(vec3 axis) {
  return normalize(reject(std::abs(axis.y) < 0.9f ? kUp : kLeft, axis));
}

// Stand-ins for libm, whose last bits differ between platforms. They use only arithmetic, sqrt
// and floor. Angles are radians.
namespace portable {
float sin(float angle);
float cos(float angle);
float tan(float angle);
float atan2(float y, float x);
float acos(float x);  // x is clamped to -1..1
float asin(float x);  // likewise
float exp(float x);
float log(float x);                     // x > 0
float pow(float base, float exponent);  // 0 for a base of 0 or less
float cbrt(float x);
}  // namespace portable

}  // namespace hatchery

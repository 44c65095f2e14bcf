#pragma once
#include <array>

#include "base/math.h"
#include "base/simd.h"

namespace hatchery {

// One particle, laid out to load as a single register.
struct alignas(16) Particle {
  PackedVec3 position{0};
  float inverseMass = 0;
};

inline Float4 load(const Particle& particle) { return Float4::load_aligned(&particle.position.x); }
inline void store(Particle& particle, Float4 value) { value.store_aligned(&particle.position.x); }

// Four vectors, one in each lane.
struct Vec3x4 {
  Float4 x;
  Float4 y;
  Float4 z;
};

inline Vec3x4 broadcast(vec3 v) { return {Float4(v.x), Float4(v.y), Float4(v.z)}; }
inline Vec3x4 operator+(const Vec3x4& a, const Vec3x4& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec3x4 operator-(const Vec3x4& a, const Vec3x4& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vec3x4 operator*(const Vec3x4& a, Float4 scale) {
  return {a.x * scale, a.y * scale, a.z * scale};
}
inline Float4 dot(const Vec3x4& a, const Vec3x4& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3x4 cross(const Vec3x4& a, const Vec3x4& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Adds the lanes in a fixed order, which the library's own reduction does not promise.
inline float total(Float4 lanes) {
  alignas(16) std::array<float, 4> values{};
  lanes.store_aligned(values.data());
  return (values[0] + values[1]) + (values[2] + values[3]);
}
inline vec3 total(const Vec3x4& lanes) { return {total(lanes.x), total(lanes.y), total(lanes.z)}; }

// Four particles, one in each lane.
struct Particle4 {
  Vec3x4 position;
  Float4 inverseMass;
};

inline std::array<Float4, 4> transposed(Float4 a, Float4 b, Float4 c, Float4 d) {
  const Float4 lowAc = xsimd::zip_lo(a, c);
  const Float4 lowBd = xsimd::zip_lo(b, d);
  const Float4 highAc = xsimd::zip_hi(a, c);
  const Float4 highBd = xsimd::zip_hi(b, d);
  return {xsimd::zip_lo(lowAc, lowBd), xsimd::zip_hi(lowAc, lowBd), xsimd::zip_lo(highAc, highBd),
          xsimd::zip_hi(highAc, highBd)};
}

inline Particle4 gather(const Particle& a, const Particle& b, const Particle& c,
                        const Particle& d) {
  const auto [x, y, z, inverseMass] = transposed(load(a), load(b), load(c), load(d));
  return {{x, y, z}, inverseMass};
}

inline void scatter(const Particle4& four, Particle& a, Particle& b, Particle& c, Particle& d) {
  const auto rows = transposed(four.position.x, four.position.y, four.position.z, four.inverseMass);
  store(a, rows[0]);
  store(b, rows[1]);
  store(c, rows[2]);
  store(d, rows[3]);
}

// Four that lie next to each other.
inline Particle4 gather(const Particle* first) {
  return gather(first[0], first[1], first[2], first[3]);
}
inline void scatter(const Particle4& four, Particle* first) {
  scatter(four, first[0], first[1], first[2], first[3]);
}

}  // namespace hatchery

#pragma once
#include <glm/detail/type_vec3.hpp>
#include <type_traits>

// WebAssembly passes a struct of several floats through memory, but a struct of one SIMD value in a
// register. So there, glm's vec2, vec3, vec4 and quat are each stored as one SIMD value, which
// makes the modules a seventh smaller and also faster. glm's own functions work on them as before.
//
// Each operation here rounds exactly as glm's does, so results are those of the native build. Two
// things differ: a vec3 fills 16 bytes (see PackedVec3), and `v.x` has no address (`v[0]` has).

#define HATCHERY_INLINE [[gnu::always_inline]] constexpr

#define HATCHERY_LANE(name, index)                                               \
  HATCHERY_INLINE float get_##name() const { return lanes[index]; }              \
  HATCHERY_INLINE float set_##name(float value) { return lanes[index] = value; } \
  __declspec(property(get = get_##name, put = set_##name)) float name

#define HATCHERY_OPERATOR(op)                                                                   \
  HATCHERY_INLINE friend Vector operator op(Vector a, Vector b) {                               \
    return Vector(a.lanes op b.lanes);                                                          \
  }                                                                                             \
  HATCHERY_INLINE friend Vector operator op(Vector a, float b) { return Vector(a.lanes op b); } \
  HATCHERY_INLINE friend Vector operator op(float a, Vector b) { return Vector(a op b.lanes); } \
  HATCHERY_INLINE friend Vector& operator op## = (Vector & a, Vector b) { return a = a op b; }  \
  HATCHERY_INLINE friend Vector& operator op## = (Vector & a, float b) { return a = a op b; }

namespace glm {

template <class T>
concept Number = std::is_arithmetic_v<T>;

template <length_t L>
struct LaneVector {
  using Vector = vec<L, float, defaultp>;
  using value_type = float;
  using length_type = length_t;
  using Lanes __attribute__((ext_vector_type(L == 2 ? 2 : 4), aligned(4))) = float;

  Lanes lanes;
  HATCHERY_LANE(x, 0);
  HATCHERY_LANE(y, 1);
  HATCHERY_LANE(z, 2);
  HATCHERY_LANE(w, 3);

  LaneVector() = default;
  HATCHERY_INLINE explicit LaneVector(Lanes all) : lanes(all) {}
  HATCHERY_INLINE explicit LaneVector(Number auto each) : lanes(static_cast<float>(each)) {}
  HATCHERY_INLINE LaneVector(Number auto... each)
    requires(sizeof...(each) == L)
      : lanes{static_cast<float>(each)...} {}

  template <length_t M, class U, qualifier P>
    requires(M >= L)
  HATCHERY_INLINE LaneVector(const vec<M, U, P>& v)
      : lanes{static_cast<float>(v.x), static_cast<float>(v.y)} {
    if constexpr (L > 2) lanes[2] = static_cast<float>(v.z);
    if constexpr (L > 3) lanes[3] = static_cast<float>(v.w);
  }
  template <class U, qualifier P>
  HATCHERY_INLINE LaneVector(vec<2, U, P> v, Number auto... rest)
    requires(L > 2 && sizeof...(rest) == L - 2)
      : LaneVector(v.x, v.y, rest...) {}
  template <class U, qualifier P>
  HATCHERY_INLINE LaneVector(vec<3, U, P> v, Number auto last) : LaneVector(v.x, v.y, v.z, last) {}
  template <class U, qualifier P>
  HATCHERY_INLINE LaneVector(Number auto first, vec<2, U, P> v) : LaneVector(first, v.x, v.y) {}
  template <class U, qualifier P>
  HATCHERY_INLINE LaneVector(vec<2, U, P> a, vec<2, U, P> b) : LaneVector(a.x, a.y, b.x, b.y) {}

  static constexpr length_t length() { return L; }
  [[gnu::always_inline]] const float& operator[](length_t index) const {
    return reinterpret_cast<const float*>(&lanes)[index];
  }
  [[gnu::always_inline]] float& operator[](length_t index) {
    return reinterpret_cast<float*>(&lanes)[index];
  }

  HATCHERY_OPERATOR(+)
  HATCHERY_OPERATOR(-)
  HATCHERY_OPERATOR(*)
  HATCHERY_OPERATOR(/)

  // glm's two ways differ in the sign that they give to zero.
  HATCHERY_INLINE friend Vector operator-(Vector v) { return L == 2 ? Vector(-v.lanes) : 0.0f - v; }
};

template <>
struct vec<2, float, defaultp> : LaneVector<2> {
  using LaneVector::LaneVector;
};
template <>
struct vec<3, float, defaultp> : LaneVector<3> {
  using LaneVector::LaneVector;
};
template <>
struct vec<4, float, defaultp> : LaneVector<4> {
  using LaneVector::LaneVector;
};

using vec3 = vec<3, float, defaultp>;
using quat = qua<float, defaultp>;

template <>
struct qua<float, defaultp> {
  using value_type = float;
  using length_type = length_t;

  vec3::Lanes lanes;
  HATCHERY_LANE(x, 0);
  HATCHERY_LANE(y, 1);
  HATCHERY_LANE(z, 2);
  HATCHERY_LANE(w, 3);

  qua() = default;
  HATCHERY_INLINE explicit qua(vec3::Lanes all) : lanes(all) {}
  HATCHERY_INLINE qua(float real, float i, float j, float k) : lanes{i, j, k, real} {}
  HATCHERY_INLINE qua(float real, vec3 axis) : lanes(axis.lanes) { w = real; }
  HATCHERY_INLINE static qua wxyz(float real, float i, float j, float k) { return {real, i, j, k}; }

  HATCHERY_INLINE friend qua operator+(qua a, qua b) { return qua(a.lanes + b.lanes); }
  HATCHERY_INLINE friend qua operator-(qua a, qua b) { return qua(a.lanes - b.lanes); }
  HATCHERY_INLINE friend qua operator*(qua a, float b) { return qua(a.lanes * b); }
  constexpr friend qua operator*(qua p, qua q) {
    return {p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z,
            p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y,
            p.w * q.y + p.y * q.w + p.z * q.x - p.x * q.z,
            p.w * q.z + p.z * q.w + p.x * q.y - p.y * q.x};
  }
  HATCHERY_INLINE qua& operator+=(qua other) { return *this = *this + other; }
  HATCHERY_INLINE qua& operator*=(qua other) { return *this = *this * other; }
};

// glm's versions of these take the lanes apart.

constexpr float dot(vec3 a, vec3 b) {
  const vec3 products = a * b;
  return products.x + products.y + products.z;
}
inline vec3 cross(vec3 a, vec3 b) {
  return vec3(a.lanes.yzxw * b.lanes.zxyw - b.lanes.yzxw * a.lanes.zxyw);
}
inline float length(vec3 v) { return __builtin_sqrtf(dot(v, v)); }
inline vec3 normalize(vec3 v) { return v * (1 / length(v)); }
inline vec3 min(vec3 a, vec3 b) { return vec3(b.lanes < a.lanes ? b.lanes : a.lanes); }
inline vec3 max(vec3 a, vec3 b) { return vec3(a.lanes < b.lanes ? b.lanes : a.lanes); }
inline vec3 abs(vec3 v) { return vec3(v.lanes >= 0 ? v.lanes : -v.lanes); }
inline vec3 floor(vec3 v) { return vec3(__builtin_elementwise_floor(v.lanes)); }

inline vec3 operator*(quat turn, vec3 v) {
  const vec3 axis(turn.lanes);
  const vec3 once = cross(axis, v);
  return v + (once * turn.w + cross(axis, once)) * 2.0f;
}

// Three floats and nothing else, since only the default qualifier is replaced above.
using PackedVec3 = vec<3, float, packed_mediump>;

inline PackedVec3& operator+=(PackedVec3& a, vec3 b) { return a = a + b; }
inline PackedVec3& operator-=(PackedVec3& a, vec3 b) { return a = a - b; }

}  // namespace glm

#undef HATCHERY_OPERATOR
#undef HATCHERY_LANE
#undef HATCHERY_INLINE

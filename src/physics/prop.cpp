#include "physics/prop.h"

#include "base/vector.h"

namespace hatchery {
namespace {

// In kg/m^3. A ball is heavy enough to dent flesh, and a box light enough to be shoved aside.
constexpr float kBallDensity = 1500;
constexpr float kBoxDensity = 350;

Clearance boxClearance(vec3 halfSize, vec3 point) {
  const vec3 outside = point - glm::clamp(point, -halfSize, halfSize);
  const float distance = length(outside);
  if (distance > 1e-6f) return {distance, outside / distance};
  const vec3 beyond = glm::abs(point) - halfSize;
  int axis = beyond.x > beyond.y ? 0 : 1;
  if (beyond.z > beyond[axis]) axis = 2;
  vec3 normal(0);
  normal[axis] = point[axis] < 0 ? -1 : 1;
  return {beyond[axis], normal};
}

// The box is continued downward, so that nothing is ever pushed out through the ramp's base.
Clearance rampClearance(vec3 halfSize, vec3 point) {
  const vec3 sunk(0, 10, 0);
  const Clearance box = boxClearance(halfSize + sunk, point + sunk);
  const vec3 slope = normalize(vec3(0, halfSize.z, -halfSize.y));
  const float above = dot(point, slope);
  return above > box.distance ? Clearance{above, slope} : box;
}

}  // namespace

Prop ballProp(vec3 centre, float radius) {
  const float volume = 4 * kPi / 3 * radius * radius * radius;
  return {PropShape::Ball, vec3(radius), kBallDensity * volume, centre};
}

Prop boxProp(vec3 centre, vec3 size) {
  return {PropShape::Box, size * 0.5f, kBoxDensity * size.x * size.y * size.z, centre};
}

Prop rampProp(vec3 foot, vec3 size, float heading) {
  return {PropShape::Ramp, size * 0.5f, 0, foot + kUp * (size.y / 2), turnAbout(kUp, heading)};
}

Clearance clearance(const Prop& prop, vec3 point) {
  const vec3 offset = point - prop.position;
  if (prop.shape == PropShape::Ball) {
    return {length(offset) - prop.halfSize.x, normalizeOr(offset, kUp)};
  }
  const vec3 local = reversed(prop.turn) * offset;
  const Clearance own = prop.shape == PropShape::Box ? boxClearance(prop.halfSize, local)
                                                     : rampClearance(prop.halfSize, local);
  return {own.distance, prop.turn * own.normal};
}

float reachOf(const Prop& prop) {
  return prop.shape == PropShape::Ball ? prop.halfSize.x : length(prop.halfSize);
}

}  // namespace hatchery

#include "physics/shape_fit.h"

#include <algorithm>

#include "base/vector.h"
#include "physics/body.h"
#include "physics/world.h"

namespace hatchery {
namespace {

constexpr int kFittings = 2;
constexpr float kMostTwist = 0.5f;  // radians in one fitting

}  // namespace

ShapeFit::ShapeFit(const SoftBody& rest, quat turn) : turn_(turn) {
  uint32_t count = 0;
  for (const Tetrahedron& corners : rest.tetrahedra) {
    count = std::max(count, std::ranges::max(corners) + 1);
  }
  rest_.assign(rest.positions.begin(), rest.positions.begin() + count);
  if (count > 0) restCentre_ = centreOfMass(rest, rest_);
}

// Newton's method: the twist that the rest shape, tied to the flesh by springs, would make.
void ShapeFit::update(const Body& body) {
  const RigidMotion& motion = body.motion();
  Affine spread{vec3(0), vec3(0), vec3(0)};
  float mass = 0;
  for (uint32_t i = 0; i < rest_.size(); ++i) {
    const vec3 arm = (body.position(i) - motion.centre) * body.mass(i);
    const vec3 rest = rest_[i] - restCentre_;
    spread = {spread.x + arm * rest.x, spread.y + arm * rest.y, spread.z + arm * rest.z,
              spread.origin + arm};
    mass += body.mass(i);
  }
  centre_ = motion.centre + spread.origin / mass;
  turn_ = twisted(turn_, motion.spin * kStepSeconds);
  for (int fitting = 0; fitting < kFittings; ++fitting) {
    const Affine axes = placed(vec3(0), turn_);
    const vec3 torque = cross(axes.x, spread.x) + cross(axes.y, spread.y) + cross(axes.z, spread.z);
    const vec3 twist = motion.inverseInertia.direction(torque / body.mass());
    turn_ = twisted(turn_, limited(twist, kMostTwist));
  }
}

}  // namespace hatchery

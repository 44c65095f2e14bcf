#pragma once
#include "base/transform.h"
#include "physics/soft_body.h"

namespace hatchery {

class Body;

// Follows the rigid move that best takes a body's flesh from rest to where it is. The flesh is its
// particles up to the last that is in a tetrahedron.
class ShapeFit {
 public:
  ShapeFit(const SoftBody& rest, quat turn);

  // Call it once a step, so that each fit starts near the answer.
  void update(const Body& body);

  [[nodiscard]] std::span<const vec3> rest() const { return rest_; }
  [[nodiscard]] quat turn() const { return turn_; }
  [[nodiscard]] Affine toWorld() const { return placed(centre_ - turn_ * restCentre_, turn_); }

 private:
  std::vector<vec3> rest_;
  vec3 restCentre_{0};
  vec3 centre_{0};
  quat turn_;
};

}  // namespace hatchery

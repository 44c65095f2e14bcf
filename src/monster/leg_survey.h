#pragma once
#include "base/transform.h"
#include "monster/leg_mesh.h"

namespace hatchery {

// From hip to foot, in the order of the choices of the gene legs.axis.
enum class LegAxis : uint8_t { Auto, X, MinusX, Y, MinusY, Z, MinusZ };

// Where a model's joints are once it is upright: its sole on y = 0 under its ankle, its top at
// y = 1, and its toes towards +Z.
struct LegSurvey {
  Affine upright;  // from LegVertex::point
  vec3 hip{0};
  vec3 knee{0};
  vec3 ankle{0};
  float bulk = 0;  // the radius that a haunch has to hold
  float kneeRadius = 0;
  float ankleRadius = 0;
  float toeReach = 0;  // from the ankle
  bool hasFoot = false;
};

// Never Auto.
[[nodiscard]] LegAxis guessAxis(const LegMesh& mesh);

// `turn` is radians about its length, after its toes have been found.
[[nodiscard]] LegSurvey surveyLeg(const LegMesh& mesh, LegAxis axis, float turn);

}  // namespace hatchery

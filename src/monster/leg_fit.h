#pragma once
#include "monster/leg_survey.h"
#include "monster/nodes.h"

namespace hatchery {

// Bends an upright leg model to the joints of one of a monster's legs.
class LegFit {
 public:
  LegFit(const LegSurvey& survey, const Leg& leg, bool isMirrored);

  // From the model's space to the monster's, for what that bone alone carries.
  [[nodiscard]] const Affine& carrier(LegBone bone) const {
    return carriers_[static_cast<size_t>(bone)];
  }
  [[nodiscard]] float widening() const { return widening_; }  // metres across for each unit

  // How far a point of the model has passed from thigh to shin, and from there to foot.
  [[nodiscard]] vec2 passageOf(vec3 point) const;

  // Keeps the order of the vertices.
  [[nodiscard]] Mesh bent(const Mesh& model) const;

 private:
  LegSurvey survey_;
  Leg leg_;
  float widening_;
  std::array<Affine, 3> carriers_;
};

// How much of a haunch's radius the model's bulk fills.
inline constexpr float kModelGirths = 0.85f;

}  // namespace hatchery

#pragma once
#include "monster/leg_blank.h"
#include "monster/leg_fit.h"
#include "monster/sculpt.h"

namespace hatchery {

// A leg model as the monster's first leg, and the haunch of its own flesh that holds it.
struct LegGraft {
  LegSurvey survey;
  LegBlank blank;
  Shell haunch;
  // The bent blank. Its sculpt is never meshed: it says what flesh would be where.
  Shell limb;

  // The haunch's texture lies above the limb's.
  [[nodiscard]] glm::ivec2 textureSize() const {
    return {std::max(haunch.atlas.width, limb.atlas.width),
            haunch.atlas.height + limb.atlas.height};
  }
};

[[nodiscard]] Task<LegGraft> graftLeg(const LegMesh& model, LegSurvey survey, const Layout& layout,
                                      Detail detail);

// In the model's space: 0 at the top of the thigh and 1 at the knee.
[[nodiscard]] float shareOfThigh(const LegSurvey& survey, vec3 point);

// The share at which the model comes out of the haunch.
inline constexpr float kCuff = 0.26f;

}  // namespace hatchery

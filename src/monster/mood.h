#pragma once
#include <array>

#include "monster/genes.h"

namespace hatchery {

struct Expression {
  float upperCover;
  float lowerCover;
  float tilt;      // degrees that lids and brow slope down towards the nose
  float browLift;  // eye radii
};

inline const Expression& expressionOf(Mood mood) {
  static constexpr std::array<Expression, 5> kExpressions{{{0.22f, 0.1f, 24, 0},
                                                           {0.3f, 0.18f, 12, 0.02f},
                                                           {0.36f, 0.1f, -2, 0.08f},
                                                           {0.1f, 0.08f, 12, 0.16f},
                                                           {0.24f, 0.12f, -20, 0.08f}}};
  return kExpressions[static_cast<size_t>(mood)];
}

}  // namespace hatchery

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
  static constexpr std::array<Expression, 5> kExpressions{{{0.27f, 0.1f, 24, 0},
                                                           {0.33f, 0.2f, 10, 0.05f},
                                                           {0.41f, 0.11f, -5, 0.12f},
                                                           {0.1f, 0.08f, 6, 0.25f},
                                                           {0.28f, 0.12f, -18, 0.12f}}};
  return kExpressions[static_cast<size_t>(mood)];
}

}  // namespace hatchery

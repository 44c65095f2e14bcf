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
  static constexpr std::array<Expression, 5> kExpressions{{{0.3f, 0.12f, 22, 0},
                                                           {0.37f, 0.25f, 10, 0.05f},
                                                           {0.47f, 0.13f, -5, 0.12f},
                                                           {0.1f, 0.08f, 6, 0.25f},
                                                           {0.28f, 0.12f, -18, 0.12f}}};
  return kExpressions[static_cast<size_t>(mood)];
}

}  // namespace hatchery

#pragma once
#include "base/hash.h"
#include "geometry/field.h"

namespace hatchery {

// A tangle of thick and thin shapes, some of them carved away, about two units across.
inline Field randomField(uint64_t seed) {
  int index = 0;
  const auto unit = [&] { return unitDraw(seed, index++); };
  const auto triple = [&] { return vec3{unit(), unit(), unit()}; };
  Field field;
  field.add(Hull{{{-0.4f, 0.3f, -0.1f, 0.3f}, {0, 0.35f, -0.2f, 0.2f}, {0.6f, 0.1f, 0, 0.15f}}}, 0);
  for (int shape = 0; shape < 24; ++shape) {
    const vec3 centre = triple() * 1.2f - 0.6f;
    const vec3 size = triple();
    const vec3 other = triple() * 2.0f - 1.0f;
    FieldShape& added = field.shapes.emplace_back();
    added.blend = 0.08f * square(unit());
    added.carves = unit() < 0.2f;
    if (shape % 2 == 0) {
      added.form = Ellipsoid{centre, size * 0.25f + 0.03f, facing(other)};
    } else {
      added.form = Limb{centre, centre + other * 0.4f, size.x * 0.15f + 0.01f, size.y * 0.06f};
    }
  }
  return field;
}

}  // namespace hatchery

#pragma once
#include <limits>
#include <vector>

#include "creature/creature.h"

namespace hatchery {

struct PartPixel {
  const Part* part = nullptr;                            // null for the backdrop
  float depth = std::numeric_limits<float>::infinity();  // metres in front of the camera
};

// What a camera sees at the centre of each pixel of a square picture, in rows from the top.
struct PartMap {
  int side = 0;
  std::vector<PartPixel> pixels;

  [[nodiscard]] const PartPixel& at(int x, int y) const { return pixels[y * side + x]; }
};

[[nodiscard]] PartMap mapParts(const Creature& creature, std::span<const Affine> pose,
                               const Camera& camera, int side);

}  // namespace hatchery

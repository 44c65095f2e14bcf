#pragma once
#include <array>
#include <span>
#include <vector>

#include "geometry/mesh.h"

namespace hatchery {

// Its ends may coincide.
struct Bone {
  vec3 from{0};
  vec3 to{0};

  [[nodiscard]] float distanceTo(vec3 point) const;
};

// How much each bone moves each point. A point's weights are within 0-1 and sum to 1. Given at
// least as many points as bones, every bone moves some point.
struct SkinWeights {
  size_t boneCount = 0;
  std::vector<float> values;  // point by point

  [[nodiscard]] std::span<const float> at(size_t point) const {
    return std::span(values).subspan(point * boneCount, boneCount);
  }
  // Cut to the four strongest bones, and scaled to sum to 1 again.
  [[nodiscard]] Influence strongest(size_t point) const;
};

// By straight-line distance alone, so a bone also moves flesh across a gap.
[[nodiscard]] SkinWeights proximityWeights(std::span<const vec3> points,
                                           std::span<const Bone> bones);

// The smoothest weights through the volume (Jacobson et al. 2011, "Bounded Biharmonic Weights"),
// solved without their bounds and then clamped.
[[nodiscard]] SkinWeights biharmonicWeights(std::span<const vec3> points,
                                            const std::vector<std::array<uint32_t, 4>>& tetrahedra,
                                            std::span<const Bone> bones);

}  // namespace hatchery

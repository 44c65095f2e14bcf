#pragma once
#include <array>
#include <vector>

#include "geometry/field_sampler.h"

namespace hatchery {

using glm::ivec3;

// A field's values on a regular grid, in bricks that are stored only near the surface. Each point
// has one value, whoever asks, and the outermost points are outside: so any surface drawn through
// it is closed.
class FieldGrid {
 public:
  static constexpr int kBrickSide = 4;
  static constexpr int kBrickPoints = kBrickSide * kBrickSide * kBrickSide;

  struct Brick {
    std::array<float, kBrickPoints> values{};
    uint32_t firstShape = 0;
    uint32_t shapeCount = 0;
  };

  FieldGrid(FieldSampler& sampler, MeshingOptions options);

  // Gives the number of bricks that it sampled.
  Task<int> fill();

  [[nodiscard]] ivec3 size() const { return size_; }  // in bricks
  [[nodiscard]] size_t slotCount() const { return slots_.size(); }
  [[nodiscard]] size_t slotOf(ivec3 brick) const {
    return (static_cast<size_t>(brick.z) * size_.y + brick.y) * size_.x + brick.x;
  }
  [[nodiscard]] vec3 position(vec3 point) const { return (point + corner_) * options_.cell; }
  [[nodiscard]] const Brick& brickAt(ivec3 brick) const { return bricks_[slots_[slotOf(brick)]]; }
  [[nodiscard]] float value(ivec3 point) const {
    const ivec3 within = point & (kBrickSide - 1);
    return brickAt(point >> 2).values[(within.z * kBrickSide + within.y) * kBrickSide + within.x];
  }
  // Whether the cells that start in this brick may hold surface. Not for the last on any axis.
  [[nodiscard]] bool mayHoldSurface(ivec3 brick) const;
  // The shapes that matter in and round those cells.
  [[nodiscard]] ShapeList shapesOf(ivec3 brick) const;

 private:
  static constexpr uint32_t kEmpty = 0;
  static constexpr uint32_t kSolid = 1;
  static constexpr int kLevels = 3;

  void descend(ivec3 first, int level, ShapeList shapes);
  void sampleBrick(ivec3 brick, ShapeList shapes);

  FieldSampler& sampler_;
  MeshingOptions options_;
  vec3 corner_{0};  // in cells
  ivec3 size_{0};
  std::vector<uint32_t> slots_;
  std::vector<Brick> bricks_;
  std::vector<uint16_t> brickShapes_;
  std::array<std::vector<uint16_t>, kLevels> narrowed_;
};

}  // namespace hatchery

#include "geometry/field_grid.h"

namespace hatchery {

FieldGrid::FieldGrid(FieldSampler& sampler, MeshingOptions options)
    : sampler_(sampler), options_(options), bricks_(2) {
  bricks_[kEmpty].values.fill(options.cell);
  bricks_[kSolid].values.fill(-options.cell);
  const Box& bounds = sampler.bounds();
  if (bounds.low.x > bounds.high.x) return;
  // Cells straddle x = 0, so a symmetric field gives a symmetric mesh with vertices on that plane.
  corner_ = glm::floor(bounds.low / options.cell) - 1.5f;
  if (options.leftHalfOnly) corner_.x = -0.5f;
  const vec3 cells = glm::max(bounds.high / options.cell - corner_, vec3(0));
  size_ = (ivec3(cells) + 1) / kBrickSide + 2;
  slots_.assign(static_cast<size_t>(size_.x) * size_.y * size_.z, kEmpty);
}

Task<int> FieldGrid::fill() {
  constexpr int kSpan = 1 << (kLevels - 1);
  constexpr size_t kBricksPerPause = 600;
  size_t nextPause = kBricksPerPause;
  for (int z = 0; z < size_.z; z += kSpan) {
    for (int y = 0; y < size_.y; y += kSpan) {
      for (int x = 0; x < size_.x; x += kSpan) {
        descend({x, y, z}, kLevels - 1, sampler_.everyShape());
      }
      if (bricks_.size() < nextPause) continue;
      nextPause = bricks_.size() + kBricksPerPause;
      co_await Pause{};
    }
  }
  co_return static_cast<int>(bricks_.size()) - 2;
}

void FieldGrid::descend(ivec3 first, int level, ShapeList shapes) {
  if (first.x >= size_.x - 1 || first.y >= size_.y - 1 || first.z >= size_.z - 1) return;
  constexpr float kHalfDiagonal = 0.867f;

  const auto side = static_cast<float>(kBrickSide << level);
  const float radius = side * kHalfDiagonal * options_.cell;
  std::vector<uint16_t>& kept = narrowed_[level];

  const vec3 centre = position(vec3(first * kBrickSide) + side / 2);
  const float distance = sampler_.narrow(centre, radius, shapes, kept);
  if (distance > radius) return;
  if (level > 0) {
    for (int child = 0; child < 8; ++child) {
      const ivec3 offset{child & 1, (child >> 1) & 1, child >> 2};
      descend(first + (offset << (level - 1)), level - 1, kept);
    }
  } else if (distance < -radius) {
    slots_[slotOf(first)] = kSolid;
  } else {
    sampleBrick(first, kept);
  }
}

void FieldGrid::sampleBrick(ivec3 brick, ShapeList shapes) {
  slots_[slotOf(brick)] = static_cast<uint32_t>(bricks_.size());
  Brick& sampled = bricks_.emplace_back();
  sampled.firstShape = static_cast<uint32_t>(brickShapes_.size());
  sampled.shapeCount = static_cast<uint32_t>(shapes.size());
  brickShapes_.insert(brickShapes_.end(), shapes.begin(), shapes.end());

  const vec3 first = vec3(brick * kBrickSide) + corner_;
  Float4 x = (Float4(0, 1, 2, 3) + first.x) * options_.cell;
  if (options_.leftHalfOnly) x = xsimd::abs(x);
  for (int row = 0; row < kBrickSide * kBrickSide; ++row) {
    const float y = (first.y + static_cast<float>(row & 3)) * options_.cell;
    const float z = (first.z + static_cast<float>(row >> 2)) * options_.cell;
    sampler_.distances({x, y, z}, shapes)
        .store_unaligned(&sampled.values[static_cast<size_t>(row) * kBrickSide]);
  }
}

bool FieldGrid::mayHoldSurface(ivec3 brick) const {
  const uint32_t own = slots_[slotOf(brick)];
  if (own > kSolid) return true;
  for (int corner = 1; corner < 8; ++corner) {
    if (slots_[slotOf(brick + ivec3(corner & 1, (corner >> 1) & 1, corner >> 2))] != own) {
      return true;
    }
  }
  return false;
}

ShapeList FieldGrid::shapesOf(ivec3 brick) const {
  const Brick& found = brickAt(brick);
  if (found.shapeCount == 0) return sampler_.everyShape();
  return ShapeList(brickShapes_).subspan(found.firstShape, found.shapeCount);
}

}  // namespace hatchery

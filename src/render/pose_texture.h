#pragma once
#include <span>
#include <vector>

#include "frame/frame.h"
#include "render/gl.h"

namespace hatchery {

// Every figure's transforms, for skin.glsl. Each figure starts a new row.
class PoseTexture {
 public:
  [[nodiscard]] static int rowsOf(const Figure& figure);

  // Leaves the texture bound to its unit.
  void upload(std::span<const Figure> figures);

 private:
  gl::Texture texture_;
  int rows_ = 0;
  std::vector<PackedVec3> columns_;  // four for each node
};

}  // namespace hatchery

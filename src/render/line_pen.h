#pragma once
#include <span>

#include "frame/line.h"
#include "render/gl.h"

namespace hatchery {

// Draws smooth, unlit lines over whatever the bound framebuffer holds.
class LinePen {
 public:
  LinePen();

  void draw(std::span<const Line> lines);

 private:
  gl::Program program_;
  gl::VertexArray layout_;
  gl::Buffer buffer_;
};

}  // namespace hatchery

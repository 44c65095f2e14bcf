#pragma once
#include <span>

#include "frame/mote.h"
#include "render/gl.h"

namespace hatchery {

// Paints motes over the bound framebuffer, wherever the figures' depths do not hide them.
class MoteBrush {
 public:
  MoteBrush();

  void draw(std::span<const Mote> motes);

 private:
  gl::Program program_;
  gl::VertexArray layout_;
  gl::Buffer buffer_;
};

}  // namespace hatchery

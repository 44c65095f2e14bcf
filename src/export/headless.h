#pragma once
#include <memory>

#include "render/renderer.h"

namespace hatchery {

// A renderer in an OpenGL ES 3 context of its own, which needs no display.
class HeadlessRenderer {
 public:
  static Result<std::unique_ptr<HeadlessRenderer>> create();

  [[nodiscard]] Renderer& renderer();
};

}  // namespace hatchery

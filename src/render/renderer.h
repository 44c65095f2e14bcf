#pragma once
#include <memory>

#include "base/result.h"
#include "frame/frame.h"
#include "render/target.h"

namespace hatchery {

// Draws frames with the WebGL2 or OpenGL ES 3 context that is current whenever it is made, used
// or destroyed. It sets all the state that it needs. After a context is lost, make a new one.
class Renderer {
 public:
  static Result<std::unique_ptr<Renderer>> create();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  // Leaves the target's framebuffer bound.
  void draw(const Frame& frame, const Target& target);

  // How many meshes and pairs of textures the GPU holds.
  [[nodiscard]] size_t copyCount() const;

 private:
  class Passes;
  Renderer();

  std::unique_ptr<Passes> passes_;
};

}  // namespace hatchery

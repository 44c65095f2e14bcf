#pragma once
#include <memory>

#include "render/renderer.h"

namespace hatchery {

// A renderer in an OpenGL ES 3 context of its own, which needs no display. The context is current
// on the thread that made it until it is destroyed.
class HeadlessRenderer {
 public:
  static Result<std::unique_ptr<HeadlessRenderer>> create();
  HeadlessRenderer(const HeadlessRenderer&) = delete;
  HeadlessRenderer& operator=(const HeadlessRenderer&) = delete;
  ~HeadlessRenderer();

  [[nodiscard]] Renderer& renderer() { return *renderer_; }

 private:
  HeadlessRenderer() = default;

  void* display_ = nullptr;
  void* context_ = nullptr;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace hatchery

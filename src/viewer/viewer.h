#pragma once
#include <memory>

#include "render/renderer.h"
#include "render/sample_governor.h"
#include "viewer/incubator.h"

namespace hatchery {

// A live creature in a window. The host owns the window, the GL context and the frame loop.
class Viewer {
 public:
  Stage stage;
  Incubator incubator{stage};

  // Call these as the context becomes current for the first time or again, and as it is lost.
  [[nodiscard]] std::optional<Failure> startDrawing();
  void stopDrawing() { renderer_.reset(); }
  [[nodiscard]] Renderer* renderer() { return renderer_.get(); }  // null while it is not drawing

  // The window's size in pixels, and the shares of it that other things cover.
  void setWindow(int width, int height, const Margins& margins);
  [[nodiscard]] const Margins& margins() const { return margins_; }

  // Moves the scene on by the time since the last frame, and draws it. False if there is nothing to
  // draw yet, or nothing to draw with.
  bool draw(float frameSeconds);
  // Draws the creature's face, on a clear background, in the window's bottom left corner.
  void drawPortrait(int side);
  // Draws some other frame, while the scene waits.
  void present(const Frame& frame, float frameSeconds);

 private:
  std::unique_ptr<Renderer> renderer_;
  SampleGovernor governor_;
  int width_ = 1;
  int height_ = 1;
  Margins margins_;
};

}  // namespace hatchery

#include "viewer/viewer.h"

#include "stage/kinds.h"

namespace hatchery {
namespace {

// So that a tab which was hidden, or a stall, causes no jump and no pile of steps.
constexpr float kLongestFrameSeconds = 0.1f;

}  // namespace

std::optional<Failure> Viewer::startDrawing() {
  Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
  if (!renderer) return renderer.failure();
  renderer_ = std::move(*renderer);
  return {};
}

void Viewer::setWindow(int width, int height, const Margins& margins) {
  width_ = width;
  height_ = height;
  margins_ = margins;
  stage.setView(
      {.aspect = static_cast<float>(width) / static_cast<float>(height), .margins = margins});
}

bool Viewer::draw(float frameSeconds) {
  if (!renderer_ || stage.creatureCount() == 0) return false;
  stage.advance(static_cast<double>(clamp(frameSeconds, 0, kLongestFrameSeconds)));
  present(stage.frame(), frameSeconds);
  return true;
}

void Viewer::drawPortrait(int side) {
  if (!renderer_ || !incubator.hasHatched()) return;
  Stage studio;
  studio.setView({.framing = Framing::Portrait});
  studio.show(kindOf(incubator.genome()), stage.creature());
  // At three samples the renderer would upload its textures again.
  renderer_->draw(
      studio.frame(),
      {.width = side, .height = side, .samples = 2, .background = Rgba8{}, .isStill = true});
}

void Viewer::present(const Frame& frame, float frameSeconds) {
  renderer_->draw(frame, {.width = width_,
                          .height = height_,
                          .samples = governor_.next(frameSeconds, width_, height_)});
}

}  // namespace hatchery

#include "viewer/exhibit.h"

namespace hatchery {
namespace {

constexpr float kLongestFrameSeconds = 0.1f;
constexpr float kAwakeSeconds = 10;     // after the reader's last touch
constexpr float kTurnAfterSeconds = 3;  // likewise
constexpr float kLongestSide = 2048;    // pixels; every WebGL2 context can draw this
// A guest in a page takes half of what the playground would.
constexpr float kThrift = 2;
constexpr float kStillSamples = 4e6f;
constexpr float kLongestCardSide = 400;  // pixels; as for an exported picture
constexpr Margins kRoomForShadow{0.04f, 0, 0.04f, 0.07f};

}  // namespace

void Exhibit::open(Genome genome) {
  incubator.open(std::move(genome));
  needsAiming_ = true;
  awakeSeconds_ = 0;
}

void Exhibit::setDisplay(const Display& display) {
  if (display == display_) return;
  needsAiming_ |= vec3(display.yaw, display.pitch, display.zoom) !=
                      vec3(display_.yaw, display_.pitch, display_.zoom) ||
                  display.framing != display_.framing || display.hasScene != display_.hasScene;
  if (display.isStill && !display_.isStill) awakeSeconds_ = 0;
  display_ = display;
  isStale_ = true;
}

void Exhibit::setBox(float width, float height, float pixelRatio) {
  const vec2 box{max(width, 1), max(height, 1)};
  const float side = max(box.x, box.y);
  pixelRatio = min(pixelRatio, kLongestSide / side);
  isStale_ |= box != box_ || pixelRatio != pixelRatio_;
  box_ = box;
  pixelRatio_ = pixelRatio;
  // A portrait shows the skin about twice as large.
  incubator.hold(side * pixelRatio * (display_.framing == Framing::Portrait ? 2 : 1) <=
                 kLongestCardSide);
}

void Exhibit::resetCamera() {
  stage.resetCamera();
  stage.orbit(display_.yaw, display_.pitch);
  stage.zoom(display_.zoom);
}

void Exhibit::wake() { awakeSeconds_ = kAwakeSeconds; }

bool Exhibit::isMoving() const {
  return !display_.isStill || display_.turnRate != 0 || awakeSeconds_ > 0;
}

bool Exhibit::needsDrawing() const {
  return incubator.hasHatched() &&
         (isMoving() || isStale_ || drawnDeliveries_ != incubator.deliveries());
}

void Exhibit::pace(float frameSeconds, float movingPixels) {
  const vec2 pixels = box_ * pixelRatio_;
  const float samples =
      isMoving() ? governor_.next(frameSeconds, static_cast<int>(movingPixels * kThrift), 1)
                 : clamp(std::sqrt(kStillSamples / (pixels.x * pixels.y)), 1, 2);
  // Fewer pixels are also quicker to copy to the page, but fewer than its own would look broken.
  const float scale = clamp(samples, min(1 / pixelRatio_, 1), 1);
  target_.width = static_cast<int>(pixels.x * scale + 0.5f);
  target_.height = static_cast<int>(pixels.y * scale + 0.5f);
  target_.samples = max(samples, 1);
  // On a clear background a still picture would lose its shadow.
  target_.isStill = !isMoving() && display_.hasScene;
  target_.background = display_.hasScene ? Background() : Background(Rgba8{});
}

void Exhibit::advance(float seconds) {
  if (awakeSeconds_ < kAwakeSeconds - kTurnAfterSeconds) {
    stage.orbit(display_.turnRate * seconds, 0);
  }
  awakeSeconds_ = max(awakeSeconds_ - seconds, 0);
  stage.advance(static_cast<double>(seconds));
}

std::optional<Failure> Exhibit::draw(float seconds) {
  if (!renderer_) {
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) return renderer.failure();
    renderer_ = std::move(*renderer);
  }
  // With no scene to fill the box, a shadow that its edge cut off would show.
  const bool needsRoom = !display_.hasScene && display_.framing == Framing::Full;
  stage.setView({box_.x / box_.y, display_.framing, needsRoom ? kRoomForShadow : Margins{}});
  stage.setStillness(display_.isStill);
  if (std::exchange(needsAiming_, false)) {
    resetCamera();
    stage.settleCamera();
  }
  // One that has just come to rest is drawn once more, at its best.
  isStale_ = isMoving();
  if (isStale_) advance(clamp(seconds, 0, kLongestFrameSeconds));
  drawnDeliveries_ = incubator.deliveries();
  renderer_->draw(stage.frame(), target_);
  return {};
}

void Exhibit::stopDrawing() {
  renderer_.reset();
  isStale_ = true;
}

}  // namespace hatchery

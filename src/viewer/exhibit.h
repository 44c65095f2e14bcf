#pragma once
#include <memory>

#include "render/renderer.h"
#include "render/sample_governor.h"
#include "viewer/incubator.h"

namespace hatchery {

// How the author of a page wants a creature shown.
struct Display {
  bool hasScene = true;  // or else a clear background
  Framing framing = Framing::Full;
  float yaw = 0;  // degrees from the creature's best side
  float pitch = 0;
  float zoom = 1;
  float turnRate = 0;    // degrees a second
  bool isStill = false;  // it holds its pose, and costs nothing, until it is woken

  bool operator==(const Display&) const = default;
};

// A creature in someone else's page, perhaps one of many. They share the host's GL context, and
// each draws into the bottom left corner of its framebuffer.
class Exhibit {
 public:
  Stage stage;
  Incubator incubator{stage};

  void open(Genome genome);
  void setDisplay(const Display& display);
  // In CSS pixels, with the device pixels that each has along a side.
  void setBox(float width, float height, float pixelRatio);
  // Back to the author's camera.
  void resetCamera();
  // The reader has done something, or is still holding on.
  void wake();

  // Whether a frame would differ from the last one.
  [[nodiscard]] bool needsDrawing() const;
  // Chooses the next picture's size from how fast frames come, and from the device pixels of all
  // the exhibits that are moving.
  void pace(float frameSeconds, float movingPixels);
  [[nodiscard]] int width() const { return target_.width; }
  [[nodiscard]] int height() const { return target_.height; }
  // Moves the scene on by the time since it was last drawn, and draws it.
  [[nodiscard]] std::optional<Failure> draw(float seconds);
  // Frees all that it has on the GPU, as when the context is lost. It can be drawn again.
  void stopDrawing();

 private:
  [[nodiscard]] bool isMoving() const;
  void advance(float seconds);

  Display display_;
  vec2 box_{1};
  float pixelRatio_ = 1;
  std::unique_ptr<Renderer> renderer_;
  SampleGovernor governor_;
  Target target_;
  float awakeSeconds_ = 0;  // left
  int drawnDeliveries_ = 0;
  bool isStale_ = true;
  bool needsAiming_ = true;
};

}  // namespace hatchery

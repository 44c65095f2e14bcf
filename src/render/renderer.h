#pragma once
#include <memory>
#include <variant>

#include "base/result.h"
#include "frame/frame.h"

namespace hatchery {

// The backdrop that the frame's scenery describes.
struct GeneratedScene {};

// A colour may have any alpha; the default Rgba8 is clear.
using Background = std::variant<GeneratedScene, Rgba8>;

// A rectangle of pixels, from the bottom left.
struct Region {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

struct Target {
  uint32_t framebuffer = 0;  // gets sRGB with premultiplied alpha, from its bottom left corner
  int width = 0;             // of the whole picture, in pixels
  int height = 0;
  float samples = 1;  // along each side of a pixel, 0.5 to 3; on screen, ask a SampleGovernor
  Background background;
  Region tile;  // the part of the picture to draw; empty for all of it
};

// Draws frames with the WebGL2 or OpenGL ES 3 context that is current whenever it is made, used
// or destroyed. It sets all the state that it needs. After a context is lost, make a new one.
class Renderer {
 public:
  static Result<std::unique_ptr<Renderer>> create();

  void draw(const Frame& frame, const Target& target);
};

}  // namespace hatchery

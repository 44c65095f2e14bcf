#pragma once
#include <variant>

#include "base/image.h"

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
  // A still picture gets its backdrop at full sharpness at once, and no shadow on a plain colour.
  bool isStill = false;
  bool needsMipmaps = true;  // not if the maps have hardly more texels than the picture has samples
};

}  // namespace hatchery

#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

namespace hatchery {

struct Rgba8 {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 0;

  bool operator==(const Rgba8&) const = default;
};

// Rows run from the top down; as a texture, the first row is v = 0. Alpha is not premultiplied.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba8> pixels;

  Image() = default;
  Image(int columns, int rows, Rgba8 fill = {})
      : width(columns), height(rows), pixels(static_cast<size_t>(columns) * rows, fill) {}

  Rgba8& at(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
  [[nodiscard]] Rgba8 at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }
};

// A painted surface: two images of one size.
struct SurfaceMaps {
  Image colour;  // sRGB; alpha is how strongly that colour glows
  // Red and green tilt the normal towards rising u and v, with 128 for none. Blue is roughness.
  // Alpha is the share of light from behind that comes through.
  Image relief;
};

}  // namespace hatchery

#pragma once
#include <vector>

#include "base/colour.h"

namespace hatchery {

// What a painter decides for one texel.
struct Dab {
  vec3 colour{0};
  float height = 0;  // above the mesh, in texel widths
  float roughness = 0.5f;
  float translucency = 0;
  float glow = 0;
};

// Collects dabs, and turns their heights into a normal map.
class Canvas {
 public:
  Canvas(int width, int height);

  [[nodiscard]] int width() const { return maps_.colour.width; }
  [[nodiscard]] int height() const { return maps_.colour.height; }

  void put(size_t index, const Dab& dab) {
    maps_.colour.pixels[index] = {encode(dab.colour.x), encode(dab.colour.y), encode(dab.colour.z),
                                  toByte(dab.glow)};
    maps_.relief.pixels[index] = {0, 0, toByte(dab.roughness), toByte(dab.translucency)};
    heights_[index] = dab.height;
  }
  void put(int x, int y, const Dab& dab) { put(static_cast<size_t>(y) * width() + x, dab); }

  // Texels never painted take after their painted neighbours, so that mipmaps show no seams.
  [[nodiscard]] SurfaceMaps finish() &&;

 private:
  static constexpr int kEncodingSteps = 4095;
  static uint8_t toByte(float share) { return static_cast<uint8_t>(saturate(share) * 255); }
  [[nodiscard]] uint8_t encode(float linear) const {
    return srgbTable_[static_cast<int>(saturate(linear) * kEncodingSteps)];
  }

  void deriveNormals();
  void fillGaps();

  SurfaceMaps maps_;
  std::vector<float> heights_;
  const uint8_t* srgbTable_;
};

}  // namespace hatchery

#pragma once
#include "export/depth_map.h"

namespace hatchery {

// A picture at the size of its pixel art, before it has a palette. Each pixel has the colour of one
// thing, never a blend across an edge.
struct Rough {
  static constexpr int kFineness = 3;  // it is made from a picture this many times as wide

  struct Pixel {
    vec3 oklab{0};
    bool isSolid = false;
    bool isEye = false;
    bool isBehindAnEdge = false;  // where an artist would draw a line
  };

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;
};

// `fine` is on a clear ground, and `depths` has its size.
[[nodiscard]] Rough roughOf(const Image& fine, const DepthMap& depths);

// The material without the bumps and glints that would turn to speckle.
[[nodiscard]] Material smoothed(Material material);

}  // namespace hatchery

#pragma once
#include <optional>

#include "export/shades.h"

namespace hatchery {

// One palette for a whole animation. A colour between two of its own is dithered in a fixed
// pattern, so that what holds still does not shimmer, and costs no bytes after the first frame.
class GifPalette {
 public:
  // `ground` is kept exactly, as a page behind the GIF may have to match it.
  GifPalette(std::span<const Image> samples, std::optional<Rgba8> ground);

  [[nodiscard]] std::span<const Rgba8> colours() const { return colours_; }

  // For GifWriter. A pixel that is less than half covered is clear.
  [[nodiscard]] std::vector<uint8_t> indicesOf(const Image& frame);

 private:
  struct Pair {
    uint8_t nearest = 0;
    uint8_t beyond = 0;
    bool isKnown = false;
  };

  [[nodiscard]] uint8_t indexOf(Rgba8 pixel, float threshold);

  std::optional<Rgba8> ground_;  // the last of the colours
  std::vector<vec3> shades_;
  std::vector<Rgba8> colours_;
  std::vector<Pair> pairs_ = std::vector<Pair>(ColourCensus::kBins);
};

}  // namespace hatchery

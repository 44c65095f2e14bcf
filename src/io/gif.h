#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "base/image.h"

namespace hatchery {

// A GIF that loops for ever, with one palette for all its frames.
class GifWriter {
 public:
  static constexpr int kMostColours = 255;
  static constexpr uint8_t kClear = 255;  // the index of no colour

  // Unless it `hasClearPixels`, each frame stores only what differs from the one before.
  GifWriter(int width, int height, std::span<const Rgba8> palette, bool hasClearPixels);

  // An index for each pixel, row by row.
  void add(std::span<const uint8_t> frame, int hundredthsOfASecond);
  [[nodiscard]] std::vector<uint8_t> finish();

 private:
  void putWord(int word);
  void putPixels(std::span<const uint8_t> indices);

  int width_;
  int height_;
  bool hasClearPixels_;
  std::vector<uint8_t> shown_;
  std::vector<uint8_t> bytes_;
};

}  // namespace hatchery

#pragma once
#include <vector>

#include "base/rgb16.h"

namespace hatchery {

struct Swatch {
  Rgb16 colour;
  uint64_t pixels = 0;
};

// Counts the colours of any number of pictures in bounded memory. Past kMostColours, near colours
// are counted together under the least of them. The order of adding makes no difference.
class ColourTally {
 public:
  static constexpr size_t kMostColours = 1 << 15;

  void add(Rgb16 colour, uint64_t pixels);  // at least one

  [[nodiscard]] std::vector<Swatch> swatches() const;  // in the order of their colours
  [[nodiscard]] bool isExact() const { return mask_ == Rgb16::kFull; }

 private:
  [[nodiscard]] Rgb16 binOf(Rgb16 colour) const;
  void insert(Swatch swatch);
  void refill();

  int tableBits_ = 6;
  std::vector<Swatch> table_ = std::vector<Swatch>(size_t{1} << tableBits_);
  size_t count_ = 0;
  uint16_t mask_ = Rgb16::kFull;  // the bits of a channel that tell colours apart
};

}  // namespace hatchery

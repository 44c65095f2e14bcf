#pragma once
#include <array>
#include <vector>

#include "base/colour.h"
#include "paint/tally.h"

namespace hatchery {

// The shades of one hue, or the greys.
struct HueRamp {
  std::vector<Swatch> swatches;  // from dark to light
  uint64_t pixels = 0;
  Oklch mean;
};

// The colours of one or more pictures, grouped into ramps. The hue circle is cut wherever few
// colours lie, so a ramp may drift from red shadows to yellow lights, and may straddle 0.
class SpritePalette {
 public:
  static constexpr int kGreys = 0;
  static constexpr int kDegrees = 360;

  // `keys` are colours that stand for "clear" in any of the pictures.
  SpritePalette(const ColourTally& tally, std::vector<Rgb16> keys);

  // The greys, which may have no swatch; then the hues, from the one that shows most.
  [[nodiscard]] const std::vector<HueRamp>& ramps() const { return ramps_; }
  [[nodiscard]] int rampOf(Oklch colour) const;
  [[nodiscard]] int rampAt(int degree) const { return rampAt_[degree % kDegrees]; }

  [[nodiscard]] const std::vector<Rgb16>& keys() const { return keys_; }
  [[nodiscard]] size_t colourCount() const { return colourCount_; }
  [[nodiscard]] bool isExact() const { return isExact_; }
  [[nodiscard]] bool isAllGrey() const { return ramps_.size() == 1; }
  // Few enough colours for each to have been chosen by hand.
  [[nodiscard]] bool isHandPicked() const { return isExact_ && colourCount_ <= 256; }

 private:
  void rankRamps();

  std::vector<HueRamp> ramps_;
  std::array<int, kDegrees> rampAt_{};
  std::vector<Rgb16> keys_;
  size_t colourCount_ = 0;
  bool isExact_;
};

}  // namespace hatchery

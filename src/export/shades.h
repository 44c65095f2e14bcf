#pragma once
#include <span>
#include <vector>

#include "base/colour.h"

// Choosing a few colours to stand for many. A shade is a point in Oklab, or a space like it.
namespace hatchery {

// Counts colours in bins too small to see.
class ColourCensus {
 public:
  static constexpr int kBins = 1 << 18;
  static int binOf(Rgba8 colour) {
    return (colour.r >> 2) << 12 | (colour.g >> 2) << 6 | colour.b >> 2;
  }

  void add(Rgba8 colour) { sums_[binOf(colour)] += glm::dvec4(colour.r, colour.g, colour.b, 1); }

  // The mean of each bin in use, in Oklab, with a weight that lets rare colours be heard.
  [[nodiscard]] std::vector<vec4> points() const;

 private:
  std::vector<glm::dvec4> sums_ = std::vector(kBins, glm::dvec4(0));
};

[[nodiscard]] inline vec3 oklabOf(Rgba8 colour) { return oklabFromLinear(linearFromSrgb8(colour)); }
[[nodiscard]] inline Rgba8 colourOf(vec3 oklab) { return srgb8FromLinear(linearFromOklab(oklab)); }

// At most `count`. Each point's w is its weight.
[[nodiscard]] std::vector<vec3> shadesOf(std::span<const vec4> points, int count);

[[nodiscard]] int nearestShade(std::span<const vec3> shades, vec3 point);

}  // namespace hatchery

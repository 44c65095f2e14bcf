#pragma once
#include "export/rough.h"

namespace hatchery {

inline constexpr int kFewestArtColours = 4;
inline constexpr int kMostArtColours = 64;

// A background to suit it, in at most that many colours.
[[nodiscard]] Image posterised(Image picture, int colours);

// Finishes roughs as pixel art: flat patches of a few colours, in a dark outline. Every picture
// gets the same palette, so an animation does not flicker.
class PixelArtist {
 public:
  // `colours` counts the outline's.
  PixelArtist(std::span<const Rough> samples, int colours);

  [[nodiscard]] Image finish(const Rough& rough) const;

 private:
  [[nodiscard]] vec3 graded(const Rough::Pixel& pixel) const;

  float darkest_ = 0;  // lightnesses that nearly all of the body lies between
  float middle_ = 0.5f;
  float lightest_ = 1;
  std::vector<vec3> shades_;
  Rgba8 outline_;
};

}  // namespace hatchery

#pragma once
#include "creature/build.h"
#include "monster/genes.h"

namespace hatchery {

inline constexpr Oklch kSinew{0.91f, 0.028f, 88};  // tendon and bone, in every palette

struct Palette {
  std::string_view name;
  Oklch muscle;
  Oklch hide;              // lighter than the muscle
  Oklch accent;            // of eyes and sacs
  bool isGlowing = false;  // in its tendons, with the accent colour
};

[[nodiscard]] Palette paletteOf(Build& build);
[[nodiscard]] Colours coloursOf(Build& build);

}  // namespace hatchery

#pragma once
#include "creature/build.h"
#include "monster/genes.h"

namespace hatchery {

inline constexpr Oklch kSinew{0.91f, 0.035f, 80};  // tendon and bone, in every palette

struct Palette {
  std::string_view name;
  Oklch muscle;
  Oklch hide;

  Oklch accent;  // of eyes and sacs

  Habitat habitat = Habitat::Cavern;
  float glow = 0;  // of veins and creases, in the accent colour
};

[[nodiscard]] Palette paletteOf(Build& build);
[[nodiscard]] Colours coloursOf(Build& build);

}  // namespace hatchery

#pragma once
#include "base/colour.h"
#include "genome/gene.h"

// The rules that draw the colour genes together, from one designed palette.
namespace hatchery::dragon {

enum class Paint : uint8_t { Primary, Secondary, Belly, Accent, Horn };

[[nodiscard]] Oklch drawColour(const Draw& draw, Paint paint);
[[nodiscard]] float eyeHue(const Draw& draw);
[[nodiscard]] float elementOf(const Draw& draw);
[[nodiscard]] float habitatOf(const Draw& draw);

template <Paint Which>
float lightnessOf(const Draw& draw) {
  return drawColour(draw, Which).lightness;
}
template <Paint Which>
float chromaOf(const Draw& draw) {
  return drawColour(draw, Which).chroma;
}
template <Paint Which>
float hueOf(const Draw& draw) {
  return drawColour(draw, Which).hue;
}

}  // namespace hatchery::dragon

#pragma once
#include "base/image.h"
#include "base/math.h"

// A bare vec3 colour is linear sRGB.
namespace hatchery {

struct Oklch {
  float lightness = 0;  // 0-1
  float chroma = 0;     // 0 to about 0.3
  float hue = 0;        // degrees
};

[[nodiscard]] vec3 oklabFromLinear(vec3 colour);
[[nodiscard]] vec3 linearFromOklab(vec3 oklab);  // may lie outside the gamut
[[nodiscard]] Oklch oklchFromLinear(vec3 colour);

// Keeps lightness and hue, and gives up as much chroma as sRGB requires.
[[nodiscard]] vec3 linearFromOklch(Oklch colour);

// Turns `hue` towards `goal` the short way, by at most `limit`. All are degrees.
[[nodiscard]] float hueTowards(float hue, float goal, float limit);

// Lighter (`change` above 0) or darker as a painter would mix it: lights turn warm, shades cool.
[[nodiscard]] Oklch shaded(Oklch colour, float change);

// The nearest of 0-255 to a share of 0-1, which is clamped.
inline uint8_t byteFromUnit(float share) {
  return static_cast<uint8_t>(std::floor(saturate(share) * 255 + 0.5f));
}

[[nodiscard]] float decodeSrgb(float encoded);
[[nodiscard]] float encodeSrgb(float linear);
[[nodiscard]] vec3 linearFromSrgb8(Rgba8 pixel);
[[nodiscard]] Rgba8 srgb8FromLinear(vec3 colour);  // clamps; opaque

}  // namespace hatchery

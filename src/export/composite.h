#pragma once
#include "base/image.h"

// Blending is done on the stored sRGB values, as browsers and picture editors do it.
namespace hatchery {

[[nodiscard]] Rgba8 unpremultiplied(Rgba8 pixel);

[[nodiscard]] Rgba8 over(Rgba8 front, Rgba8 back);

// Scales `background` to cover the picture, keeping its middle, and shows it where that is clear.
void putBehind(const Image& background, Image& picture);

}  // namespace hatchery

#pragma once
#include "base/image.h"

// Blending is done on the stored sRGB values, as browsers and picture editors do it.
namespace hatchery {

[[nodiscard]] Rgba8 unpremultiplied(Rgba8 pixel);

[[nodiscard]] Rgba8 over(Rgba8 front, Rgba8 back);

// The image scaled to cover that size, keeping its middle.
[[nodiscard]] Image covering(const Image& image, int width, int height);

// Shows `background`, which has the picture's size, where that is clear.
void putBehind(const Image& background, Image& picture);

// Copies all of `piece` to its place, where it must fit.
void paste(const Image& piece, Image& picture, int left, int top);

// Gives the clear pixels near an edge its colour. They stay clear, but a game that filters the
// picture then draws no dark fringe.
void bleedEdges(Image& picture);

}  // namespace hatchery

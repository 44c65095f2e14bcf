#pragma once
#include "base/image.h"

namespace hatchery {

// Makes a smooth picture on a clear ground look drawn: hard edges, a dark outline, and at most
// `shades` colours inside it.
[[nodiscard]] Image pixelArt(const Image& picture, int shades);

}  // namespace hatchery

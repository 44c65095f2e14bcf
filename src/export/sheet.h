#pragma once
#include <functional>
#include <span>

#include "export/picture.h"

namespace hatchery {

// A grid of pictures, each above its seed. `onProgress` is told how many have been drawn.
Result<Image> drawSheet(Renderer& renderer, std::span<const Genome> genomes,
                        const PictureOptions& options,
                        const std::function<void(int drawn)>& onProgress = {});

}  // namespace hatchery

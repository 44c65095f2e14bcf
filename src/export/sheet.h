#pragma once
#include <functional>
#include <span>

#include "export/picture.h"

namespace hatchery {

// A grid of pictures, each above its seed. With no `columns` it is about square. A sheet larger
// than any picture may be is refused before drawing. `beforeEach` may change a picture's
// background.
Result<Image> drawSheet(Renderer& renderer, std::span<const Genome> genomes,
                        const PictureOptions& options, int columns = 0,
                        const std::function<void(int index, PictureOptions&)>& beforeEach = {});

}  // namespace hatchery

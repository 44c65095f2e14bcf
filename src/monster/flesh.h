#pragma once
#include "monster/sculpt.h"
#include "monster/trim.h"

namespace hatchery {

// Metres across a bundle of muscle fibres, in proportion to the whole body.
[[nodiscard]] float grainOf(const Layout& layout);

// Every block and ligament, as one surface.
[[nodiscard]] Task<Shell> castFlesh(Build& build, const Layout& layout);

// That surface, weighted to the nodes.
[[nodiscard]] Task<Piece> bindFlesh(Build& build, const Layout& layout, const MonsterNodes& nodes,
                                    const Mesh& mesh);

}  // namespace hatchery

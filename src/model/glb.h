#pragma once
#include "base/result.h"
#include "creature/creature.h"
#include "genome/genome.h"

namespace hatchery {

inline constexpr int kFewestTriangles = 2000;
inline constexpr int kMostTriangles = 1'000'000;

struct GlbOptions {
  Detail detail = Detail::Screen;
  int triangles = kMostTriangles;  // at most
  bool hasRootMotion = false;
};

// The creature as a game engine wants it: skinned, textured and animated. The file carries the
// link, and any model that the link names.
[[nodiscard]] Result<std::vector<uint8_t>> glbOf(const Genome& genome, const GlbOptions& options);

}  // namespace hatchery

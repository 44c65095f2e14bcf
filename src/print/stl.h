#pragma once
#include "base/result.h"
#include "creature/creature.h"
#include "genome/genome.h"
#include "print/decimate.h"

namespace hatchery {

// In millimetres.
inline constexpr int kSmallestPrint = 30;
inline constexpr int kLargestPrint = 400;

struct StlOptions {
  // Of the creature's longest side, in millimetres. With none, it is sized to suit a table.
  std::optional<float> size;
};

// A creature on its plinth, in millimetres, with +Y up and the table at y = 0.
struct Statuette {
  Solid solid;
  Affine placement;  // from the creature as it hatched
  float plinthTop = 0;
  Presentation presentation;
};

[[nodiscard]] Result<Statuette> statuetteOf(const Genome& genome, const StlOptions& options);

// A binary STL, with +Z up and facing -Y, as slicers have it.
[[nodiscard]] std::vector<uint8_t> encodeStl(const Solid& solid);

}  // namespace hatchery

#pragma once
#include "genome/groups.h"
#include "workshop/tab.h"

namespace hatchery {

// A swatch for each of a kind's paints, and for the chosen one a pad of chroma and lightness, a
// strip of hues and a box for its hex code.
class ColourPicker {
 public:
  void show(Bench& bench, std::span<const PaintGenes> paints);

 private:
  size_t chosen_ = 0;
};

// What the creature's colours would be along a gene's range, or with each of its choices. Empty if
// the gene has no say in them.
[[nodiscard]] std::vector<ImU32> tintsAlong(const Draft& draft, int gene);

}  // namespace hatchery

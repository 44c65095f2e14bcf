#pragma once
#include <initializer_list>

#include "creature/build.h"
#include "paint/harmony.h"

// A creature's colour variants come from the harmonies that recolour sprites.
namespace hatchery {

// No seed draws anything but 0.
inline constexpr Gene kVariantGene{
    "colour.variant", {0, 7, 1}, "", {}, "Other hues for the same shades; 0 keeps its own"};

// The first colour leads. Leave out what should stay, such as horn and teeth.
inline void applyVariant(Build& genes, std::initializer_list<Oklch*> colours) {
  const int variant = genes.count("colour.variant");
  if (variant > 0) harmonise(colours, 0, variant);
}

}  // namespace hatchery

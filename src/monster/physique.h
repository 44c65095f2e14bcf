#pragma once
#include "monster/genes.h"
#include "monster/layout.h"

namespace hatchery {

// What sets one kind of skull apart.
struct SkullStyle {
  vec3 cranium;      // radii, for a head of size 1
  float jawWidth;    // of the cranium's
  float snout;       // 0 is a flat face, 1 a crocodile's
  float taper;       // the share of their width that the jaws lose at the front
  float underbite;   // from -1 to 1
  float mouthPitch;  // degrees
  float eyeSpread;   // how far round the sides the eyes sit
};

// The genes that change the proportions of heads and mouths.
class Physique {
 public:
  // `gene` gives a gene's value from its name.
  template <class Genes>
  explicit Physique(const Genes& gene)
      : Physique(static_cast<Skull>(gene("face.skull")), gene("face.breadth"),
                 gene("mouth.snout")) {}

  [[nodiscard]] const SkullStyle& skull() const { return skull_; }
  // The radii of the ellipsoid that a block of size 1 fills.
  [[nodiscard]] vec3 proportionsOf(Prefab prefab) const;

 private:
  Physique(Skull skull, float breadth, float snout);

  SkullStyle skull_;
};

[[nodiscard]] Physique physiqueOf(Build& build);

}  // namespace hatchery

#pragma once
#include "monster/genes.h"
#include "monster/layout.h"

namespace hatchery {

// The size of a mouth that suits a head of size 1. Jaws are drawn in units of that head.
inline constexpr float kMouthPerHead = 0.7f;

// The genes that change the proportions of heads and mouths.
class Physique {
 public:
  // `gene` gives a gene's value from its name.
  template <class Genes>
  explicit Physique(const Genes& gene)
      : Physique(static_cast<Skull>(gene("face.skull")), gene("face.breadth"),
                 gene("mouth.snout")) {}

  // The radii of the ellipsoid that a block of size 1 fills.
  [[nodiscard]] vec3 proportionsOf(Prefab prefab) const;
  // From the centre of a mouth of size 1, in its own axes.
  [[nodiscard]] vec3 hinge() const { return {0, 0.35f, -jawLength_ / 2}; }

 private:
  Physique(Skull skull, float breadth, float snout);

  vec3 cranium_;
  float jawLength_;
};

[[nodiscard]] Physique physiqueOf(Build& build);

}  // namespace hatchery

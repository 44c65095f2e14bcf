#pragma once
#include "monster/sculpt.h"
#include "monster/trim.h"

namespace hatchery {

// The line of a mouth's lips, on the muzzle that its block makes.
class MouthShape {
 public:
  MouthShape(Build& build, const Layout& layout, const Mouth& mouth);

  // `across` runs from -1 to 1 between the corners, and `up` from the lower lip's edge to the
  // upper's. `depth` is the share of the way in to the muzzle's axis.
  [[nodiscard]] vec3 at(float across, float up, float depth = 0) const;
  // Half the height of the opening there, in metres.
  [[nodiscard]] float opening(float across) const;
  // Flesh near the lips follows the jaws; `flesh` is what would move it otherwise.
  [[nodiscard]] Influence withJaws(vec3 point, const Influence& flesh, int upperNode,
                                   int lowerNode) const;

  [[nodiscard]] float snarl() const { return snarl_; }
  [[nodiscard]] const Block& block() const { return *block_; }

 private:
  [[nodiscard]] float midline(float across) const;

  const Block* block_;
  Affine fromMuzzle_;
  Affine toMuzzle_;
  float gape_;
  float corner_;  // radians round the muzzle from its front
  float taper_;
  float underbite_;
  float snarl_;
  float smile_;
  float sneer_;
};

// Muzzle, cavity, lips, gums and cheeks.
void sculptMouth(Sculpt& sculpt, const MouthShape& mouth, Tissue cover);

// Teeth, tongues and spit.
void fitMouths(Fitting& fitting);

}  // namespace hatchery

#pragma once
#include "monster/skulls.h"

namespace hatchery {

// The two jaws that a mouth's block makes. `jaw` is 1 for the upper and -1 for the lower, and
// `side` is 1 for the left and -1 for the right.
class MouthShape {
 public:
  MouthShape(Build& build, const Layout& layout, const Mouth& mouth, Tissue cover = {});

  // The line of the gums from back to front, in metres.
  [[nodiscard]] Strand rim(float jaw, float side) const;
  // The way that a tooth at that point of a rim bites.
  [[nodiscard]] vec3 bite(float jaw, vec3 point) const;
  // Flesh near the gums follows the jaws; `flesh` is what would move it otherwise.
  [[nodiscard]] Influence withJaws(vec3 point, const Influence& flesh, int upperNode,
                                   int lowerNode) const;

  const Block& block;
  const SkullStyle& style;
  Easel easel;

 private:
  Affine toUpper_;
  Affine toLower_;
  float smile_;
  float sneer_;
};

void sculptMouth(Sculpt& sculpt, const MouthShape& mouth);

// Teeth, tongues, sinews and spit.
void fitMouths(Fitting& fitting);

}  // namespace hatchery

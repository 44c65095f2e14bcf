#pragma once
#include "monster/sculpt.h"
#include "monster/trim.h"

// One leg is sculpted and painted; the others are copies of it, bent to their own joints.
namespace hatchery {

// There must be a leg.
[[nodiscard]] Task<Shell> castLeg(Build& build, const Layout& layout, float grain);

[[nodiscard]] Task<Piece> copyLegs(Build& build, const Layout& layout, const MonsterNodes& nodes,
                                   const Mesh& first);

void fitClaws(Fitting& fitting);

}  // namespace hatchery

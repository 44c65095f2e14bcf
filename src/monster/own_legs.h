#pragma once
#include "base/edition.h"
#include "creature/assembly.h"
#include "monster/leg_style.h"
#include "monster/nodes.h"

namespace hatchery {

// A monster's asset: a model that takes the place of the stock legs. Only what makes one links the
// code behind these, so the players do not. There must be a leg.
struct OwnLegs : Asset {
  [[nodiscard]] virtual LegStyle style(Build& build) const = 0;
  // Every leg, bound to its bones.
  [[nodiscard]] virtual Task<Piece> fit(Build& build, const MonsterNodes& nodes) const = 0;
  [[nodiscard]] virtual Task<SurfaceMaps> paint(Build& build) const = 0;
};

// Null for stock legs.
inline const OwnLegs* ownLegsOf(Build& build) {
  return kIsPlayer ? nullptr : static_cast<const OwnLegs*>(build.model());
}

}  // namespace hatchery

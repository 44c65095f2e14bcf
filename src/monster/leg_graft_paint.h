#pragma once
#include "monster/leg_graft.h"

namespace hatchery {

// One texture for the haunch and the model, of LegGraft::textureSize.
[[nodiscard]] Task<SurfaceMaps> paintGraft(Build& build, const LegMesh& model,
                                           const LegGraft& graft);

}  // namespace hatchery

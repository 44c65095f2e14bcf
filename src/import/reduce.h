#pragma once
#include "monster/leg_mesh.h"

namespace hatchery {

// Makes loose triangles into an indexed mesh that faces outward and is within kMostLegTriangles.
// None are left if none has any area.
void reduce(LegMesh& mesh);

}  // namespace hatchery

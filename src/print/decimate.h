#pragma once
#include "geometry/mesh.h"

namespace hatchery {

struct Solid {
  std::vector<vec3> points;  // some may be unused
  std::vector<std::array<uint32_t, 3>> triangles;
};

// A closed mesh in fewer triangles, about `tolerance` from where it was. It stays closed, with two
// triangles to every edge, which meshoptimizer does not promise.
[[nodiscard]] Solid decimated(Mesh mesh, float tolerance);

}  // namespace hatchery

#pragma once
#include <span>
#include <vector>

#include "base/task.h"
#include "geometry/mesh.h"

namespace hatchery {

// A connected patch that is seen whole from one side.
struct Chart {
  // Where the mesh's space lies in the texture: right-handed with the way that the patch faces.
  vec3 across{0};
  vec3 down{0};
  std::vector<uint32_t> triangles;
};

struct Charts {
  std::vector<Chart> charts;
  // For each corner, whether the edge from it to the next lies on its chart's outline.
  std::vector<uint8_t> isOutline;
};

// `clearance` is the least gap, seen from its side, between two layers of one chart.
[[nodiscard]] Task<Charts> findCharts(const Mesh& mesh, float clearance,
                                      std::span<const uint8_t> regions);

}  // namespace hatchery

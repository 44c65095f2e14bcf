#pragma once
#include <span>
#include <vector>

#include "base/task.h"
#include "geometry/mesh.h"

namespace hatchery {

// A point of the surface that one texel shows.
struct Texel {
  uint32_t index = 0;     // y * width + x
  uint32_t triangle = 0;  // the one that it lies in or, in a gutter, continues
  vec3 weights{0};        // of that triangle's corners; some are negative in a gutter
};

// A mesh cut into flat charts and packed into one texture.
struct Atlas {
  Mesh mesh;                      // with uv, and with vertices doubled along the cuts
  std::vector<uint32_t> origins;  // for each vertex, the one that it was copied from
  int width = 0;
  int height = 0;
  // Each texel that shows and then a gutter round each chart: once each, in runs of one triangle.
  std::vector<Texel> texels;
};

// Charts follow the dominant axis of the normal, and never span two `regions` (one number for each
// vertex; may be empty). Triangles keep their order. `texelSize` is in the mesh's units.
[[nodiscard]] Task<Atlas> unwrap(const Mesh& mesh, float texelSize,
                                 std::span<const uint8_t> regions = {});

}  // namespace hatchery

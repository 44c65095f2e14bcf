#pragma once
#include <functional>
#include <span>

#include "geometry/curve.h"
#include "geometry/mesh.h"

namespace hatchery {

// A band of a texture, from top to bottom, that several parts can share.
struct Strip {
  float firstU = 0;
  float lastU = 1;
  float firstV = 0;  // a short part may take only some of its length
  float lastV = 1;

  [[nodiscard]] vec2 uv(float across, float along) const {
    return {mix(firstU, lastU, across), mix(firstV, lastV, along)};
  }
};

// Joins the last `rows` x `columns` vertices into quads. Seen from outside, with rows running up
// the page, columns run to the right. A `wrapped` row's last vertex also joins its first.
void stitch(Mesh& mesh, int rows, int columns, bool wrapped);

// Closes the ring of `sides` vertices that starts at `first` with a fan to a new vertex, `pole`.
// `isLastRow` says which end of a stitched tube the ring is.
void cap(Mesh& mesh, size_t first, int sides, const Vertex& pole, bool isLastRow);

struct TubeSection {
  vec2 radii{1};  // sideways, and towards the tube's `up`
  Influence influence;
};

struct TubeParams {
  vec3 up = kUp;  // at the start
  int sides = 8;
  Strip strip;  // crossed from the upper side to the lower, alike on left and right
};

// A closed tube along a path. `sectionAt` is given each point's share of the way, which is also v.
[[nodiscard]] Mesh buildTube(std::span<const vec3> path, const TubeParams& tube,
                             const std::function<TubeSection(float)>& sectionAt);

}  // namespace hatchery

#pragma once
#include <functional>

#include "dragon/flank.h"
#include "geometry/atlas.h"
#include "geometry/field.h"
#include "paint/plates.h"

// Skull, jaw and legs: parts modelled as a distance field, and covered with plates.
namespace hatchery::dragon {

struct SculptParams {
  MeshingOptions meshing;
  float coarseCell = 0.02f;  // of the mesh that plates are scattered on, at every level of detail
  float texelSize = 0.004f;
  vec3 plateStretch{1};       // plates are this much longer along each axis
  std::vector<Plate> guides;  // laid before the rest
  std::function<float(vec3 point, vec3 normal)> plateRadius;
};

struct Sculpt {
  Atlas atlas;
  std::vector<float> curvature;  // for each vertex: one over the radius, positive where convex
  Plates plates;                 // in space divided by `plateStretch`
  vec3 plateStretch{1};
  float texelSize = 0;
};

[[nodiscard]] Task<Sculpt> sculpt(const Field& field, const SculptParams& params);

// What is laid over the plates at a vertex.
struct Wash {
  vec3 colour{0};
  float cover = 0;       // of smooth, wet flesh in that colour
  float shadow = 0;      // how much darker the plates are
  vec2 onFlank{0};       // around and rung
  float flankShare = 0;  // above a half, the flank's scales take the place of plates
};

struct SculptPaint {
  std::function<Hide(vec3 centre, uint32_t luck)> plateColour;
  std::function<Wash(const Vertex&)> wash;
  vec3 lie = -kForward;  // the way that the plates' free edges point
  const Flank* flank = nullptr;
};

[[nodiscard]] Task<SurfaceMaps> paintSculpt(Build& genes, const Sculpt& part,
                                            const SculptPaint& paint);

}  // namespace hatchery::dragon

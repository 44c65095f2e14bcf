#include "monster/sculpt.h"

#include "geometry/topology.h"

namespace hatchery {

void Sculpt::add(Strand strand, float blend, Stuff stuff) {
  strand.radii = glm::max(strand.radii, finest_);
  field_.add(strand, blend);
  patches_.push_back({stuff, strand});
}

void Sculpt::add(Limb limb, float blend, Stuff stuff) {
  limb.fromRadius = max(limb.fromRadius, finest_);
  limb.toRadius = max(limb.toRadius, finest_);
  field_.add(limb, blend);
  patches_.push_back({stuff, {limb.from, limb.from, limb.to, vec3(limb.fromRadius + limb.toRadius) / 2.0f}});
}

void Sculpt::add(const Ellipsoid& ellipsoid, float blend, Stuff stuff) {
  const auto& [centre, radii, turn] = ellipsoid;
  field_.add(Ellipsoid{centre, glm::max(radii, finest_), turn}, blend);
  const vec3 pole = turn * kForward * radii.z;
  patches_.push_back({stuff, {centre - pole, centre, centre + pole, vec3(radii.x)}});
}

Task<Shell> castShell(std::function<void(Sculpt&)> model, ShellBudget budget) {
  constexpr float kTrianglesPerCellFace = 3;  // on average, over all the ways that a surface faces
  constexpr float kFinestCells = 0.75f;
  constexpr float kTolerance = 1.2f;
  for (;;) {
    const float cell = std::sqrt(kTrianglesPerCellFace * budget.area / budget.triangles);
    Sculpt sculpt(kFinestCells * cell);
    model(sculpt);
    Mesh mesh = co_await meshField(sculpt.field(), {cell});
    keepLargestPiece(mesh);  // shapes that overlap trap bubbles between them
    const float excess = static_cast<float>(mesh.triangleCount()) / budget.triangles;
    budget.area *= excess;
    if (excess > kTolerance) continue;
    const float texelSize = std::sqrt(budget.area / budget.texels);
    Atlas atlas = co_await unwrap(mesh, texelSize);
    co_return Shell{std::move(sculpt), std::move(atlas), texelSize, budget.grain};
  }
}

}  // namespace hatchery

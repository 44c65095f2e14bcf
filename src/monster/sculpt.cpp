#include "monster/sculpt.h"

#include "geometry/topology.h"

namespace hatchery {

namespace {

// Unwraps the mesh as if it were swollen round the focus.
Task<Shell> unwrapShell(Shell shell, Mesh mesh, ShellBudget budget) {
  std::vector<vec3> positions;
  positions.reserve(mesh.vertices.size());
  float swelling = 0;
  for (Vertex& vertex : mesh.vertices) {
    positions.push_back(vertex.position);
    const float zoom = shell.focus.zoom(vertex.position);
    vertex.position = (vertex.position - shell.focus.centre) * zoom;
    swelling += zoom * mix(1.0f, zoom, 0.5f);  // distances from the centre grow by less
  }
  const float area = budget.area * swelling / static_cast<float>(positions.size());
  shell.texelSize = std::sqrt(area / budget.texels);
  shell.atlas = co_await unwrap(mesh, shell.texelSize);
  for (size_t vertex = 0; vertex < shell.atlas.origins.size(); ++vertex) {
    shell.atlas.mesh.vertices[vertex].position = positions[shell.atlas.origins[vertex]];
  }
  co_return shell;
}

}  // namespace

void Sculpt::add(Strand strand, float blend, Stuff stuff) {
  strand.radii = glm::max(strand.radii, finest_);
  // Between unequal ends the radius dips below the middle one.
  strand.radii.y = max(strand.radii.y, finest_ + std::abs(strand.radii.x - strand.radii.z) / 8);
  field_.add(strand, blend);
  patches_.push_back({stuff, strand});
}

void Sculpt::add(Limb limb, float blend, Stuff stuff) {
  limb.fromRadius = max(limb.fromRadius, finest_);
  limb.toRadius = max(limb.toRadius, finest_);
  field_.add(limb, blend);
  patches_.push_back(
      {stuff, {limb.from, limb.from, limb.to, vec3(limb.fromRadius + limb.toRadius) / 2.0f}});
}

void Sculpt::add(const Ellipsoid& ellipsoid, float blend, Stuff stuff) {
  const auto& [centre, radii, turn] = ellipsoid;
  field_.add(Ellipsoid{centre, glm::max(radii, finest_), turn}, blend);
  const vec3 pole = turn * kForward * radii.z;
  patches_.push_back({stuff, {centre - pole, centre, centre + pole, vec3(radii.x)}});
}

Task<Shell> castShell(std::function<void(Sculpt&)> model, ShellBudget budget) {
  constexpr float kTrianglesPerCellFace = 3;  // on average, over all the ways that a surface faces
  constexpr float kFinestCells = 0.87f;       // half a cell's diagonal, so that a cord never breaks
  constexpr float kTolerance = 1.2f;
  for (;;) {
    const float cell = std::sqrt(kTrianglesPerCellFace * budget.area / budget.triangles);
    Sculpt sculpt(kFinestCells * cell);
    model(sculpt);
    Mesh mesh =
        co_await meshField(sculpt.field(), {.cell = cell, .findsCreases = budget.findsCreases});
    keepLargestPiece(mesh);  // shapes that overlap trap bubbles between them
    const float excess = static_cast<float>(mesh.triangleCount()) / budget.triangles;
    budget.area *= excess;
    if (excess > kTolerance) continue;
    Shell shell{.sculpt = std::move(sculpt), .focus = budget.focus, .grain = budget.grain};
    co_return co_await unwrapShell(std::move(shell), std::move(mesh), budget);
  }
}

}  // namespace hatchery

#include "stage/actor.h"

namespace hatchery {
namespace {

constexpr int kCells = 12;  // along each side of the box round the vertices

// Calls `visit` with each vertex that the framing shows, in some cases more than once.
template <class Visit>
void forEachVertex(const Creature& creature, Framing framing, Visit visit) {
  if (framing == Framing::Full) {
    for (const Surface& surface : creature.surfaces) {
      for (const Vertex& vertex : surface.mesh->vertices) visit(vertex);
    }
    return;
  }
  for (const Part& part : creature.parts) {
    if (!part.inPortrait) continue;
    const Mesh& mesh = *creature.surfaces[part.surface].mesh;
    for (size_t corner = 0; corner < size_t{3} * part.triangleCount; ++corner) {
      visit(mesh.vertices[mesh.indices[size_t{3} * part.firstTriangle + corner]]);
    }
  }
}

// The outermost vertex in each cell of a grid.
std::vector<Vertex> landmarksOf(const Creature& creature, Framing framing) {
  Box bounds;
  forEachVertex(creature, framing, [&](const Vertex& vertex) { bounds.include(vertex.position); });
  const vec3 toGrid = (kCells - 0.5f) / glm::max(bounds.size(), 1e-6f);
  const auto remoteness = [centre = bounds.centre()](const Vertex& vertex) {
    return dot(vertex.position - centre, vertex.position - centre);
  };
  std::vector<const Vertex*> cells(size_t{kCells} * kCells * kCells);
  forEachVertex(creature, framing, [&](const Vertex& vertex) {
    const glm::ivec3 cell((vertex.position - bounds.low) * toGrid);
    const Vertex*& best = cells[(cell.z * kCells + cell.y) * kCells + cell.x];
    if (best == nullptr || remoteness(vertex) > remoteness(*best)) best = &vertex;
  });
  std::vector<Vertex> landmarks;
  for (const Vertex* vertex : cells) {
    if (vertex != nullptr) landmarks.push_back(*vertex);
  }
  return landmarks;
}

}  // namespace

Actor::Actor(const Kind& kind, Creature creature, const Arrival& arrival)
    : kind_(kind),
      creature_(std::move(creature)),
      animator_(kind.animate(creature_, arrival)),
      bodyLandmarks_(landmarksOf(creature_, Framing::Full)),
      headLandmarks_(landmarksOf(creature_, Framing::Portrait)) {
  if (headLandmarks_.empty()) headLandmarks_ = bodyLandmarks_;
  Box rest;
  for (const Vertex& vertex : bodyLandmarks_) rest.include(vertex.position);
  spacing_ = length(rest.size()) / kCells;
  std::vector<vec3> points;
  addLandmarks(animator_->pose(1), Framing::Full, points);
  origin_ = boundsOf(points).centre();
}

void Actor::addLandmarks(std::span<const Affine> pose, Framing framing,
                         std::vector<vec3>& points) const {
  for (const Vertex& vertex : framing == Framing::Full ? bodyLandmarks_ : headLandmarks_) {
    points.push_back(posedPosition(vertex, pose));
  }
}

}  // namespace hatchery

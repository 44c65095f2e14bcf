#include "editor/shape_easel.h"

#include <utility>

namespace hatchery {

void ShapeEasel::show(const Genome& genome, const Creature& creature) {
  const bool isRebuilt = creature.anatomy != creature_.anatomy;
  if (&creature != &creature_) creature_ = creature;
  if (!isRebuilt && genome == shape_.genome()) return;
  shape_ = Shape(genome, creature_);
  still_ = shape_.shaping().still(creature_, shape_.values(), shape_.handles());
  if (!isRebuilt) return;
  built_ = subjectOf(creature_, still_.pose);
  bounds_ = boundsOf(built_.body);
  isInViewChecked_ = false;
}

// Bare points are shown large, with the head for company, whatever that crops.
std::vector<vec3> ShapeEasel::subject() const {
  if (shape_.hasSolids() || shape_.handles().empty()) return built_.body;
  std::vector<vec3> points = built_.head;
  for (const Handle& handle : shape_.handles()) points.push_back(handle.centre);
  return points;
}

void ShapeEasel::frameFromBestSide() {
  camera.frame(subject(), still_.viewpoint);
  firstSize_ = creature_.presentation.scenery.subjectSize;
}

void ShapeEasel::keepInView() {
  if (std::exchange(isInViewChecked_, true) || camera.isChosen()) return;
  const std::vector<vec3> points = subject();
  std::vector<vec3> centres;
  for (const Handle& handle : shape_.handles()) centres.push_back(handle.centre);
  // A cropped horn or foot is a lesser evil than a camera that moves.
  constexpr float kMostCropped = 0.15f;
  constexpr float kLeastFilled = 0.55f;
  const bool isLost = length(boundsOf(points).size()) / 2 < kLeastFilled * camera.reach();
  if (isLost || !camera.seesAll(centres) || !camera.seesAll(points, kMostCropped))
    camera.frame(points, camera.viewpoint());
}

// The creature and the camera rise together, so it is the ground that is seen to move.
const Frame& ShapeEasel::frame() {
  constexpr float kLowestEye = 0.2f;  // reaches
  const float reach = camera.reach();
  frame_.camera = camera.lens().camera;
  const vec3 rise = kUp * max(-still_.ground, kLowestEye * reach - frame_.camera.position.y);
  frame_.camera.position += rise;
  raised_ = still_.pose;
  for (Affine& node : raised_) node.origin += rise;
  frame_.figures.assign(1, {creature_.surfaces, raised_});

  Box bounds = bounds_;
  for (const Handle& handle : shape_.handles()) {
    bounds.include(handle.centre - length(handle.radii));
    bounds.include(handle.centre + length(handle.radii));
  }
  frame_.bounds = {bounds.low + rise, bounds.high + rise};
  frame_.scenery = creature_.presentation.scenery;
  frame_.scenery.subjectSize = firstSize_;
  const float side = dot(turnFrom(still_.viewpoint) * kLeft, creature_.presentation.facing);
  frame_.focus = {.centre = camera.pivot() + rise,
                  .face = built_.eyes + rise,
                  .faceSide = side < 0 ? -1.0f : 1.0f,
                  .reach = reach,
                  .orbit = radians(camera.yaw() - still_.viewpoint.yaw)};
  return frame_;
}

int ShapeEasel::dotAt(vec2 place, float reach, int first) const {
  constexpr float kCoinciding = 2;  // pixels
  const Lens lens = camera.lens();
  const auto count = static_cast<int>(shape_.handles().size());
  int nearest = -1;
  for (int turn = 0; turn < count; ++turn) {
    const int index = (first + turn) % count;
    const float distance = length(lens.placeOf(shape_.handles()[index].centre) - place);
    if (distance > reach) continue;
    reach = distance - kCoinciding;
    nearest = index;
  }
  return nearest;
}

int ShapeEasel::ownerAt(vec2 place) const {
  if (!shape_.hasSolids()) return -1;
  const std::optional<Hit> hit =
      firstHit(camera.lens().ray(place), {creature_.surfaces, still_.pose});
  if (!hit) return -1;
  const Mesh& mesh = *creature_.surfaces[hit->surface].mesh;
  const Vertex& vertex = mesh.vertices[mesh.indices[size_t{3} * hit->triangle]];
  return shape_.find(shape_.shaping().owner(creature_, shape_.values(), vertex));
}

void ShapeEasel::drawDots(std::vector<HandleMark>& marks, int except, int lit) const {
  const Lens lens = camera.lens();
  const std::span<const Handle> handles = shape_.handles();
  for (const Handle& handle : handles) {
    if (handle.isSolid() || handle.parent < 0) continue;
    marks.push_back(
        {"bone", {lens.placeOf(handles[handle.parent].centre), lens.placeOf(handle.centre)}});
  }
  for (int index = 0; index < std::ssize(handles); ++index) {
    const Handle& handle = handles[index];
    if (index == except) continue;
    marks.push_back({handle.isSolid() ? "dot" : "point",
                     {lens.placeOf(handle.centre)},
                     {},
                     handle.name,
                     index == lit});
  }
}

// Where the ellipsoid is a unit ball, its outline is the circle that the eye's tangents touch.
void ShapeEasel::drawOutline(std::vector<HandleMark>& marks, int index,
                             std::string_view look) const {
  if (index < 0 || !shape_.handles()[index].isSolid()) return;
  const Lens lens = camera.lens();
  const Affine space = shape_.handles()[index].space();
  const vec3 eye = inverse(space).point(lens.camera.position);
  const float nearness = 1 / dot(eye, eye);
  if (nearness >= 1) return;
  const Affine circle = placed(eye * nearness, facing(eye), vec3(std::sqrt(1 - nearness)));
  marks.push_back({look, loopOf(space * circle, lens)});
}

}  // namespace hatchery

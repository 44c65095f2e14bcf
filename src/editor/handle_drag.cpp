#include "editor/handle_drag.h"

namespace hatchery {
namespace {

// The host's ellipsoid, grown by `height` all round.
Affine shellOf(const Handle& host, float height) {
  return placed(host.centre, host.turn, glm::max(host.radii + height, host.radii * 0.2f));
}

float heightAbove(const Handle& host, vec3 point) {
  constexpr int kRefinements = 8;
  float height = 0;
  for (int refinement = 0; refinement < kRefinements; ++refinement) {
    const float out = max(length(inverse(shellOf(host, height)).point(point)), 1e-3f);
    height += length(point - host.centre) * (1 - 1 / out);
  }
  return height;
}

}  // namespace

HandleDrag::HandleDrag(Shape shape, int index, const Gizmo& gizmo, Grip grip, const Lens& lens,
                       vec2 start)
    : shape_(std::move(shape)),
      index_(index),
      gizmo_(gizmo),
      grip_(grip),
      lens_(lens),
      start_(start) {
  if (grip.part == Grip::Hub && shape_.handles()[index].parent >= 0 &&
      shape_.handles()[index].clings) {
    findSeat();
  }
}

// It slides if it sits on skin that faces the viewer, or will land if it floats against the sky.
// Anywhere else it would leap to the skin at the first touch.
void HandleDrag::findSeat() {
  const Handle& handle = shape_.handles()[index_];
  const float height = heightAbove(shape_.handles()[handle.parent], handle.centre);
  height_ = height < handle.radii.z ? height : 0;
  const std::optional<Perch> perch = perchUnder(lens_.placeOf(handle.centre));
  if (!perch) {
    normal_ = handle.turn * kForward;
  } else if (length(perch->point - handle.centre) < handle.radii.z / 2) {
    normal_ = perch->normal;
  }
}

std::optional<HandleDrag::Perch> HandleDrag::perchUnder(vec2 place) const {
  const Ray ray = lens_.ray(place);
  std::optional<Perch> perch;
  float nearest = 1e30f;
  for (int index = 0; index < std::ssize(shape_.handles()); ++index) {
    const Handle& host = shape_.handles()[index];
    if (host.clings && index != shape_.handles()[index_].parent) continue;
    const Affine shell = shellOf(host, height_);
    const Affine toBall = inverse(shell);
    const vec3 from = toBall.point(ray.origin);
    const vec3 way = toBall.direction(ray.direction);
    const float abreast = -dot(from, way) / dot(way, way);
    const float inside = 1 - dot(from + way * abreast, from + way * abreast);
    const float distance = abreast - std::sqrt(max(inside, 0) / dot(way, way));
    if (inside < 0 || distance <= 0 || distance >= nearest) continue;
    nearest = distance;
    const vec3 radii(length(shell.x), length(shell.y), length(shell.z));
    perch = {ray.at(distance), normalize(host.turn * ((from + way * distance) / radii))};
  }
  return perch;
}

// Off the skin it carries on through the air, at the depth and the turn with which it left.
Change HandleDrag::slide(vec2 move) const {
  const vec3 centre = shape_.handles()[index_].centre;
  const vec2 place = lens_.placeOf(centre) + move;
  const std::optional<Perch> perch = perchUnder(place);
  if (!perch) return {lens_.pointAt(place, centre + change_.shift) - centre, change_.turn};
  return {perch->point - centre, turnBetween(*normal_, perch->normal)};
}

Genome HandleDrag::moveTo(vec2 place, Company company) {
  change_ =
      shape_.allowed(index_, normal_ ? slide(place - start_) : gizmo_.drag(grip_, start_, place));
  return shape_.changed(index_, change_, company);
}

void HandleDrag::draw(std::vector<HandleMark>& marks) const {
  const Handle& handle = shape_.handles()[index_];
  if (!handle.isSolid() && grip_.part == Grip::Hub) {
    // How far its genes can take it.
    HandleMark& bounds = marks.emplace_back("bounds");
    const vec3 place = inverse(handle.placing).point(handle.centre + change_.shift);
    const Range& range = geneAt(*shape_.genome().table, handle.gene).range;
    for (int corner = 0; corner <= 4; ++corner) {
      const auto end = [&](int turn) { return turn % 4 < 2 ? range.least : range.most; };
      bounds.points.push_back(
          lens_.placeOf(handle.placing.point({end(corner), place.y, end(corner + 1)})));
    }
  }
  const size_t first = marks.size();
  gizmo_.draw(marks, grip_, change_);
  for (HandleMark& mark : std::span(marks).subspan(first)) mark.isLit = mark.grip == grip_;
}

}  // namespace hatchery

#include "editor/gizmo.h"

namespace hatchery {
namespace {

constexpr int kLoopSpans = 48;
// Cosines. An arrow that points at the viewer, or a plane seen edge on, cannot be dragged well.
constexpr float kMostEndOn = 0.96f;
constexpr float kLeastFaceOn = 0.4f;

constexpr std::array<std::string_view, 3> kShafts{"shaft x", "shaft y", "shaft z"};
constexpr std::array<std::string_view, 3> kHeads{"head x", "head y", "head z"};
constexpr std::array<std::string_view, 3> kRings{"ring x", "ring y", "ring z"};

vec2 heading(float angle) { return {portable::cos(angle), portable::sin(angle)}; }

float distanceTo(std::span<const vec2> line, vec2 place) {
  float nearest = length(line[0] - place);
  for (size_t end = 1; end < line.size(); ++end) {
    const vec2 span = line[end] - line[end - 1];
    const float share = saturate(dot(place - line[end - 1], span) / (dot(span, span) + 1e-6f));
    nearest = min(nearest, length(line[end - 1] + span * share - place));
  }
  return nearest;
}

// Past the plane's horizon, a point far out on it.
vec3 meeting(const Ray& ray, vec3 point, vec3 normal) {
  constexpr float kLeastSlant = 0.02f;
  const float height = dot(point - ray.origin, normal);
  const float slant = dot(ray.direction, normal) * (height < 0 ? -1.0f : 1.0f);
  return ray.at(std::abs(height) / max(slant, kLeastSlant));
}

}  // namespace

std::vector<vec2> loopOf(const Affine& circle, const Lens& lens) {
  std::vector<vec2> points;
  for (int point = 0; point <= kLoopSpans; ++point)
    points.push_back(lens.placeOf(circle.point({heading(kTau * shareOf(point, kLoopSpans)), 0})));
  return points;
}

Gizmo::Gizmo(const Handle& handle, Tool tool, const Lens& lens, bool isForFingers)
    : handle_(handle),
      tool_(handle.isSolid() ? tool : Tool::Move),
      lens_(lens),
      isForFingers_(isForFingers),
      radius_(handle.isSolid() ? 78 : 62),
      middle_(lens.placeOf(handle.centre)),
      view_(lens.towardsViewer(handle.centre)),
      axes_{normalize(handle.placing.x), normalize(handle.placing.y), normalize(handle.placing.z)} {
  // Two level arrows that both lean towards the viewer can never cover one another.
  for (const int axis : {0, 2}) {
    if (handle.isSolid() && dot(axes_[axis], view_) < 0) axes_[axis] = -axes_[axis];
  }
  // But one that would leave the picture, as is common on a phone, points the other way.
  for (vec3& axis : axes_) {
    const vec2 tip = middle_ + onScreen(axis, handle.centre) * radius_;
    if (glm::clamp(tip, vec2(0), lens.size) != tip) axis = -axis;
  }
  constexpr float kMostAlike = 0.8f;  // a cosine
  const auto likeness = [&](int axis) {
    return dot(onScreen(axes_[axis], handle.centre), onScreen(axes_[1], handle.centre));
  };
  if (max(likeness(0), likeness(2)) > kMostAlike) axes_[1] = -axes_[1];
}

// The way that a direction runs in the picture, as a unit vector.
vec2 Gizmo::onScreen(vec3 direction, vec3 at) const {
  const vec2 step =
      lens_.placeOf(at + direction * (4 * lens_.metresPerPixel(at))) - lens_.placeOf(at);
  return step / max(length(step), 1e-6f);
}

void Gizmo::drawArrow(std::vector<HandleMark>& marks, int axis, vec3 centre) const {
  constexpr float kClearOfHub = 19;
  const float head = isForFingers_ ? 19 : 15;
  const vec2 start = lens_.placeOf(centre);
  const vec2 way = onScreen(axes_[axis], centre);
  const vec2 neck = start + way * (radius_ - head);
  const vec2 barb = vec2(-way.y, way.x) * (0.5f * head);
  const Grip grip{Grip::Arrow, axis};
  marks.push_back({kShafts[axis], {start + way * kClearOfHub, neck}, grip});
  marks.push_back({kHeads[axis], {neck + barb, neck + way * head, neck - barb, neck + barb}, grip});
}

// Only the near half, unless it faces the viewer: the far half would be in the others' way.
void Gizmo::drawRing(std::vector<HandleMark>& marks, int axis, bool isWhole) const {
  const float metres = radius_ * lens_.metresPerPixel(handle_.centre);
  const vec3 normal = axes_[axis];
  const vec3 nearest = normalizeOr(reject(view_, normal), perpendicular(normal)) * metres;
  std::vector<vec2> points =
      loopOf({cross(nearest, normal), nearest, normal, handle_.centre}, lens_);
  if (!isWhole && std::abs(dot(normal, view_)) < kMostEndOn) points.resize(kLoopSpans / 2 + 1);
  marks.push_back({kRings[axis], std::move(points), {Grip::Ring, axis}});
}

void Gizmo::drawRim(std::vector<HandleMark>& marks, float scale) const {
  const vec3 size(radius_ * scale * lens_.metresPerPixel(handle_.centre));
  marks.push_back(
      {"rim", loopOf(placed(handle_.centre, lens_.camera.turn, size), lens_), {Grip::Rim}});
  for (int corner = 0; corner < 4; ++corner) {
    const vec2 way = heading(kTau * shareOf(2 * corner + 1, 8));
    marks.push_back({"knob", {middle_ + way * (radius_ * scale)}, {Grip::Rim}});
  }
}

void Gizmo::draw(std::vector<HandleMark>& marks, Grip held, const Change& change) const {
  const auto shows = [&](Grip grip) { return held.part == Grip::None || held == grip; };
  const vec3 centre = handle_.centre + change.shift;
  if (tool_ == Tool::Turn && shows({Grip::Ball})) {
    const vec3 size(radius_ * lens_.metresPerPixel(centre));
    marks.push_back({"ball", loopOf(placed(centre, lens_.camera.turn, size), lens_)});
  }
  for (int axis = 0; axis < 3; ++axis) {
    const bool isEndOn = std::abs(dot(axes_[axis], view_)) > kMostEndOn;
    if (tool_ == Tool::Move && !isEndOn && shows({Grip::Arrow, axis}))
      drawArrow(marks, axis, centre);
    if (tool_ == Tool::Turn && shows({Grip::Ring, axis}))
      drawRing(marks, axis, held.part == Grip::Ring);
  }
  if (tool_ == Tool::Size && shows({Grip::Rim})) drawRim(marks, change.scale);
  if (tool_ != Tool::Turn || held.part == Grip::Hub)
    marks.push_back({"hub", {lens_.placeOf(centre)}, {Grip::Hub}, handle_.name});
}

Grip Gizmo::gripAt(vec2 place, float& distance) const {
  std::vector<HandleMark> marks;
  draw(marks);
  const bool isOnBall = tool_ == Tool::Turn && length(place - middle_) < radius_;
  Grip grip{isOnBall ? Grip::Ball : Grip::None};
  distance = reach(isForFingers_);
  for (const HandleMark& mark : marks) {
    // The hub is a disc, and no mere point.
    const float margin = mark.grip.part == Grip::Hub ? 8 : 0;
    const float away = max(distanceTo(mark.points, place) - margin, 0);
    if (mark.grip.part == Grip::None || away > distance) continue;
    distance = away;
    grip = mark.grip;
  }
  return grip;
}

vec3 Gizmo::shiftInPlane(vec2 move) const {
  const vec2 place = middle_ + move;
  const bool isFaceOn = std::abs(dot(handle_.plane, view_)) > kLeastFaceOn;
  return (isFaceOn ? meeting(lens_.ray(place), handle_.centre, handle_.plane)
                   : lens_.pointAt(place, handle_.centre)) -
         handle_.centre;
}

// The plane that holds the axis and faces the viewer meets the pointer's ray on the axis itself,
// once the pointer has been brought onto the axis's line in the picture.
vec3 Gizmo::shiftAlong(vec3 axis, vec2 move) const {
  const vec2 way = onScreen(axis, handle_.centre);
  const Ray ray = lens_.ray(middle_ + way * dot(move, way));
  const vec3 point = meeting(ray, handle_.centre, normalizeOr(reject(view_, axis), view_));
  return axis * dot(point - handle_.centre, axis);
}

float Gizmo::angleAbout(vec3 axis, vec2 from, vec2 to) const {
  // A ring seen edge on is rolled like a thumbwheel.
  if (std::abs(dot(axis, view_)) < kLeastFaceOn)
    return dot(to - from, onScreen(normalize(cross(axis, view_)), handle_.centre)) / radius_;
  const vec3 start = meeting(lens_.ray(from), handle_.centre, axis) - handle_.centre;
  const vec3 end = meeting(lens_.ray(to), handle_.centre, axis) - handle_.centre;
  return portable::atan2(dot(cross(start, end), axis), dot(start, end));
}

Change Gizmo::drag(Grip grip, vec2 from, vec2 to) const {
  const vec3 axis = axes_[grip.axis];
  const vec2 move = to - from;
  switch (grip.part) {
    case Grip::Arrow:
      return {.shift = shiftAlong(axis, move)};
    case Grip::Ring:
      return {.turn = turnAbout(axis, angleAbout(axis, from, to))};
    case Grip::Ball: {
      const vec3 hinge = normalizeOr(lens_.camera.turn * vec3(move.y, move.x, 0), kUp);
      return {.turn = turnAbout(hinge, length(move) / radius_)};
    }
    case Grip::Rim:
      return {.scale = length(to - middle_) / length(from - middle_)};
    default:
      return {.shift = shiftInPlane(move)};
  }
}

}  // namespace hatchery

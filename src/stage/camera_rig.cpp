#include "stage/camera_rig.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr float kLowestPitch = -25;  // degrees
constexpr float kHighestPitch = 78;
constexpr float kFarthestZoom = 0.45f;
constexpr float kClosestZoom = 4;
constexpr float kLowestEye = 0.22f;   // of the subject's reach, above the ground
constexpr float kHandRate = 16;       // a second; how fast the viewer's own moves are obeyed
constexpr float kFollowRate = 7;      // and the action's
constexpr float kClosingRate = 1.3f;  // as the action dies down, when nothing is hurrying it

// The camera leaves room for wherever things have been in the last two seconds, so that it does
// not pump with each beat of a wing.
constexpr float kGlanceSeconds = 0.08f;
constexpr size_t kRecentPoints = 100;  // four for each glance

Viewpoint viewpointOf(vec3 angles) { return {angles.x, angles.y, angles.z}; }

float radiusOf(const Box& box) { return length(box.size()) / 2; }

// About how many degrees a camera must rise about a point `distance` away to be `height` high.
float pitchToClear(vec3 position, float distance, float height) {
  return degrees(portable::asin(max(height - position.y, 0) / distance));
}

// Arrives in the end, so that a resting camera is exactly at rest.
template <class T>
void ease(T& value, const T& goal, float share, float nearEnough) {
  value = glm::length(goal - value) < nearEnough ? goal : value + (goal - value) * share;
}

}  // namespace

void CameraRig::aim(Subject subject, const Presentation& presentation) {
  subject_ = std::move(subject);
  presentation_ = presentation;
  body_ = boundsOf(subject_.body);
  head_ = boundsOf(subject_.head);
  forget();
  needsFitting_ = true;
}

void CameraRig::forget() {
  followed_.clear();
  recent_.clear();
  drift_ = vec3(0);
}

void CameraRig::setView(const View& view) {
  if (view == view_) return;
  const bool isReshaped = view.aspect != view_.aspect;
  if (view.framing != view_.framing) forget();
  view_ = view;
  needsFitting_ = true;
  if (isReshaped) settle();
}

void CameraRig::orbit(vec2 degreesOfYawAndPitch) {
  const float pitch = bestSide().pitch;
  orbit_ += degreesOfYawAndPitch;
  orbit_.y = clamp(orbit_.y, min(kLowestPitch - pitch, 0), max(kHighestPitch - pitch, 0));
  needsFitting_ = true;
}

void CameraRig::zoom(float factor) {
  goal_.zoom = clamp(goal_.zoom * factor, kFarthestZoom, kClosestZoom);
}

void CameraRig::reset() {
  isChasing_ = false;
  lift_ = 0;
  orbit_ = {std::floor(orbit_.x / 360 + 0.5f) * 360, 0};  // the short way back
  goal_.zoom = 1;
  needsFitting_ = true;
}

Viewpoint CameraRig::bestSide() const {
  constexpr float kLookDownOnWhelps = 5;  // degrees, and as far up at giants
  Viewpoint side = view_.framing == Framing::Portrait ? presentation_.portrait : presentation_.full;
  side.pitch += kLookDownOnWhelps * (1 - 2 * presentation_.scenery.grandeur());
  side.pitch += lift_;
  return side;
}

std::span<const vec3> CameraRig::framedPoints() const {
  if (!followed_.empty()) return followed_;
  return view_.framing == Framing::Portrait ? subject_.head : subject_.body;
}

Composition CameraRig::composition() const {
  return compose(view_, presentation_, subject_.eyes + drift_, faceSide_);
}

void CameraRig::fit() {
  if (!needsFitting_ || subject_.body.empty()) return;
  needsFitting_ = false;
  const Viewpoint side = bestSide();
  faceSide_ = dot(turnFrom(side) * vec3(1, 0, 0), presentation_.facing) < 0 ? -1 : 1;

  constexpr float kHeadsInAPortrait = 3;
  constexpr float kOfACrowd = 0.7f;  // the light and the ground spread to take in guests
  const Box framed = boundsOf(framedPoints());
  goal_.reach = view_.framing == Framing::Portrait
                    ? min(radiusOf(body_), radiusOf(head_) * kHeadsInAPortrait)
                    : max(radiusOf(body_), radiusOf(framed) * kOfACrowd);
  goal_.orbit = orbit_.x;
  goal_.angles = {side.yaw + orbit_.x, side.pitch + orbit_.y, side.roll};
  goal_.centre = framed.centre();
  goal_.face = mix(head_.centre(), subject_.eyes, 0.5f) + drift_;

  // A camera that would be in or near the ground goes up instead.
  const float lowest = goal_.reach * kLowestEye;
  const Composition wanted = composition();
  constexpr int kMostTries = 4;
  for (int tries = 1;; ++tries) {
    const Camera fitted = fitCamera(framedPoints(), turnFrom(viewpointOf(goal_.angles)), wanted);
    goal_.offset = -fitted.local(goal_.centre);
    goal_.fieldOfView = fitted.fieldOfView;
    if (fitted.position.y > lowest * 0.9f || tries == kMostTries) break;
    goal_.angles.y += pitchToClear(fitted.position, goal_.offset.z, lowest);
  }
  // Or the viewer would have to drag back up through all that they had dragged down.
  if (orbit_.y < 0) orbit_.y = min(goal_.angles.y - side.pitch, 0);
}

void CameraRig::remember(std::span<const vec3> points, const Camera& camera) {
  if (secondsSinceGlance_ < kGlanceSeconds) return;
  secondsSinceGlance_ = 0;
  if (recent_.size() == kRecentPoints) recent_.erase(recent_.begin(), recent_.begin() + 4);
  const auto slopeOf = [&](vec3 point) {
    const vec3 local = camera.local(point);
    return vec2(local) / max(-local.z, goal_.reach);
  };
  for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
    recent_.push_back(*std::ranges::max_element(
        points, {}, [&](vec3 point) { return dot(slopeOf(point), way); }));
  }
}

void CameraRig::follow(std::span<const vec3> points, vec3 drift, bool isChasing) {
  // Now, rather than in the middle of a throw.
  for (auto* list : {&followed_, &wanted_, &recent_}) list->reserve(points.size() + kRecentPoints);
  fit();
  const quat turn = turnFrom(viewpointOf(goal_.angles));
  const Camera resting{goal_.centre + turn * goal_.offset, turn, goal_.fieldOfView};
  isChasing_ = isChasing;
  if (isChasing) recent_.clear();
  remember(points, resting);
  wanted_.assign(points.begin(), points.end());
  for (const vec3 point : recent_) wanted_.push_back(point);

  const vec3 shift = resting.local(fitCamera(wanted_, turn, composition()).position);
  constexpr float kSlack = 0.14f;  // of the distance to the subject, before closing in is worth it
  const bool isLoose =
      recent_.size() == kRecentPoints &&
      (shift.z < -kSlack * goal_.offset.z || length(vec2(shift)) > 0.3f * goal_.reach);
  const Window free = Window{}.inset(view_.margins);
  if (!isChasing && !isLoose && seesAll(resting, view_.aspect, free, points)) return;
  followed_.swap(wanted_);
  drift_ = drift;
  needsFitting_ = true;
}

void CameraRig::advance(float seconds) {
  secondsSinceGlance_ += seconds;
  // From a little above, wings are not edge on and the ground shows where things are.
  constexpr float kChaseLift = 8;  // degrees
  constexpr float kLiftRate = 2.5f;
  const float lift = lift_;
  ease(lift_, isChasing_ ? kChaseLift : 0, 1 - portable::exp(-kLiftRate * seconds), 0.05f);
  needsFitting_ |= lift != lift_;
  fit();
  const float quick = 1 - portable::exp(-kHandRate * seconds);
  const float slow = 1 - portable::exp(-kFollowRate * seconds);
  constexpr float kFineDegrees = 0.02f;
  constexpr float kFineShare = 0.001f;
  const float fineMetres = goal_.reach * kFineShare;
  ease(now_.angles, goal_.angles, quick, kFineDegrees);
  ease(now_.orbit, goal_.orbit, quick, kFineDegrees);
  ease(now_.zoom, goal_.zoom, quick, kFineShare);
  ease(now_.fieldOfView, goal_.fieldOfView, slow, kFineDegrees);
  ease(now_.centre, goal_.centre, slow, fineMetres);
  ease(now_.face, goal_.face, slow, fineMetres);
  const bool isClosingIn = !followed_.empty() && goal_.offset.z < now_.offset.z;
  ease(now_.offset, goal_.offset, isClosingIn ? 1 - portable::exp(-kClosingRate * seconds) : slow,
       fineMetres);
  ease(now_.reach, goal_.reach, slow, fineMetres);
}

void CameraRig::settle() {
  fit();
  now_ = goal_;
}

Camera CameraRig::camera() const {
  // Zooming in closes on the face, and brings it to the middle of the uncovered picture.
  Camera camera{.fieldOfView = now_.fieldOfView};
  const float onFace = 1 - square(ramp(3, 1, now_.zoom));
  const Window free = Window{}.inset(view_.margins);
  const vec2 toMiddle = (free.low + free.high) / 2.0f * camera.spread(view_.aspect);
  vec3 offset = mix(now_.offset, vec3(-toMiddle, 1) * now_.offset.z, onFace) / now_.zoom;
  offset *= clamp(radiusOf(head_) * 1.3f / offset.z, 1, max(now_.zoom, 1));
  const vec3 pivot = mix(now_.centre, now_.face, onFace);

  vec3 angles = now_.angles;
  const auto place = [&] {
    camera.turn = turnFrom(viewpointOf(angles));
    camera.position = pivot + camera.turn * offset;
  };
  place();
  // Backing away from a low viewpoint would lead underground.
  angles.y += pitchToClear(camera.position, offset.z, now_.reach * kLowestEye / 2);
  place();
  return camera;
}

Focus CameraRig::focus() const {
  return {now_.centre, now_.face, faceSide_, now_.reach, radians(now_.orbit)};
}

}  // namespace hatchery

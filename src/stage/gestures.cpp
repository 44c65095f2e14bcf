#include "stage/gestures.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr float kTapSlop = 0.014f;  // of the picture's short side
constexpr float kOrbitDegreesPerSide = 200;

}  // namespace

void Gestures::setClock(uint64_t step, int stepsPerFrame) {
  constexpr int kMostSpread = 6;
  step_ = step;
  latestStep_ = step + std::clamp(stepsPerFrame - 1, 0, kMostSpread);
}

Gestures::Touch* Gestures::find(int pointer) {
  for (Touch& touch : touches_) {
    if (touch.doing != Doing::Nothing && touch.pointer == pointer) return &touch;
  }
  return nullptr;
}

vec2 Gestures::inShortSides(vec2 move) const {
  const float aspect = rig_.view().aspect;
  return move * vec2(aspect, 1) / min(aspect, 1);
}

Ray Gestures::rayAt(vec2 place) const {
  return rayThrough(rig_.camera(), rig_.view().aspect, place);
}

void Gestures::send(Touch& touch, Input::Action action, uint64_t step, vec3 point, vec3 direction) {
  touch.lastStep = std::max({step, step_, touch.lastStep});
  const auto finger = static_cast<int>(&touch - touches_.data());
  // A point that is refused is one that the viewer could not have meant.
  (void)queue_.add({touch.lastStep, action, finger, point, direction});
}

bool Gestures::down(int pointer, vec2 place, std::optional<vec3> held) {
  cancel(pointer);  // in case its end was never reported
  attention_ = place;
  bool isOrbiting = false;
  for (Touch& touch : touches_) {
    isOrbiting |= touch.doing == Doing::Orbiting;
    touch.isTap = false;
  }
  for (Touch& touch : touches_) {
    if (touch.doing != Doing::Nothing) continue;
    const Doing doing = held ? Doing::Pressing : Doing::Orbiting;
    touch = {doing, pointer, place, place, held.value_or(vec3(0)), touch.lastStep};
    touch.isTap = !held && !isOrbiting;
    return held.has_value();
  }
  return false;
}

void Gestures::move(int pointer, vec2 place) {
  attention_ = place;
  Touch* touch = find(pointer);
  if (touch == nullptr || place == touch->place) return;
  const bool hasStrayed = length(inShortSides(place - touch->start)) > kTapSlop;
  touch->isTap &= !hasStrayed;
  if (touch->doing == Doing::Pressing && hasStrayed) {
    touch->doing = Doing::Dragging;
    send(*touch, Input::Action::Grab, step_, touch->held);
  }
  if (touch->doing == Doing::Dragging) drag(*touch, place);
  if (touch->doing == Doing::Orbiting) moveCamera(*touch, place);
  touch->place = place;
}

void Gestures::moveCamera(const Touch& touch, vec2 place) {
  vec2 turn = inShortSides(place - touch.place) * vec2(-1, 1) * kOrbitDegreesPerSide;
  for (const Touch& other : touches_) {
    if (&other == &touch || other.doing != Doing::Orbiting) continue;
    const auto gapFrom = [&](vec2 at) { return length(inShortSides(at - other.place)) + kTapSlop; };
    rig_.zoom(gapFrom(place) / gapFrom(touch.place));
    turn /= 2;  // what turns the camera is the point between the two
    break;
  }
  rig_.orbit(turn);
}

// What is held moves in a plane that faces the camera, and along the ground where that is nearer.
void Gestures::drag(Touch& touch, vec2 place) {
  constexpr float kFarthest = 1.5f;  // pictures outside the picture
  const Ray ray = rayAt(glm::clamp(place, -kFarthest, 1 + kFarthest));
  const vec3 ahead = rig_.camera().turn * -kForward;
  vec3 target = ray.at(dot(touch.held - ray.origin, ahead) / dot(ray.direction, ahead));
  target.y = max(target.y, min(touch.held.y, rig_.focus().reach * 0.03f));
  send(touch, Input::Action::Drag, std::min(touch.lastStep + 1, latestStep_), target);
}

// The sky and the far distance stand for the ground some way behind the subject.
vec3 Gestures::groundAt(vec2 place) const {
  constexpr float kFarthestBehind = 2.2f;  // reaches
  const Ray ray = rayAt(place);
  const Focus focus = rig_.focus();
  const float farthest = length(focus.centre - ray.origin) + kFarthestBehind * focus.reach;
  const float toGround = ray.origin.y / max(-ray.direction.y, 1e-6f);
  return ray.at(min(toGround, farthest)) * vec3(1, 0, 1);
}

void Gestures::up(int pointer, vec2 place) {
  move(pointer, place);
  Touch* touch = find(pointer);
  if (touch == nullptr) return;
  if (touch->doing == Doing::Pressing) {
    send(*touch, Input::Action::Poke, step_, touch->held, rayAt(place).direction);
  }
  if (touch->isTap) send(*touch, Input::Action::Send, step_, groundAt(place));
  end(*touch);
}

void Gestures::cancel(int pointer) {
  attention_.reset();
  if (Touch* touch = find(pointer)) end(*touch);
}

void Gestures::letGo() {
  for (Touch& touch : touches_) {
    if (touch.doing != Doing::Orbiting) end(touch);
  }
}

void Gestures::end(Touch& touch) {
  // The last drag gets a step in which to act.
  if (touch.doing == Doing::Dragging) send(touch, Input::Action::Release, touch.lastStep + 1);
  touch.doing = Doing::Nothing;
}

bool Gestures::isHolding() const {
  return std::ranges::any_of(touches_, [](const Touch& touch) {
    return touch.doing == Doing::Pressing || touch.doing == Doing::Dragging;
  });
}

}  // namespace hatchery

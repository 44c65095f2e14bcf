#include "workshop/shape_editor.h"

#include <utility>

#include "base/vector.h"

namespace hatchery {
namespace {

constexpr float kOrbitDegreesPerPixel = 0.4f;

// In pixels: how far a press may wander and still be a tap,
constexpr float kMouseSlop = 3;
constexpr float kFingerSlop = 7;
// how far a first finger may have gone when a second makes it a pinch,
constexpr float kPinchSlop = 24;
// and how near to a solid's dot picks it, whatever flesh is in front.
constexpr float kDotReach = 7;

}  // namespace

void ShapeEditor::show(const Creature& creature, float frameSeconds) {
  const bool isNew = !isSameSeed(draft_.genome(), easel.shape().genome());
  const bool hadHandles = !easel.shape().handles().empty();
  if (draft_.genome() != easel.shape().genome()) endDrag(true);
  easel.show(draft_.genome(), creature);
  if (isNew) picked_ = -1;
  if (isNew || hadHandles == easel.shape().handles().empty()) easel.frameFromBestSide();
  if (touches_.empty()) easel.keepInView();
  easel.camera.advance(frameSeconds);
  // Once a frame, since finding flesh tests every triangle.
  if (hoverPlace_) hover_ = targetAt(*std::exchange(hoverPlace_, std::nullopt));
}

// With whatever else has changed the draft since the last frame, such as undo. False if that has
// made it another creature.
bool ShapeEditor::catchUp() {
  if (draft_.genome() == easel.shape().genome()) return true;
  endDrag(true);
  if (!isSameSeed(draft_.genome(), easel.shape().genome())) return false;
  easel.show(draft_.genome());
  return true;
}

Gizmo ShapeEditor::gizmoOf(int index) const {
  return {easel.shape().handles()[index], tool, easel.camera.lens(), isForFingers};
}

ShapeEditor::Target ShapeEditor::targetAt(vec2 place) const {
  const Grip hub{Grip::Hub};
  const bool hasSolids = easel.shape().hasSolids();
  const float reach = Gizmo::reach(isForFingers);
  if (picked() >= 0) {
    float distance = 0;
    const Grip grip = gizmoOf(picked()).gripAt(place, distance);
    // A bare point has no flesh to be picked by, so it counts even under an arrow.
    const int rival = hasSolids ? -1 : easel.dotAt(place, max(distance, reach / 2), picked());
    if (rival >= 0) return {rival, hub};
    if (grip.part != Grip::None) return {picked(), grip};
  }
  int index = easel.dotAt(place, kDotReach);
  if (index < 0) index = easel.ownerAt(place);
  if (index < 0) index = easel.dotAt(place, hasSolids ? reach / 2 : 1.4f * reach);
  return {index, hub};
}

ShapeEditor::Touch* ShapeEditor::find(int pointer) {
  for (Touch& touch : touches_) {
    if (touch.pointer == pointer) return &touch;
  }
  return nullptr;
}

void ShapeEditor::pick(int index) {
  picked_ = index < 0 ? -1 : easel.shape().handles()[index].gene;
}

void ShapeEditor::pointerDown(int pointer, vec2 place, PointerKind kind) {
  pointerCancel(pointer);  // in case its end was never reported
  if (!catchUp()) return;
  isForFingers = kind == PointerKind::Finger;
  if (drag_) {
    // A second finger that comes late is a slip of the hand.
    if (length(touches_[0].place - touches_[0].start) > kPinchSlop) return;
    endDrag(false);
  }
  easel.camera.stop();
  const bool isAlone = touches_.empty() && kind != PointerKind::Panning;
  for (Touch& touch : touches_) touch.hasStrayed = true;
  touches_.push_back({pointer, kind, place, place, !isAlone});
  const Target target = isAlone ? targetAt(place) : Target{};
  if (target.index < 0) return;
  touches_[0].wasOnPicked = target.index == picked();
  pick(target.index);
  draft_.begin();
  drag_.emplace(easel.shape(), target.index, gizmoOf(target.index), target.grip,
                easel.camera.lens(), place);
}

void ShapeEditor::pointerMove(int pointer, vec2 place) {
  if (!catchUp()) return;
  Touch* touch = find(pointer);
  if (touches_.empty()) hoverPlace_ = place;
  if (touch == nullptr || place == touch->place) return;
  touch->hasStrayed |= length(place - touch->start) > (isForFingers ? kFingerSlop : kMouseSlop);
  if (!touch->hasStrayed) return;
  if (drag_) {
    draft_.change(drag_->moveTo(place, company));
    easel.show(draft_.genome());
  } else {
    moveCamera(*touch, place);
  }
  touch->place = place;
}

void ShapeEditor::moveCamera(const Touch& touch, vec2 place) {
  OrbitCamera& camera = easel.camera;
  const vec2 move = place - touch.place;
  if (touches_.size() > 1) {
    const vec2 other = touches_[&touch == touches_.data() ? 1 : 0].place;
    camera.pan(move / 2.0f);
    camera.zoom((length(place - other) + 1) / (length(touch.place - other) + 1),
                (place + other) / 2.0f);
  } else if (touch.kind == PointerKind::Panning) {
    camera.pan(move);
  } else {
    camera.orbit(move * vec2(-1, 1) * kOrbitDegreesPerPixel);
  }
}

// A tap on what was picked already, or on its gizmo, goes on to whatever that may be hiding.
void ShapeEditor::pointerUp(int pointer, vec2 place) {
  pointerMove(pointer, place);
  const Touch* touch = find(pointer);
  if (touch != nullptr && !touch->hasStrayed) {
    int next = easel.dotAt(place, kDotReach, picked() + 1);
    if (next < 0 && touch->wasOnPicked) next = easel.ownerAt(place);
    if (!drag_) pick(-1);
    if (touch->wasOnPicked && next >= 0) pick(next);
  }
  pointerCancel(pointer);
}

void ShapeEditor::pointerCancel(int pointer) {
  hover_ = {};
  hoverPlace_.reset();
  if (std::erase_if(touches_, [&](const Touch& touch) { return touch.pointer == pointer; }) > 0)
    endDrag(true);
}

void ShapeEditor::letGo() {
  endDrag(true);
  touches_.clear();
  hover_ = {};
}

void ShapeEditor::endDrag(bool isKept) {
  if (!drag_) return;
  drag_.reset();
  if (isKept) {
    touches_.clear();
    draft_.commit();
  } else {
    draft_.cancel();
    easel.show(draft_.genome());
  }
}

bool ShapeEditor::escape() {
  if (!catchUp() || picked() < 0) return false;
  if (!drag_) pick(-1);
  endDrag(false);
  touches_.clear();
  return true;
}

void ShapeEditor::look(vec2 degreesOfYawAndPitch, float zoom, vec2 about) {
  if (drag_) return;
  easel.camera.orbit(degreesOfYawAndPitch);
  easel.camera.zoom(zoom, about);
}

std::optional<Failure> ShapeEditor::accept(const Result<Reshaped>& reshaped) {
  if (!reshaped) return reshaped.failure();
  letGo();
  draft_.change(reshaped->genome);
  easel.show(draft_.genome());
  picked_ = reshaped->picked;
  return {};
}

bool ShapeEditor::hasPickedSolid() {
  return catchUp() && picked() >= 0 && easel.shape().hasSolids();
}

std::optional<Failure> ShapeEditor::add(int prefab) {
  if (!catchUp()) return {};
  const vec3 view = easel.camera.lens().camera.turn * kForward;
  return accept(easel.shape().added(prefab, picked(), view));
}

void ShapeEditor::startFromOne() {
  if (!catchUp()) return;
  accept(easel.shape().onlySolid(easel.shape().shaping().firstPrefab));
}

std::optional<Failure> ShapeEditor::duplicate() {
  if (!hasPickedSolid()) return {};
  const vec3 aside = normalize(level(easel.camera.lens().camera.turn * kLeft));
  return accept(easel.shape().duplicated(picked(), aside, company));
}

std::optional<Failure> ShapeEditor::mirror() {
  if (!hasPickedSolid()) return {};
  return accept(easel.shape().mirrored(picked(), company));
}

std::optional<Failure> ShapeEditor::remove() {
  if (!hasPickedSolid()) return {};
  return accept(easel.shape().removed(picked(), company));
}

std::vector<HandleMark> ShapeEditor::marks() const {
  const Shape& shape = easel.shape();
  const int index = picked();
  const int hovered = hover_.index < std::ssize(shape.handles()) ? hover_.index : -1;
  std::vector<HandleMark> marks;
  if (!drag_ || !shape.hasSolids()) easel.drawDots(marks, index, hovered);
  if (hovered != index) easel.drawOutline(marks, hovered, "outline faint");
  if (index < 0) return marks;
  if (company.twin) easel.drawOutline(marks, shape.twinOf(index), "outline twin");
  easel.drawOutline(marks, index, "outline");
  if (drag_ && touches_[0].hasStrayed) {
    drag_->draw(marks);
    return marks;
  }
  const size_t first = marks.size();
  gizmoOf(index).draw(marks);
  for (HandleMark& mark : std::span(marks).subspan(first))
    mark.isLit = hovered == index && mark.grip == hover_.grip;
  return marks;
}

}  // namespace hatchery

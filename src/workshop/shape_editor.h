#pragma once
#include "editor/handle_drag.h"
#include "editor/shape_easel.h"
#include "workshop/draft.h"

namespace hatchery {

[[nodiscard]] inline bool isSameSeed(const Genome& a, const Genome& b) {
  return a.table == b.table && a.seed == b.seed;
}

enum class PointerKind : uint8_t { Mouse, Finger, Panning };

// Turns what pointers do to a creature on an easel into edits of a draft, one step a gesture.
// Places are CSS pixels. Nothing but show() may be called until that has been.
class ShapeEditor {
 public:
  explicit ShapeEditor(Draft& draft) : draft_(draft) {}

  ShapeEasel easel;
  Tool tool = Tool::Move;
  Company company;
  bool isForFingers = false;

  // Call it in every frame. The creature is of the draft's seed, and may be a few edits behind.
  void show(const Creature& creature, float frameSeconds);

  // A press on a handle picks it, and a drag moves it or works its gizmo. Elsewhere a tap picks
  // nothing and a drag orbits. Two pointers pan and zoom.
  void pointerDown(int pointer, vec2 place, PointerKind kind);
  void pointerMove(int pointer, vec2 place);
  void pointerUp(int pointer, vec2 place);
  void pointerCancel(int pointer);  // keeps what it has done
  void letGo();                     // of everything, likewise
  // Undoes the drag under way, or else picks nothing. False if there was nothing to do.
  bool escape();
  // Orbits, and zooms about a place, unless a handle is held.
  void look(vec2 degreesOfYawAndPitch, float zoom, vec2 about);

  [[nodiscard]] int picked() const { return easel.shape().find(picked_); }  // an index, or -1
  void pick(int index);

  // All but the first two act on the picked solid.
  [[nodiscard]] std::optional<Failure> add(int prefab);
  void startFromOne();
  [[nodiscard]] std::optional<Failure> duplicate();
  [[nodiscard]] std::optional<Failure> mirror();
  [[nodiscard]] std::optional<Failure> remove();

  [[nodiscard]] std::vector<HandleMark> marks() const;
  [[nodiscard]] bool isOverHandle() const { return hover_.index >= 0; }

 private:
  // What a pointer would take hold of.
  struct Target {
    int index = -1;
    Grip grip;
  };
  struct Touch {
    int pointer = 0;
    PointerKind kind = PointerKind::Mouse;
    vec2 start{0};
    vec2 place{0};
    bool hasStrayed = false;
    bool wasOnPicked = false;
  };

  [[nodiscard]] bool catchUp();
  [[nodiscard]] bool hasPickedSolid();
  [[nodiscard]] Gizmo gizmoOf(int index) const;
  [[nodiscard]] Target targetAt(vec2 place) const;
  [[nodiscard]] Touch* find(int pointer);
  void moveCamera(const Touch& touch, vec2 place);
  void endDrag(bool isKept);
  std::optional<Failure> accept(const Result<Reshaped>& reshaped);

  Draft& draft_;
  int picked_ = -1;  // a handle's gene, which outlasts its index
  std::vector<Touch> touches_;
  std::optional<HandleDrag> drag_;  // by the first of those
  std::optional<vec2> hoverPlace_;  // yet to be looked at
  Target hover_;
};

}  // namespace hatchery

// Pointers on real creatures, with no browser.
#include "workshop/shape_editor.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "../editor/specimens.h"
#include "geometry/topology.h"

namespace hatchery {
namespace {

constexpr vec2 kWindow{800, 600};
constexpr float kRounding = 2.5f;  // pixels: what one of a gene's steps comes to
constexpr const char* kTrunk = "paunch,0,0,0,0,0,0,0.6";
constexpr const char* kRump = "coil,0,0,-1.4,0,0,0,0.4";

class Shaper : public testing::Test {
 protected:
  void open(const Genome& genome) {
    draft = {};
    draft.change(genome);
    editor.easel.camera.setWindow(kWindow, {.right = 0.2f});
    rebuild();
    editor.easel.frameFromBestSide();
    editor.easel.camera.settle();
  }

  void rebuild() {
    creature = hatching(draft.genome(), Detail::Card, cache).finish();
    editor.show(creature, 1.0f / 60);
  }

  const Handle& handle(int index) { return editor.easel.shape().handles()[index]; }
  int handleCount() { return static_cast<int>(editor.easel.shape().handles().size()); }
  Lens lens() { return editor.easel.camera.lens(); }
  vec2 placeOf(int index) { return lens().placeOf(handle(index).centre); }

  // The point at `share` of the way along a mark.
  vec2 onMark(std::string_view look, float share) {
    for (const HandleMark& mark : editor.marks()) {
      if (mark.look == look) return mark.points[std::lround(share * (mark.points.size() - 1))];
    }
    ADD_FAILURE() << "no " << look;
    return vec2(0);
  }

  void press(vec2 from, vec2 to, PointerKind kind = PointerKind::Mouse) {
    editor.pointerDown(1, from, kind);
    for (const float share : {0.3f, 0.6f, 1.0f}) editor.pointerMove(1, mix(from, to, share));
  }
  void drag(vec2 from, vec2 to) {
    press(from, to);
    editor.pointerUp(1, to);
  }
  void tap(vec2 place) { drag(place, place); }

  int undoAll() {
    int steps = 0;
    for (; draft.canUndo(); ++steps) draft.undo();
    return steps;
  }

  Draft draft;
  ShapeEditor editor{draft};
  StepCache cache;
  Creature creature;
};

TEST_F(Shaper, ATapPicksTheBlockWhoseFleshShowsAndChangesNothing) {
  open(monsterOf({kTrunk, kRump, "horn,0,0.6,0,0,90,0,0.12"}));
  tap(placeOf(0) + vec2(-15, 20));
  EXPECT_EQ(editor.picked(), 0);
  tap({5, 5});
  EXPECT_EQ(editor.picked(), -1);
  // The horn itself grows far out of its block.
  tap(lens().placeOf(handle(2).centre + kUp * 0.2f));
  EXPECT_EQ(editor.picked(), 2);
  editor.tool = Tool::Turn;
  tap(placeOf(2) + vec2(0, 55));
  EXPECT_EQ(editor.picked(), 0) << "through the gizmo";
  EXPECT_FALSE(draft.canUndo());
}

TEST_F(Shaper, TapsGoThroughBlocksThatCoincide) {
  open(monsterOf({kTrunk, kTrunk, kTrunk}));
  for (const int expected : {0, 1, 2, 0}) {
    tap(placeOf(0));
    EXPECT_EQ(editor.picked(), expected);
  }
}

TEST_F(Shaper, ABlockStaysUnderThePointerAndTheRestHoldStillThroughRebuilds) {
  open(monsterOf({kTrunk, kRump}));
  // Where a vertex of the trunk's front is drawn.
  const auto drawnFront = [&] {
    const Frame& frame = editor.easel.frame();
    const vec3 rest = creature.skeleton[0].position + kForward * 0.55f;
    const std::vector<Vertex>& vertices = creature.surfaces[0].mesh->vertices;
    const Vertex nearest = *std::ranges::min_element(
        vertices, {}, [&](const Vertex& vertex) { return length(vertex.position - rest); });
    return Lens{frame.camera, kWindow}.placeOf(
        posedPosition({rest, kUp, {}, nearest.influence}, frame.figures[0].pose));
  };
  const vec2 front = drawnFront();
  const vec2 start = placeOf(1);
  editor.pointerDown(1, start + 4.0f, PointerKind::Mouse);
  for (const vec2 move : {vec2(30, -60), vec2(90, 120), vec2(-20, 170)}) {
    editor.pointerMove(1, start + 4.0f + move);
    EXPECT_LT(length(placeOf(1) - start - move), kRounding);
    rebuild();
    EXPECT_LT(length(placeOf(1) - start - move), kRounding);
    EXPECT_LT(length(drawnFront() - front), 0.1f);
  }
  editor.pointerCancel(1);
  EXPECT_FALSE(draft.isInGesture());
  EXPECT_EQ(undoAll(), 1);
}

TEST_F(Shaper, TheCameraMovesOnlyForABlockThatIsLeftOutOfView) {
  open(monsterOf({kTrunk, kRump}));
  const auto dragRumpTo = [&](vec2 place) {
    drag(placeOf(1), place);
    rebuild();
    editor.easel.camera.settle();
  };
  const vec2 trunk = placeOf(0);
  dragRumpTo({placeOf(1).x, 70});
  EXPECT_EQ(placeOf(0), trunk);
  dragRumpTo({placeOf(1).x, -20});
  EXPECT_GT(placeOf(1).y, 70);
}

TEST_F(Shaper, TheFleshFollowsBeforeItIsRebuilt) {
  open(monsterOf({kTrunk, kRump}));
  const vec2 goal = placeOf(1) + vec2(40, -170);
  EXPECT_EQ(editor.easel.ownerAt(goal), -1);
  press(placeOf(1), goal);
  EXPECT_EQ(editor.easel.ownerAt(goal), 1);
}

TEST_F(Shaper, EachArrowMovesAlongItsOwnAxisFromEverySide) {
  open(monsterOf({kTrunk}));
  editor.pick(0);
  for (int side = 0; side < 4; ++side) {
    editor.look({90, 0}, 1, vec2(0));
    for (const auto& [look, axis] : {std::pair("shaft x", 0), {"shaft y", 1}, {"shaft z", 2}}) {
      const vec2 start = placeOf(0);
      const vec2 way = normalize(onMark(look, 1) - start);
      drag(onMark(look, 1), onMark(look, 1) + way * 50.0f + vec2(way.y, -way.x) * 30.0f);
      EXPECT_LT(length(placeOf(0) - start - way * 50.0f), kRounding) << look;
      EXPECT_FLOAT_EQ(std::abs(handle(0).centre[axis]), length(handle(0).centre)) << look;
      draft.undo();
      editor.show(creature, 0);
    }
  }
}

TEST_F(Shaper, ARingTurnsByTheAngleThatIsDraggedAlongIt) {
  open(monsterOf({kTrunk}));
  editor.easel.camera.frame(std::array{vec3(-1), vec3(1)}, {45, 35});
  editor.easel.camera.settle();
  editor.pick(0);
  editor.tool = Tool::Turn;
  for (const auto& [look, axis] :
       {std::pair("ring x", kLeft), {"ring y", kUp}, {"ring z", kForward}}) {
    drag(onMark(look, 0.5f), onMark(look, 0.75f));  // a quarter of a half turn
    const quat turn = handle(0).turn;
    EXPECT_NEAR(degrees(2 * std::acos(std::abs(turn.w))), 45, 1) << look;
    EXPECT_LT(length(turn * axis - axis), 0.02f) << look;
    draft.undo();
    editor.show(creature, 0);
  }
}

TEST_F(Shaper, TheRimScalesInProportion) {
  open(monsterOf({kTrunk}));
  editor.pick(0);
  editor.tool = Tool::Size;
  const vec2 goal = mix(placeOf(0), onMark("knob", 0), 1.5f);
  press(onMark("knob", 0), goal);
  EXPECT_LT(length(onMark("knob", 0) - goal), 0.1f);
  EXPECT_EQ(blockOf(draft.genome(), 0), "paunch,0,0,0,0,0,0,0.9");
}

TEST_F(Shaper, AHornSlidesOverTheSkinAndPointsOutOfIt) {
  open(monsterOf({"paunch,0,0,0,0,0,0,1", "horn,0,0,1,0,0,0,0.1"}));
  editor.easel.camera.frame(std::array{vec3(-1), vec3(1)}, {20, 10});
  editor.easel.camera.settle();
  const vec3 radii = handle(0).radii;
  const float out = length(handle(1).centre / radii);
  const vec2 goal = lens().placeOf(vec3(0.8f, 0, 0.6f) * radii * out);
  drag(placeOf(1), goal);
  EXPECT_LT(length(placeOf(1) - goal), kRounding);
  EXPECT_NEAR(length(handle(1).centre / radii), out, 0.03f);
  EXPECT_GT(dot(handle(1).turn * kForward, vec3(0.8f, 0, 0.6f)), 0.98f);
}

TEST_F(Shaper, EscapeOrAPinchTakesADragBack) {
  open(monsterOf({kTrunk, kRump}));
  const Genome start = draft.genome();
  press(placeOf(1), placeOf(1) + 60.0f);
  EXPECT_NE(draft.genome(), start);
  EXPECT_TRUE(editor.escape());
  editor.pointerUp(1, vec2(0));
  EXPECT_EQ(draft.genome(), start);

  const float gap = length(placeOf(1) - placeOf(0));
  const vec2 first = placeOf(0) + 10.0f;
  press(placeOf(0), first, PointerKind::Finger);
  editor.pointerDown(2, first + vec2(80, 0), PointerKind::Finger);
  editor.pointerMove(2, first + vec2(160, 0));
  EXPECT_NEAR(length(placeOf(1) - placeOf(0)) / gap, 2, 0.25f);
  EXPECT_EQ(draft.genome(), start);
  EXPECT_FALSE(draft.canUndo());
}

TEST_F(Shaper, ALateSecondFingerLosesNoWork) {
  open(monsterOf({kTrunk, kRump}));
  const vec2 start = placeOf(1);
  press(start, start + 60.0f, PointerKind::Finger);
  editor.pointerDown(2, {10, 10}, PointerKind::Finger);
  editor.pointerUp(2, {40, 10});
  editor.pointerUp(1, start + 80.0f);
  EXPECT_LT(length(placeOf(1) - start - 80.0f), kRounding);
  EXPECT_EQ(undoAll(), 1);
}

TEST_F(Shaper, UndoInTheMiddleOfADragEndsIt) {
  open(monsterOf({kTrunk, kRump}));
  const Genome start = draft.genome();
  press(placeOf(1), placeOf(1) + 60.0f);
  draft.undo();
  editor.pointerUp(1, {400, 100});
  EXPECT_EQ(draft.genome(), start);
  EXPECT_FALSE(draft.isInGesture());
}

TEST_F(Shaper, EachWingPointCanBeReachedAndStaysUnderThePointer) {
  open(genomeOf(kWinged));
  for (int index = 0; index < 9; ++index) {
    const vec2 goal = placeOf(index) + vec2(4, -4);
    press(placeOf(index), goal + 30.0f);
    editor.pointerUp(1, goal);
    EXPECT_EQ(editor.picked(), index);
    rebuild();
    EXPECT_LT(length(placeOf(index) - goal), kRounding) << handle(index).name;
  }
  EXPECT_EQ(undoAll(), 9);
}

// As a child would: anything, anywhere, with up to two fingers, and rebuilds that lag.
TEST_F(Shaper, AnySequenceOfGesturesMakesALinkAndUndoes) {
  for (int trial = 0; trial < 4; ++trial) {
    const std::string seed = "&seed=play" + std::to_string(trial);
    const Genome start =
        genomeOf((trial % 4 == 0 ? "wings.style=leathery" : "kind=monster") + seed);
    open(start);
    int draws = 0;
    const auto below = [&](int bound) {
      return static_cast<int>(unitDraw(trial, draws++) * bound);
    };
    for (int action = 0; action < 150; ++action) {
      const int index = below(handleCount());
      const int spread = 1 << below(9);
      const vec2 stray{below(2 * spread) - spread, below(2 * spread) - spread};
      const vec2 place = placeOf(index) + stray;
      const int pointer = below(5) / 4;
      const int what = below(24);
      if (what < 5) editor.pointerDown(pointer, place, static_cast<PointerKind>(below(2)));
      if (what < 12) editor.pointerMove(pointer, place + vec2{below(99), -below(99)});
      if (what >= 10 && what < 16) editor.pointerUp(pointer, place);
      if (what == 16) editor.tool = static_cast<Tool>(below(3));
      if (what == 17 && editor.easel.shape().hasSolids()) (void)editor.add(1 + below(11));
      if (what == 18) (void)editor.mirror();
      if (what == 19) (void)editor.duplicate();
      if (what == 20) (void)editor.remove();
      if (what == 21) draft.undo();
      if (what == 22) editor.escape();
      if (what == 23 && action % 2 == 0) rebuild();
      editor.show(creature, 1.0f / 60);
      for (const HandleMark& mark : editor.marks()) {
        for (const vec2 point : mark.points) ASSERT_TRUE(std::isfinite(length(point))) << mark.look;
      }
      ASSERT_EQ(genomeOf(printLink(draft.genome())), draft.genome());
    }
    editor.letGo();
    EXPECT_FALSE(draft.isInGesture());
    rebuild();
    if (editor.easel.shape().hasSolids())
      EXPECT_EQ(topologyOf(*creature.surfaces[0].mesh).pieces, 1) << printLink(draft.genome());
    EXPECT_GT(undoAll(), 0) << trial;
    EXPECT_EQ(draft.genome(), start);
  }
}

}  // namespace
}  // namespace hatchery

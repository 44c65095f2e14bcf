#include "stage/stage.h"

#include <gtest/gtest.h>

#include "dummy.h"
#include "stage/prop_looks.h"

namespace hatchery {
namespace {

void play(Stage& stage, double seconds, int framesPerSecond = 60) {
  for (int frame = 0; frame < std::lround(seconds * framesPerSecond); ++frame) {
    stage.advance(1.0 / framesPerSecond);
    (void)stage.frame();
  }
}

vec2 placeOf(Stage& stage, vec3 point) { return projected(stage.frame().camera, 1, point); }

bool isInPicture(vec2 place) { return glm::clamp(place, 0.0f, 1.0f) == place; }

TEST(Clock, TakesSixtyStepsASecondAtAnyFrameRate) {
  for (const int rate : {1, 24, 30, 60, 144, 1000}) {
    Stage stage;
    stage.show(kWalkerKind, dummy());
    play(stage, 10, rate);
    EXPECT_EQ(stage.stepsTaken(), 600U) << rate;
  }
}

TEST(Clock, DrawsSteadyMotionSteadilyBetweenSteps) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  stage.advance(0.1);
  float last = stage.frame().figures[0].pose[0].origin.z;
  for (int frame = 0; frame < 100; ++frame) {
    stage.advance(1.0 / 144);
    const float now = stage.frame().figures[0].pose[0].origin.z;
    EXPECT_NEAR(now - std::exchange(last, now), 1.0 / 144, 1e-5);
  }
}

TEST(Stage, GivesThePosedMeshInTheWorld) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  stage.advance(2);
  const PosedMesh posed = stage.mesh();
  Mesh mesh{.indices = posed.indices};
  for (const vec3 position : posed.positions) mesh.vertices.push_back({position});
  EXPECT_NEAR(signedVolume(mesh), 4.0 / 3 * kPi * (1 + 0.4 * 0.4 * 0.4), 0.1);
  EXPECT_NEAR(boundsOf(mesh).low.z, 2 - 1, 0.01);
}

TEST(Stage, ARebuiltCreatureKeepsTheTimeAndTheCamera) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  stage.orbit(70, 20);
  play(stage, 1.5);
  const Camera before = stage.frame().camera;
  const float walked = stage.frame().figures[0].pose[0].origin.z;
  stage.replace(dummy(2));
  EXPECT_EQ(stage.frame().camera.position, before.position);
  EXPECT_EQ(stage.frame().figures[0].pose[0].origin.z, walked);
  play(stage, 2);
  const Camera after = stage.frame().camera;
  EXPECT_GT(length(after.position - stage.frame().focus.centre), length(before.position) * 1.3);
  EXPECT_NEAR(stage.frame().focus.orbit, radians(70), 1e-3);
}

TEST(Picking, FindsThePointOfASphereUnderAPlace) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  const vec3 eye = stage.frame().camera.position;
  const std::optional<Pick> head = stage.pick(placeOf(stage, kDummyHead));
  const std::optional<Pick> body = stage.pick(placeOf(stage, kDummyBody));
  ASSERT_TRUE(head && body);
  EXPECT_EQ(head->group, 1);
  EXPECT_EQ(body->group, 0);
  EXPECT_LT(length(head->point - (kDummyHead + normalize(eye - kDummyHead) * 0.4f)), 0.01);
  EXPECT_LT(length(body->point - (kDummyBody + normalize(eye - kDummyBody))), 0.02);
  EXPECT_FALSE(stage.pick({0.01f, 0.01f}));
}

TEST(Pointer, IsLookedAtUntilItLeaves) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  stage.pointerMove(1, {0.2f, 0.7f});
  stage.advance(1.0 / 60);
  ASSERT_TRUE(Walker::lastSeen.pointer);
  EXPECT_LT(length(placeOf(stage, Walker::lastSeen.pointer.value_or(vec3(0))) - vec2(0.2f, 0.7f)),
            0.01);
  stage.pointerCancel(1);
  stage.advance(1.0 / 60);
  EXPECT_FALSE(Walker::lastSeen.pointer);
}

class Touch : public testing::Test {
 protected:
  void SetUp() override {
    stage.show(kLumpKind, softDummy());
    play(stage, 0.5);
    onBody = placeOf(stage, kDummyBody);
  }
  static const Body& body() { return *Lump::latest; }

  void sweep(int pointer, vec2 from, vec2 to, int frames) {
    for (int frame = 1; frame <= frames; ++frame) {
      stage.pointerMove(pointer,
                        mix(from, to, static_cast<float>(frame) / static_cast<float>(frames)));
      play(stage, 1.0 / 60);
    }
  }

  Stage stage;
  vec2 onBody{0};
};

TEST_F(Touch, DownAndUpWithinOneFrameActsOnce) {
  EXPECT_TRUE(stage.pointerDown(7, onBody));
  stage.pointerUp(7, onBody + 0.002f);
  stage.pointerUp(7, onBody);
  play(stage, 1);
  EXPECT_EQ(body().handling.touches, 1);
  EXPECT_FALSE(body().handling.isHeld);
}

TEST_F(Touch, ACancelledPressDoesNothing) {
  stage.pointerDown(7, onBody);
  stage.pointerCancel(7);
  play(stage, 1);
  EXPECT_EQ(body().handling.touches, 0);
}

TEST_F(Touch, AGrabAlwaysEnds) {
  const std::vector<std::function<void()>> endings{
      [&] { stage.pointerUp(7, {0.5f, 0.4f}); },     [&] { stage.pointerUp(7, {-40, 900}); },
      [&] { stage.pointerUp(7, vec2(NAN)); },        [&] { stage.pointerCancel(7); },
      [&] { stage.pointerDown(7, {0.01f, 0.01f}); }, [&] { stage.show(kLumpKind, softDummy()); }};
  for (const auto& end : endings) {
    SetUp();
    ASSERT_TRUE(stage.pointerDown(7, onBody));
    sweep(7, onBody, {0.5f, 0.4f}, 10);
    ASSERT_TRUE(body().handling.isHeld);
    end();
    play(stage, 0.1);
    EXPECT_FALSE(body().handling.isHeld);
  }
}

TEST_F(Touch, ASecondFingerNeitherEndsNorStealsAGrab) {
  stage.pointerDown(7, onBody);
  sweep(7, onBody, onBody - vec2(0, 0.1f), 10);
  EXPECT_FALSE(stage.pointerDown(8, {0.02f, 0.02f}));
  stage.pointerUp(8, {0.02f, 0.02f});
  play(stage, 0.2);
  EXPECT_TRUE(body().handling.isHeld);
  EXPECT_EQ(body().handling.touches, 1);
}

TEST_F(Touch, ADragOnTheBackgroundOrbitsAndAPinchZooms) {
  EXPECT_FALSE(stage.pointerDown(1, {0.05f, 0.05f}));
  sweep(1, {0.05f, 0.05f}, {0.3f, 0.05f}, 10);
  stage.pointerUp(1, {0.3f, 0.05f});
  play(stage, 2);
  EXPECT_LT(stage.frame().focus.orbit, radians(-30));  // the near side goes with the finger
  EXPECT_EQ(body().handling.touches, 0);

  const auto distance = [&] { return -stage.frame().camera.local(kDummyHead).z; };
  const float before = distance();
  stage.pointerDown(1, {0.02f, 0.4f});
  stage.pointerDown(2, {0.02f, 0.6f});
  sweep(1, {0.02f, 0.4f}, {0.02f, 0.3f}, 5);
  sweep(2, {0.02f, 0.6f}, {0.02f, 0.7f}, 5);
  play(stage, 2);
  EXPECT_NEAR(before / distance(), 2, 0.3);
}

TEST_F(Touch, AFlickThrowsItAndItEndsUpInView) {
  stage.pointerDown(7, onBody);
  sweep(7, onBody, {1.3f, -0.2f}, 20);
  stage.pointerUp(7, {1.3f, -0.2f});
  play(stage, 0.1);
  EXPECT_GT(dot(body().motion().velocity, stage.frame().camera.turn * kLeft), 2);
  play(stage, 8);
  EXPECT_TRUE(isInPicture(placeOf(stage, body().position(0))));
}

TEST_F(Touch, ADroppedBallStaysInViewAndCanBePickedUp) {
  stage.addProp(PropShape::Ball);
  play(stage, 15);
  const vec2 onBall = placeOf(stage, stage.world().props()[0].position);
  ASSERT_TRUE(isInPicture(onBall));
  stage.addProp(PropShape::Ramp);
  stage.clearGuests();
  EXPECT_EQ(stage.frame().figures.size(), 1U);

  stage.world().add(Prop{.mass = 5, .position = {2, 0.25f, 2}});
  play(stage, 3);
  const vec2 place = placeOf(stage, stage.world().props()[0].position);
  ASSERT_TRUE(stage.pointerDown(1, place));
  sweep(1, place, place - vec2(0, 0.3f), 40);
  EXPECT_GT(stage.world().props()[0].position.y, 0.8);
}

TEST(Inputs, OneRecordedThrowTakesOnePathAtAnyFrameRate) {
  const auto landing = [](int rate) {
    Stage stage;
    stage.show(kLumpKind, softDummy());
    EXPECT_FALSE(stage.schedule({5, Input::Action::Grab, 0, kDummyBody}));
    for (uint64_t step = 6; step < 20; ++step) {
      const vec3 target = kDummyBody + vec3(0.15f, 0.1f, 0) * static_cast<float>(step - 5);
      EXPECT_FALSE(stage.schedule({step, Input::Action::Drag, 0, target}));
    }
    EXPECT_FALSE(stage.schedule({20, Input::Action::Release}));
    play(stage, 1, rate);
    return Lump::latest->position(0);
  };
  EXPECT_GT(landing(60).x, 1);
  EXPECT_EQ(landing(30), landing(60));
  EXPECT_EQ(landing(144), landing(60));
}

TEST(Inputs, ThatAreNowhereAreRefused) {
  Stage stage;
  stage.show(kLumpKind, softDummy());
  EXPECT_TRUE(stage.schedule({.point = vec3(NAN)}));
  EXPECT_TRUE(stage.schedule({.finger = kMostFingers}));
  EXPECT_TRUE(stage.grab(vec3(1e9f)));
  EXPECT_FALSE(stage.grab(kDummyBody));
  EXPECT_TRUE(stage.drag(vec3(NAN)));
}

TEST(Guests, ArriveClearOfEachOtherAndAreAllSeen) {
  Stage stage;
  stage.show(kLumpKind, softDummy());
  for (int guest = 0; guest < kMostCreatures + 2; ++guest) stage.add(kLumpKind, softDummy());
  ASSERT_EQ(stage.creatureCount(), kMostCreatures);
  play(stage, 3);
  std::vector<vec3> places;
  for (const Figure& figure : stage.frame().figures)
    places.push_back(figure.pose[0].point(kDummyBody));
  for (size_t one = 0; one < places.size(); ++one) {
    EXPECT_TRUE(isInPicture(placeOf(stage, places[one])));
    for (size_t other = 0; other < one; ++other) EXPECT_GT(length(places[one] - places[other]), 2);
  }
}

TEST(Props, LookLikeTheSolidsThatCollide) {
  EXPECT_NEAR(signedVolume(*propSurface(PropShape::Ball).mesh), 4.0 / 3 * kPi, 0.08);
  EXPECT_NEAR(signedVolume(*propSurface(PropShape::Box).mesh), 8, 1e-5);
  EXPECT_NEAR(signedVolume(*propSurface(PropShape::Ramp).mesh), 4, 1e-5);
  for (const PropShape shape : {PropShape::Ball, PropShape::Box, PropShape::Ramp}) {
    const Surface surface = propSurface(shape);
    for (const Vertex& vertex : surface.mesh->vertices) {
      EXPECT_NEAR(clearance({shape, vec3(1)}, vertex.position).distance, 0, 1e-4);
    }
  }
}

}  // namespace
}  // namespace hatchery

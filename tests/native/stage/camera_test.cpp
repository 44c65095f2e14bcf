#include <gtest/gtest.h>

#include "dummy.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

Box seen(Stage& stage, float aspect) {
  const Camera camera = stage.frame().camera;
  return projected(camera, aspect, stage.mesh().positions);
}

TEST(Framing, AnyCloudTouchesTwoOppositeSidesOfAnyWindowAndCrossesNone) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    int index = 0;
    const auto draw = [&] { return signedDraw(seed, index++); };
    const vec3 stretch = glm::exp(vec3{draw(), draw(), draw()} * 1.5f);
    std::vector<vec3> points(30);
    for (vec3& point : points) point = vec3{draw(), draw(), draw()} * stretch + 5.0f;
    const Composition wanted{
        .fieldOfView = 35 + 20 * draw(),
        .aspect = std::exp(1.5f * draw()),
        .window = {vec2{draw(), draw()} * 0.45f - 0.5f, vec2{draw(), draw()} * 0.4f + 0.6f}};
    const Camera camera =
        fitCamera(points, turnFrom({180 * draw(), 80 * draw(), 30 * draw()}), wanted);

    const Box box = projected(camera, wanted.aspect, points);
    const vec2 lowGap = vec2(2 * box.low.x - 1, 1 - 2 * box.high.y) - wanted.window.low;
    const vec2 highGap = wanted.window.high - vec2(2 * box.high.x - 1, 1 - 2 * box.low.y);
    EXPECT_GT(min(min(lowGap.x, lowGap.y), min(highGap.x, highGap.y)), -1e-3) << seed;
    EXPECT_LT(min(lowGap.x + highGap.x, lowGap.y + highGap.y), 1e-3) << seed;
  }
}

TEST(Framing, AFullViewFillsWhatTheMarginsLeave) {
  for (const float aspect : {0.45f, 1.0f, 2.4f}) {
    Stage stage;
    stage.show(kWalkerKind, dummy());
    stage.setView({aspect, Framing::Full, {.left = 0.3f, .top = 0.1f, .bottom = 0.2f}});
    const Box box = seen(stage, aspect);
    EXPECT_GT(box.low.x, 0.31);
    EXPECT_LT(box.high.x, 0.99);
    EXPECT_GT(box.low.y, 0.11);
    EXPECT_LT(box.high.y, 0.79);
    EXPECT_GT(max(box.size().x, box.size().y) / 0.7f, 0.88);
  }
}

TEST(Framing, APortraitIsOfTheHeadAndLetsTheBodyLeaveByTheBottom) {
  Stage stage;
  stage.setView({.framing = Framing::Portrait});
  stage.show(kWalkerKind, dummy());
  const Frame frame = stage.frame();
  const Box head = projected(frame.camera, 1, subjectOf(dummy(), frame.figures[0].pose).head);
  EXPECT_NEAR(head.size().y, 0.75, 0.05);
  EXPECT_LT(head.centre().y, 0.5);
  EXPECT_GT(seen(stage, 1).high.y, 1);
  // Seen from its left, it looks to the left of the picture.
  EXPECT_EQ(frame.focus.faceSide, -1);
  EXPECT_GT(head.low.x, 1 - head.high.x);
}

TEST(Framing, PortraitRoomPullsBack) {
  Creature creature = dummy();
  creature.presentation.portraitRoom = 1.5f;
  Stage stage;
  stage.setView({.framing = Framing::Portrait});
  stage.show(kWalkerKind, creature);
  const Frame frame = stage.frame();
  const Box head = projected(frame.camera, 1, subjectOf(creature, frame.figures[0].pose).head);
  EXPECT_NEAR(head.size().y, 0.75 / 1.5, 0.04);
}

TEST(Framing, AGiantIsSeenFromLowerDownThroughAWiderLens) {
  const auto cameraFor = [](float size) {
    Creature creature = dummy();
    creature.presentation.scenery.subjectSize = size;
    Stage stage;
    stage.show(kWalkerKind, creature);
    return stage.frame().camera;
  };
  EXPECT_GT(cameraFor(40).fieldOfView, cameraFor(1).fieldOfView + 5);
  EXPECT_LT(cameraFor(40).position.y, cameraFor(1).position.y / 1.5);
}

TEST(Camera, StaysAboveTheGroundAndOutOfTheHeadHoweverItIsPushed) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  for (int push = 0; push < 300; ++push) {
    stage.orbit(400 * signedDraw(1, push), 200 * signedDraw(2, push));
    stage.zoom(std::exp(4 * signedDraw(3, push)));
    stage.settleCamera();
    const Camera camera = stage.frame().camera;
    EXPECT_GT(camera.position.y, 0) << push;
    EXPECT_GT(length(camera.position - kDummyHead), 0.8) << push;
    EXPECT_LT(length(camera.position), 40) << push;
    EXPECT_GT((camera.turn * kUp).y, 0) << push;
  }
}

TEST(Camera, EasesIntoAnOrbitAndThenRestsExactly) {
  Stage stage;
  stage.show(kLumpKind, softDummy());
  stage.orbit(90, 0);
  stage.advance(1.0 / 60);
  EXPECT_GT(stage.frame().focus.orbit, radians(5));
  EXPECT_LT(stage.frame().focus.orbit, radians(45));
  stage.advance(3);
  const vec3 resting = stage.frame().camera.position;
  stage.advance(1);
  EXPECT_EQ(stage.frame().camera.position, resting);
  EXPECT_NEAR(degrees(std::atan2((stage.frame().camera.turn * kForward).x,
                                 (stage.frame().camera.turn * kForward).z)),
              50 + 90, 0.01);
}

TEST(Camera, IgnoresWhatIsNotANumber) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  const vec3 before = stage.frame().camera.position;
  stage.orbit(NAN, INFINITY);
  stage.zoom(NAN);
  stage.zoom(-1);
  stage.setView({.aspect = NAN});
  stage.setView({.margins = {NAN, NAN, NAN, NAN}});
  stage.advance(NAN);
  stage.advance(INFINITY);
  EXPECT_FALSE(stage.pointerDown(1, vec2(NAN)));
  stage.settleCamera();
  EXPECT_EQ(stage.frame().camera.position, before);
}

TEST(Camera, ComesToRestWhileACreatureGoesToAndFro) {
  class Bobber : public Animator {
   public:
    void step(const Surroundings& /*surroundings*/) override { ++steps_; }
    std::span<const Affine> pose(float /*share*/) override {
      pose_.origin.y = 1 - std::cos(static_cast<float>(steps_) * 0.08f);
      return {&pose_, 1};
    }

   private:
    int steps_ = 0;
    Affine pose_;
  };
  constexpr Kind kBobber{
      .animate = [](const Creature&, const Arrival&) -> std::unique_ptr<Animator> {
        return std::make_unique<Bobber>();
      }};
  Stage stage;
  stage.show(kBobber, dummy());
  Box path;
  for (int frame = 0; frame < 900; ++frame) {
    stage.advance(1.0 / 60);
    const vec3 position = stage.frame().camera.position;
    if (frame >= 400) path.include(position);
  }
  EXPECT_EQ(path.size(), vec3(0));
}

TEST(Camera, KeepsUpWithACreatureThatWalksAway) {
  Stage stage;
  stage.show(kWalkerKind, dummy());
  for (int frame = 0; frame < 600; ++frame) {
    stage.advance(1.0 / 60);
    const vec2 place = projected(stage.frame().camera, 1, kDummyBody + kForward * (frame / 60.0f));
    ASSERT_LT(length(place - 0.5f), 0.35) << frame;
  }
}

}  // namespace
}  // namespace hatchery

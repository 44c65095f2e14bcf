// Real creatures on the stage, tapped, dragged and lured as a viewer would.
#include <gtest/gtest.h>

#include "base/vector.h"
#include "dragon/joints.h"
#include "dummy.h"
#include "genome/link.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

constexpr int kHead = dragon::kTrunkStations + dragon::kNeckStations;
constexpr int kTailTip = dragon::kTrunkStations;
constexpr const char* kSovereign = "seed=a&body.archetype=sovereign&neck.count=1";
constexpr const char* kRiver = "seed=a&body.archetype=river&neck.count=1";

class Alive : public testing::Test {
 protected:
  void show(const std::string& link, std::optional<Strategy> strategy = {}) {
    const LinkContext context{geneTables(),
                              [](std::string_view text) { return std::string(text); }};
    const Genome genome = *readLink(link, context).strict();
    Creature creature = hatch(genome, Detail::Card);
    creature.temperament.strategy = strategy.value_or(creature.temperament.strategy);
    size = creature.temperament.size;
    stage.show(kindOf(genome), std::move(creature));
  }

  vec3 at(int joint) {
    return stage.animator().pose(1)[joint].point(stage.creature().skeleton[joint].position);
  }

  std::vector<vec3> joints() {
    std::vector<vec3> points;
    for (int joint = 0; joint < std::ssize(stage.creature().skeleton); ++joint)
      points.push_back(at(joint));
    return points;
  }

  float farthestMoveFrom(const std::vector<vec3>& earlier) {
    float farthest = 0;
    for (int joint = 0; joint < std::ssize(earlier); ++joint)
      farthest = max(farthest, length(at(joint) - earlier[joint]));
    return farthest / size;
  }

  vec3 place() { return level(stage.animator().footing()->body); }

  // Calls `each` after every frame.
  template <class Each>
  void play(float seconds, Each each) {
    for (int frame = 0; frame < static_cast<int>(seconds * 60); ++frame) {
      stage.advance(1.0 / 60);
      each(stage.frame());
    }
  }

  Stage stage;
  float size = 1;
};

TEST_F(Alive, ADragonLeavesItsPicturePoseWithoutAJump) {
  for (const char* link : {kSovereign, kRiver}) {
    show(link);
    const std::vector<vec3> pictured = joints();
    stage.advance(1.0 / 60);
    EXPECT_LT(farthestMoveFrom(pictured), 0.003f) << link;
    stage.advance(2);
    EXPECT_GT(farthestMoveFrom(pictured), 0.01f) << link;
  }
}

TEST_F(Alive, WithReducedMotionADragonHoldsStillUntilTouched) {
  stage.setStillness(true);
  show(kRiver);
  const std::vector<vec3> pictured = joints();
  stage.advance(60);
  EXPECT_EQ(joints(), pictured);
  ASSERT_FALSE(stage.world().poke(at(0), kLeft));
  stage.advance(1);
  EXPECT_GT(farthestMoveFrom(pictured), 0.01f);
}

TEST_F(Alive, ALoopingClockBringsAnIdleRoundToWhereItBegan) {
  for (const char* link : {kSovereign, kRiver}) {
    show(link);
    stage.animator().clock.setLoop(4);
    stage.advance(12);
    const std::vector<vec3> start = joints();
    stage.advance(2);
    EXPECT_GT(farthestMoveFrom(start), 0.01f) << link;
    stage.advance(2);
    EXPECT_LT(farthestMoveFrom(start), 0.001f) << link;
  }
}

TEST_F(Alive, ALoopingClockMakesStraightFlightRepeat) {
  for (const char* link : {kSovereign, kRiver}) {
    show(link);
    stage.animator().clock.setLoop(2);
    stage.animator().send({.goal = {0, 0, 890}, .isPassing = true});
    stage.advance(16);
    std::vector<vec3> start = joints();
    stage.advance(2);
    const vec3 flown = at(0) - start[0];
    for (vec3& point : start) point += level(flown);
    EXPECT_LT(farthestMoveFrom(start), 0.01f) << link;
  }
}

TEST_F(Alive, ADraggedTailDrawsTheBodyAfterItAndSpringsBack) {
  show(kRiver);
  const vec3 tail = at(kTailTip);
  const vec3 head = at(kHead);
  const vec3 target = tail + vec3(0.25f, 0.1f, -0.2f) * size;
  ASSERT_FALSE(stage.grab(tail));
  ASSERT_FALSE(stage.drag(target));
  stage.advance(1.5);
  EXPECT_LT(length(at(kTailTip) - target), 0.05f * size);
  EXPECT_LT(length(at(kHead) - head), 0.5f * length(target - tail));
  stage.release();
  stage.advance(5);
  EXPECT_LT(length(place()), 0.05f * size);
  EXPECT_GT(length(at(kTailTip) - target), 0.15f * size);
}

TEST_F(Alive, APokedDragonFlinchesAndThenBreathes) {
  show(kSovereign);
  ASSERT_FALSE(stage.world().poke(at(0), kLeft));
  stage.advance(0.1);
  EXPECT_EQ(stage.animator().acting.action().act, Act::Flinch);
  size_t motes = 0;
  play(3, [&](const Frame& frame) { motes = std::max(motes, frame.motes.size()); });
  EXPECT_GT(motes, 20U);
}

TEST_F(Alive, TheHeadTurnsTowardsThePointer) {
  const auto snoutWithPointerAt = [&](float height) {
    show(kSovereign);
    stage.pointerMove(0, {0.5f, height});
    stage.advance(1.5);
    return stage.animator().pose(1)[kHead].z.y;
  };
  EXPECT_GT(snoutWithPointerAt(0), snoutWithPointerAt(1) + 0.3f);
}

TEST_F(Alive, ATapOnTheGroundSendsEitherKindThereInFullView) {
  for (const char* link : {kSovereign, kRiver, "kind=monster&seed=gristle"}) {
    show(link);
    const vec2 tap{0.04f, 0.96f};
    const Ray ray = rayThrough(stage.frame().camera, 1, tap);
    const vec3 goal = ray.at(-ray.origin.y / ray.direction.y);
    ASSERT_FALSE(stage.pointerDown(0, tap));
    stage.pointerUp(0, tap);
    float outermost = 0;
    play(14, [&](const Frame& frame) {
      const vec2 seen =
          glm::abs(projected(frame.camera, 1, stage.animator().footing()->body) - 0.5f);
      outermost = max(outermost, max(seen.x, seen.y));
    });
    EXPECT_LT(length(place() - goal), 0.1f * size) << link;
    EXPECT_LT(outermost, 0.42f) << link;
  }
}

TEST_F(Alive, OrbitingAndPinchingSendNobody) {
  show(kSovereign);
  stage.pointerDown(0, {0.02f, 0.98f});
  stage.pointerMove(0, {0.2f, 0.98f});
  stage.pointerUp(0, {0.02f, 0.98f});
  stage.pointerDown(0, {0.02f, 0.98f});
  stage.pointerDown(1, {0.98f, 0.98f});
  stage.pointerUp(0, {0.02f, 0.98f});
  stage.pointerUp(1, {0.98f, 0.98f});
  stage.advance(0.5);
  EXPECT_FALSE(stage.animator().footing()->isUnderWay);
}

TEST_F(Alive, APlaceOutsideTheWorldIsRefused) {
  show(kSovereign);
  EXPECT_TRUE(stage.walkTo({NAN, 0}));
  EXPECT_TRUE(stage.walkTo({0, 5000}));
  EXPECT_TRUE(stage.dropLure({INFINITY, 0}));
  EXPECT_FALSE(stage.animator().footing()->isUnderWay);
  EXPECT_FALSE(stage.lure().isLit());
}

TEST_F(Alive, EachStrategyLooksLikeItsName) {
  struct Approach {
    float seconds = 0;  // until its first attack
    float distance = 0;
    float circled = 0;  // radians
  };
  const auto approach = [&](Strategy strategy, float ranges) {
    show(kSovereign, strategy);
    const float range = stage.creature().temperament.range();
    const vec3 lure = kForward * (ranges * range);
    EXPECT_FALSE(stage.dropLure({lure.x, lure.z}));
    Approach seen;
    for (; seen.seconds < 20 && !stage.animator().acting.isBusy(); seen.seconds += kStepSeconds) {
      const vec3 before = normalize(place() - lure);
      stage.advance(1.0 / 60);
      seen.circled += cross(before, normalize(place() - lure)).y;
    }
    seen.distance = length(place() - lure) / range;
    return seen;
  };
  const Approach charge = approach(Strategy::Charges, 3);
  EXPECT_LT(charge.distance, 1.1f);
  EXPECT_LT(std::abs(charge.circled), 0.3f);
  EXPECT_GT(approach(Strategy::Stalks, 3).seconds, 1.4f * charge.seconds);
  EXPECT_GT(approach(Strategy::Circles, 3).circled, 1.5f);
  EXPECT_NEAR(approach(Strategy::KeepsDistance, 0.4f).distance, 1, 0.1f);
  EXPECT_GT(approach(Strategy::Flees, 1.3f).distance, 2);
}

TEST_F(Alive, ThreeBlowsPutALureOut) {
  show(kSovereign, Strategy::Charges);
  stage.dropLure();
  int blows = 0;
  for (int step = 0; step < 3600 && stage.lure().isLit(); ++step) {
    stage.advance(1.0 / 60);
    blows += stage.animator().acting.hasJustHit() ? 1 : 0;
  }
  EXPECT_EQ(blows, 3);
  EXPECT_FALSE(stage.lure().isLit());
}

TEST_F(Alive, ARebuiltDragonFliesOn) {
  show(kSovereign);
  ASSERT_FALSE(stage.walkTo({3 * size, 0}));
  stage.advance(2);
  const vec3 before = at(0);
  stage.replace(stage.creature());
  EXPECT_LT(length(at(0) - before), 0.05f * size);
  stage.advance(12);
  EXPECT_LT(length(place() - kLeft * (3 * size)), 0.1f * size);
}

TEST_F(Alive, TheCameraClosesInGentlyOnceADragonHasLanded) {
  for (const char* link : {kSovereign, "seed=smaug", "seed=b&body.archetype=wyvern"}) {
    show(link);
    const auto distance = [&] { return length(stage.frame().camera.position - at(0)); };
    const float resting = distance();
    ASSERT_FALSE(stage.walkTo({3 * size, 0}));
    play(1, [](const Frame&) {});
    while (stage.animator().footing()->isUnderWay) play(0.02f, [](const Frame&) {});
    const float landing = distance();
    play(0.5f, [](const Frame&) {});
    EXPECT_GT(distance(), mix(resting, landing, 0.35f)) << link;
    play(5, [](const Frame&) {});
    EXPECT_LT(distance(), 1.3f * resting) << link;
  }
}

TEST_F(Alive, AGrabOutlastsARebuild) {
  const std::string monster = "kind=monster&seed=gristle";
  const std::pair<std::string, std::string> rebuilds[] = {
      {monster, monster}, {monster, monster + "&legs.count=9"}, {kRiver, kRiver}};
  for (const auto& [first, second] : rebuilds) {
    show(second);
    const Creature successor = stage.creature();
    show(first);
    const float resting = at(0).y;
    ASSERT_FALSE(stage.grab(at(0)));
    ASSERT_FALSE(stage.drag(at(0) + kUp * (0.6f * size)));
    stage.advance(1.5);
    const vec3 held = at(0);
    stage.replace(successor);
    if (first == second) EXPECT_LT(length(at(0) - held), 0.03f * size) << second;
    stage.advance(1.5);
    EXPECT_GT(at(0).y, resting + 0.25f * size) << second;
    stage.release();
    stage.advance(4);
    EXPECT_LT(at(0).y, resting + 0.1f * size) << second;
  }
}

TEST_F(Alive, ThreeRacersRunSideBySide) {
  show("kind=monster&seed=gristle");
  stage.race();
  ASSERT_EQ(stage.creatureCount(), kRacers);
  std::vector<vec3> starts;
  for (int racer = 0; racer < kRacers; ++racer)
    starts.push_back(stage.animator(racer).footing()->body);
  stage.advance(3);
  for (int racer = 0; racer < kRacers; ++racer) {
    const vec3 run = stage.animator(racer).footing()->body - starts[racer];
    EXPECT_GT(run.z, 1);
    EXPECT_LT(std::abs(run.x), 0.3f);
  }
  stage.clearGuests();
  EXPECT_FALSE(stage.isRacing());
}

}  // namespace
}  // namespace hatchery

#include <gtest/gtest.h>

#include "base/vector.h"
#include "physics/shapes.h"

namespace hatchery {
namespace {

TEST(Props, ABallBouncesLowerEachTimeAndComesToRest) {
  World world;
  world.add(ballProp({0, 2.2f, 0}, 0.2f));
  run(world, 0.7f);  // it lands at 0.64 s
  float top = 0;
  for (int step = 0; step < 40; ++step) {
    world.step();
    top = max(top, world.props()[0].position.y - 0.2f);
  }
  EXPECT_NEAR(top, 2 * square(0.5f), 0.05f);
  run(world, 4);
  EXPECT_NEAR(world.props()[0].position.y, 0.2f, 1e-3f);
}

TEST(Props, ABallRollsDownARampAtFiveSeventhsOfASlide) {
  World world;
  world.add(rampProp(vec3(0), {2, 3, 8}, 0));
  const vec3 normal = normalize(vec3(0, 8, -3));
  world.add(ballProp(vec3(0, 2.25f, 2) + normal * 0.2f, 0.2f));
  run(world, 1);
  const Prop& ball = world.props()[1];
  EXPECT_NEAR(length(ball.velocity), kEarthGravity * -normal.z * 5 / 7, 0.05f);
  EXPECT_NEAR(length(ball.spin) * 0.2f, length(ball.velocity), 0.05f);
  EXPECT_NEAR(world.floorBelow({0.5f, 9, 2}), 2.25f, 0.005f);
  EXPECT_EQ(world.floorBelow({1.5f, 9, 2}), 0);
}

TEST(Props, ATumblingBoxSettlesOnAFaceAndAnotherStacksOnIt) {
  World world;
  Prop box = boxProp({0, 1, 0}, vec3(0.6f));
  box.turn = yawPitchRoll(0.3f, 0.5f, 0.2f);
  world.add(box);
  run(world, 3);
  EXPECT_NEAR(world.props()[0].position.y, 0.3f, 0.005f);
  world.add(boxProp(world.props()[0].position + kUp * 0.6f, vec3(0.3f)));
  run(world, 3);
  EXPECT_NEAR(world.props()[1].position.y, 0.75f, 0.01f);
}

TEST(Props, PastTheLimitALooseOneMakesRoom) {
  World world;
  world.add(rampProp(vec3(0), vec3(1), 0));
  for (int i = 0; i < 3 * kMostProps; ++i) world.add(ballProp({i, 1, 5}, 0.1f));
  EXPECT_EQ(world.props().size(), size_t{kMostProps});
  EXPECT_EQ(world.props()[0].shape, PropShape::Ramp);
}

TEST(Collision, ABallThatHitsFleshHandsOverItsMomentum) {
  World world;
  world.settings.gravity = 0;
  const Body& body = world.add(softBun({0, 3, 0}));
  Prop ball = ballProp({-1.5f, 3, 0}, 0.2f);
  ball.velocity = kLeft * 8.0f;
  world.add(ball);
  run(world, 0.5f);
  const Prop& after = world.props()[0];
  EXPECT_LT(after.position.x, body.motion().centre.x - 0.6f);
  EXPECT_NEAR(after.velocity.x * ball.mass + body.motion().velocity.x * body.mass(), 8 * ball.mass,
              0.08f * ball.mass);
}

TEST(Collision, FleshGripsARamp) {
  World world;
  world.add(rampProp(vec3(0), {3, 1, 5}, 0));
  const Body& body = world.add(softBun({0, 0.9f, 0}));
  run(world, 3);
  const vec3 centre = body.motion().centre;
  run(world, 3);
  EXPECT_NEAR(centre.y - world.floorBelow(centre), 0.27f, 0.05f);
  EXPECT_LT(length(body.motion().centre - centre), 0.01f);
}

TEST(Collision, TwoBodiesThrownTogetherBounceApart) {
  World world;
  world.settings.gravity = 0;
  Body& lower = world.add(softBun({0, 20, 0}));
  Body& upper = world.add(softBun({0.03f, 22, 0.05f}));
  upper.kick(kUp * -8.0f);
  for (int step = 0; step < 40; ++step) {
    world.step();
    ASSERT_GT(upper.motion().centre.y - lower.motion().centre.y, 0.3f);
  }
  EXPECT_NEAR(lower.motion().velocity.y + upper.motion().velocity.y, -8, 0.1f);
  EXPECT_LT(lower.motion().velocity.y, -4);
}

// Two buns, one over the other, as one body with nothing between them.
TEST(Collision, OneBodyDoesNotFallThroughItself) {
  SoftBody both = softBun({0, 0.3f, 0});
  const SoftBody top = softBun({0, 1, 0});
  const auto first = static_cast<uint32_t>(both.positions.size());
  for (uint32_t i = 0; i < top.positions.size(); ++i) {
    both.addParticle(top.positions[i], 1 / top.inverseMasses[i], top.radii[i], 1);
  }
  for (const auto& [a, b] : top.springs) both.addSpring(first + a, first + b, 1e-5f);
  World world;
  const Body& body = world.add(both);
  run(world, 0.8f);
  EXPECT_GT(body.motion().centre.y, 0.42f);
}

TEST(Fingers, AGrabLiftsAndStretchesAndAFlickThrows) {
  World world;
  const Body& body = world.add(softBun({0, 0.3f, 0}));
  vec3 tip(0, 0.6f, 0);
  ASSERT_FALSE(world.grab(3, tip));
  ASSERT_FALSE(world.drag(3, tip += kUp * 2.0f));
  run(world, 2);
  EXPECT_GT(tip.y - body.motion().centre.y, 0.32f);
  EXPECT_LT(tip.y - body.motion().centre.y, 0.7f);
  for (int step = 0; step < 12; ++step) {
    ASSERT_FALSE(world.drag(3, tip += kLeft * (6 * kStepSeconds)));
    world.step();
  }
  world.release(3);
  run(world, 0.2f);
  EXPECT_NEAR(body.motion().velocity.x, 6, 1.5f);
}

TEST(Fingers, WhatIsNowhereIsRefusedAndChangesNothing) {
  World world;
  World untouched;
  const Body& body = world.add(softBun({0, 0.3f, 0}));
  const Body& twin = untouched.add(softBun({0, 0.3f, 0}));
  EXPECT_TRUE(world.drag(0, kUp));
  EXPECT_TRUE(world.grab(kMostFingers, kUp));
  ASSERT_FALSE(world.grab(0, kUp));
  ASSERT_FALSE(untouched.grab(0, kUp));
  for (const float bad : {std::nanf(""), INFINITY, 1e30f, 60.0f}) {
    EXPECT_TRUE(world.grab(0, {0, bad, 0}));
    EXPECT_TRUE(world.drag(0, {bad, 1, 0}));
    EXPECT_TRUE(world.poke({0, 0, bad}, kUp));
    EXPECT_TRUE(world.poke(kUp, kUp, bad));
  }
  run(world, 0.5f);
  run(untouched, 0.5f);
  EXPECT_EQ(positionsOf(body), positionsOf(twin));
}

TEST(Fingers, LetGoOfWhatIsRemoved) {
  World world;
  const Body& body = world.add(softBun({0, 0.3f, 0}));
  world.add(ballProp({5, 1, 0}, 0.2f));
  ASSERT_FALSE(world.grab(0, kUp));
  ASSERT_FALSE(world.grab(1, {5, 1, 0}));
  world.remove(body);
  world.clearProps();
  world.step();
  EXPECT_TRUE(world.drag(0, kUp));
  EXPECT_TRUE(world.drag(1, kUp));
}

TEST(World, AHardThrowNeverPassesTheFloorOrTheFence) {
  World world;
  world.settings.fence = 4;
  Body& body = world.add(softBun({0, 6, 0}));
  body.kick({25, -25, 0});
  for (int step = 0; step < 200; ++step) {
    world.step();
    for (const vec3 position : positionsOf(body)) ASSERT_GE(position.y, 0);
    ASSERT_LT(body.motion().centre.x, 5);
  }
}

}  // namespace
}  // namespace hatchery

#include <gtest/gtest.h>

#include "base/hash.h"
#include "genome/link.h"
#include "monster/specimen.h"

namespace hatchery {
namespace {

Genome monster(const std::string& edits = "") {
  const GeneTable* table = &monsterGenes();
  const auto asItIs = [](std::string_view text) { return std::string(text); };
  const Result<Genome> genome =
      readLink("kind=monster&seed=gristle&" + edits, {{&table, 1}, asItIs}).strict();
  EXPECT_TRUE(genome) << genome.failure().message;
  return *genome;
}

Genome madeOf(const std::vector<std::string>& blocks, std::string edits) {
  for (size_t slot = 0; slot < kBlockSlots; ++slot) {
    edits +=
        "&block." + std::to_string(slot) + "=" + (slot < blocks.size() ? blocks[slot] : "none");
  }
  return monster(edits);
}

const std::string kQuadruped = "legs.count=4&body.size=0.7&body.plan=brute";

TEST(MonsterMotion, InTheAirItsCentreOfMassIsBallistic) {
  Specimen subject(monster(kQuadruped));
  subject.run(0.5f);
  subject.body().kick({2, 9, 1});
  subject.run(0.4f);
  const RigidMotion start = subject.body().motion();
  subject.animator.walkTo({-9, 0});
  subject.run(1, [&] { ASSERT_FALSE(subject.body().isAnyTouching(subject.body().size())); });
  EXPECT_LT(length(subject.centre() - (start.centre + start.velocity - kUp * (kEarthGravity / 2))),
            0.03f);
}

TEST(MonsterMotion, AtStrengthZeroItCollapsesAndAfterwardsGetsUp) {
  Specimen subject(monster(kQuadruped));
  const float height = subject.centre().y;
  subject.world.settings.strength = 0;
  subject.run(3);
  EXPECT_LT(subject.centre().y, 0.65f * height);
  subject.world.settings.strength = 1;
  subject.run(4);
  EXPECT_TRUE(subject.isStanding());
  EXPECT_NEAR(subject.centre().y / height, 1, 0.05f);
}

TEST(MonsterMotion, ShovedItStaggersAndStaysUp) {
  Specimen subject(monster(kQuadruped));
  subject.run(0.5f);
  subject.body().kick(kLeft * 3.5f);
  int fewestDown = 4;
  subject.run(3, [&] {
    fewestDown = std::min(fewestDown, subject.animator.footing()->feetDown);
    ASSERT_TRUE(subject.isStanding());
  });
  EXPECT_LT(fewestDown, 4);
  EXPECT_GT(subject.centre().x, 0.3f);
  EXPECT_EQ(subject.animator.footing()->feetDown, 4);
  EXPECT_LT(length(subject.animator.footing()->legs - level(subject.centre())), 0.1f);
}

TEST(MonsterMotion, KnockedRoundItTurnsBackToFaceAsItDid) {
  Specimen subject(monster(kQuadruped));
  subject.run(0.2f);
  subject.drop(placed(vec3(0), yawPitchRoll(2.5f, 0, 2)));
  subject.run(9);
  EXPECT_GT(subject.animator.pose(1)[subject.rig().nodes->blockNode(0)].z.z, 0.95f);
}

// The load is spread back over the whole body, in no gravity, so that only the flesh gives.
float yieldAt(const Genome& genome, vec3 (*placeOf)(const Layout&)) {
  Specimen subject(genome);
  subject.world.settings = {.gravity = 0, .damping = 4};
  subject.surroundings.prefersStillness = true;
  const uint32_t particle = subject.rig().nodes->flesh(placeOf(subject.rig().layout())).nodes[0];
  Body& body = subject.body();
  const vec3 before = body.position(particle) - subject.centre();
  const vec3 force = kUp * (0.1f * body.mass());
  subject.run(2, [&] {
    body.accelerate(particle, force / body.mass(particle));
    body.accelerate(-force / body.mass());
  });
  return length(body.position(particle) - subject.centre() - before);
}

TEST(MonsterMotion, UnderOneForceALigamentYieldsThreeTimesAsFarAsMuscle) {
  const Genome genome =
      madeOf({"hump,0,0,0,0,0,0,0.6", "hump,0,0,1.6,0,0,0,0.4", "hump,0,0,-1.6,0,0,0,0.4"},
             "legs.count=0&body.size=1");
  const float muscle = yieldAt(genome, [](const Layout& layout) {
    return layout.blocks[0].centre + kUp * (0.6f * layout.blocks[0].radii.y);
  });
  const float ligament = yieldAt(genome, [](const Layout& layout) {
    return mix(layout.ligaments[0].from, layout.ligaments[0].to, 0.55f);
  });
  EXPECT_GT(muscle, 0);
  EXPECT_GT(ligament, 3 * muscle);
}

TEST(MonsterMotion, TheThinnestLightestBodyYankedAHundredTimesIsCalmInThreeSeconds) {
  Specimen subject(madeOf(
      {"spindle,0,0,0,0,0,0,0.1", "spindle,0,0,0.8,0,0,0,0.1", "tentacle,0,0.1,0,0,60,0,0.05"},
      "legs.count=2&legs.length=0.2&body.size=0.4&flesh.softness=2"));
  subject.surroundings.prefersStillness = true;
  for (int yank = 0; yank < 100; ++yank) {
    const auto particle = static_cast<uint32_t>(hashCombine(0, yank) % subject.body().size());
    ASSERT_FALSE(subject.world.grab(0, subject.body().position(particle)));
    ASSERT_FALSE(subject.world.drag(
        0, {2 * signedDraw(1, yank), unitDraw(2, yank), 2 * signedDraw(3, yank)}));
    subject.run(0.1f);
    subject.world.release(0);
    for (const vec3 position : positionsOf(subject.body()))
      ASSERT_LT(length(position - subject.centre()), 2);
  }
  subject.run(3);
  EXPECT_LT(length(subject.body().motion().velocity), 0.05f);
  // It may be turning round, and it waves its tentacle on purpose, so only the flesh's wobble
  // counts.
  const RigidMotion& motion = subject.body().motion();
  for (uint32_t i = 0; i < subject.rig().tissue.blocks.size(); ++i) {
    const vec3 carried =
        motion.velocity + cross(motion.spin, subject.body().position(i) - motion.centre);
    ASSERT_LT(length(subject.body().velocity(i) - carried), 0.15f);
  }
  EXPECT_EQ(invertedCount(subject.rest(), positionsOf(subject.body())), 0);
}

TEST(MonsterMotion, PressedFlatOrTurnedInsideOutItFillsOutAgain) {
  for (const vec3 scale : {vec3(1, 0.01f, 1), vec3(-1, 1, 1)}) {
    Specimen subject(monster(kQuadruped));
    subject.drop(placed(vec3(0), kNoTurn, scale));
    subject.run(12);
    EXPECT_LT(subject.worstVolumeError(), 0.03f) << scale.x;
    EXPECT_EQ(invertedCount(subject.rest(), positionsOf(subject.body())), 0);
    EXPECT_TRUE(subject.isStanding());
  }
}

TEST(MonsterMotion, LeftAloneAndAskedToKeepStillItNeitherDriftsNorJitters) {
  for (const char* legs : {"legs.count=0", "legs.count=5"}) {
    Specimen subject(monster(legs));
    subject.surroundings.prefersStillness = true;
    subject.run(8);
    const vec3 centre = subject.centre();
    subject.run(22);
    EXPECT_LT(length(subject.centre() - centre), 0.002f * subject.size()) << legs;
    EXPECT_LT(topSpeed(subject.body()), 0.02f) << legs;
  }
}

TEST(MonsterMotion, BeforeItsFirstStepItsFleshAndLegsAreAsSculpted) {
  Specimen subject(monster(kQuadruped));
  const MonsterNodes& nodes = *subject.rig().nodes;
  const std::span<const Affine> pose = subject.animator.pose(1);
  for (int node = 0; node < nodes.count(); ++node) {
    if (node >= nodes.eyeNode(0, EyePart::Ball) && node < nodes.jawNode(0, Jaw::Upper)) continue;
    ASSERT_LT(length(pose[node].point(vec3(1)) - vec3(1)), 1e-3f) << node;
  }
}

TEST(MonsterMotion, ItsEyesFollowThePointerAndBlinkAndAPokeOpensItsMouth) {
  Specimen subject(monster(kQuadruped));
  const MonsterNodes& nodes = *subject.rig().nodes;
  const auto seenFromHead = [&](int node, int block, vec3 axis) {
    const std::span<const Affine> pose = subject.animator.pose(1);
    return inverse(pose[nodes.blockNode(block)]).direction(pose[node].direction(axis));
  };
  const Eye& eye = subject.rig().layout().eyes.at(0);
  const auto gazeFor = [&](float x) {
    subject.surroundings.pointer = vec3(x, eye.centre.y, 4);
    subject.run(0.3f);
    return subject.animator.pose(1)[nodes.eyeNode(0, EyePart::Ball)]
        .direction(eye.turn * kForward)
        .x;
  };
  EXPECT_GT(gazeFor(3) - gazeFor(-3), 0.4f);

  float lowestLid = 0;
  subject.run(6, [&] {
    const vec3 lid =
        seenFromHead(nodes.eyeNode(0, EyePart::UpperLid), eye.block, eye.turn * kForward);
    lowestLid = min(lowestLid, dot(lid, eye.turn * kUp));
  });
  EXPECT_LT(lowestLid, -0.4f);

  const Mouth& mouth = subject.rig().layout().mouths.at(0);
  ASSERT_FALSE(subject.world.poke(subject.body().position(subject.flank(kLeft)), -kLeft));
  subject.run(0.3f);
  const vec3 jaw = seenFromHead(nodes.jawNode(0, Jaw::Lower), mouth.block, mouth.turn * kForward);
  EXPECT_LT(dot(jaw, mouth.turn * kUp), -0.15f);
}

TEST(MonsterMotion, ItWalksUpARampAndRoundItsHighEnd) {
  for (const char* legs : {"0", "1", "4"}) {
    for (const float heading : {0.0f, kPi}) {
      Specimen subject(monster("body.size=0.5&body.plan=brute&legs.count=" + std::string(legs)));
      subject.run(1);
      const float height = subject.centre().y;
      subject.world.add(rampProp({0, 0, 4}, {2.5f, 1.2f, 4}, heading));
      const vec3 goal(0, 0, heading == 0 ? 4.8f : 9);
      subject.animator.walkTo({goal.x, goal.z});
      for (int second = 0; second < 25 && subject.animator.footing()->isUnderWay; ++second)
        subject.run(1);
      EXPECT_LT(length(level(subject.centre()) - goal), 0.2f) << legs << " " << heading;
      EXPECT_NEAR(subject.centre().y - height, heading == 0 ? 0.84f : 0, 0.17f) << legs;
    }
  }
}

TEST(MonsterMotion, ItShovesALooseBoxAlong) {
  Specimen subject(monster(kQuadruped));
  subject.world.add(boxProp({0, 0.45f, 3}, vec3(0.9f)));
  subject.animator.walkTo({0, 6});
  // The box tumbles under its belly, so once it has arrived it may step off again.
  for (int step = 0; step < 150 && subject.animator.footing()->isUnderWay; ++step)
    subject.run(0.1f);
  EXPECT_FALSE(subject.animator.footing()->isUnderWay);
  EXPECT_NEAR(subject.centre().z, 6, 0.3f);
  EXPECT_GT(length(subject.world.props()[0].position - vec3(0, 0.45f, 3)), 0.5f);
}

TEST(MonsterMotion, DroppedOnAnotherItScramblesOffAndBothStand) {
  Specimen below(monster(kQuadruped));
  MonsterAnimator above(below.creature, {below.world});
  const float height = below.centre().y;
  std::vector<vec3> positions = positionsOf(above.body());
  for (vec3& position : positions) position += vec3(0.05f, 2.5f * height, 0);
  above.body().place(positions);
  below.run(9, [&] { above.step({}); });
  EXPECT_GT(length(level(above.body().motion().centre - below.centre())), 0.3f * below.size());
  EXPECT_NEAR(above.body().motion().centre.y / height, 1, 0.15f);
  EXPECT_NEAR(below.centre().y / height, 1, 0.15f);
}

TEST(MonsterMotion, ItsDriveCanChangeInMidWalk) {
  Specimen subject(monster(kQuadruped));
  subject.animator.walkTo({0, 30});
  for (const Drive drive : {Drive::Body, Drive::Legs, Drive::Acceleration, Drive::Body}) {
    subject.animator.setDrive(drive);
    subject.run(1.5f, [&] { ASSERT_TRUE(subject.isStanding()); });
    float lead = 0;
    subject.run(1, [&] { lead += subject.animator.footing()->legs.z - subject.centre().z; });
    EXPECT_TRUE(drive == Drive::Acceleration || (lead > 0) == (drive == Drive::Legs));
  }
}

TEST(MonsterMotion, EveryOverlayDrawsSomethingFinite) {
  Specimen subject(monster(kQuadruped));
  subject.run(0.2f);
  subject.animator.pose(0.5f);
  using enum Overlay::Show;
  for (const Overlay::Show show :
       {Springs, Skeleton, ProximityWeights, BiharmonicWeights, Balance}) {
    for (const int joint : {-1, 0, 999}) {
      std::vector<Line> lines;
      subject.animator.trace({show, joint}, lines);
      EXPECT_GT(lines.size(), 10U);
      for (const Line& line : lines) ASSERT_LT(length(line.from + line.to + line.colour), 20);
    }
  }
}

TEST(MonsterRig, FarApartBlocksAllGetFleshAndAJointInOneTree) {
  const Specimen subject(madeOf({"eye,-3,0,-3,0,0,0,0.05", "paunch,3,3,3,0,0,0,1",
                                 "sac,3,3,3,0,0,0,0.05", "spindle,-3,3,0,0,0,0,0.1"},
                                "legs.count=3"));
  const MonsterRig& rig = subject.rig();
  EXPECT_EQ(rig.skeleton.joints.size(), 4 + 3 * 3U);
  EXPECT_EQ(rig.skeleton.joints[0].name, "block.1");
  for (int joint = 1; joint < std::ssize(rig.skeleton.joints); ++joint) {
    EXPECT_TRUE(rig.skeleton.joints[joint].parent >= 0 &&
                rig.skeleton.joints[joint].parent < joint);
  }
  const Lattice& lattice = rig.nodes->lattice;
  for (const Block& block : rig.layout().blocks) {
    EXPECT_LT(length(lattice.points[lattice.embed(block.centre).nodes[0]] - block.centre),
              2 * lattice.cell);
  }
}

}  // namespace
}  // namespace hatchery

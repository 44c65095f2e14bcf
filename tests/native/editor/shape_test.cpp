#include "editor/shape.h"

#include <gtest/gtest.h>

#include "geometry/topology.h"
#include "specimens.h"

namespace hatchery {
namespace {

constexpr const char* kTrunk = "paunch,0,0,0,0,0,0,0.5";
constexpr const char* kHorn = "horn,0.5,0,0,90,0,0,0.1";

// Blocks' handles need no creature.
Shape shapeOf(const Genome& genome) { return {genome, {}}; }
Shape shapeOf(const Result<Reshaped>& edit) { return shapeOf(edit->genome); }

TEST(Shape, AMoveCarriesWhatRidesOnTheBlockAndNothingElse) {
  const Shape shape = shapeOf(monsterOf({kTrunk, kHorn, "coil,0,0,-2,0,0,0,0.4"}));
  const Genome moved = shape.changed(0, {.shift = {0, 0.25f, 0.5f}}, {});
  EXPECT_EQ(blockOf(moved, 0), "paunch,0,0.25,0.5,0,0,0,0.5");
  EXPECT_EQ(blockOf(moved, 1), "horn,0.5,0.25,0.5,90,0,0,0.1");
  EXPECT_EQ(blockOf(moved, 2), "coil,0,0,-2,0,0,0,0.4");
  EXPECT_EQ(blockOf(shape.changed(0, {.shift = kUp}, {.riders = false}), 1), kHorn);
}

TEST(Shape, RidersTurnAndGrowAboutTheirBlock) {
  const Shape shape = shapeOf(monsterOf({kTrunk, kHorn}));
  const Genome changed = shape.changed(0, {.turn = turnAbout(kUp, -kPi / 2), .scale = 2}, {});
  EXPECT_EQ(blockOf(changed, 0), "paunch,0,0,0,-90,0,0,1");
  EXPECT_EQ(blockOf(changed, 1), "horn,0,0,1,0,0,0,0.2");
}

TEST(Shape, AnyTurnIsWrittenToWithinItsRounding) {
  const Shape shape = shapeOf(monsterOf({kTrunk}));
  for (int trial = 0; trial < 200; ++trial) {
    const auto luck = [&](int index) { return signedDraw(trial, index); };
    // Every tenth points straight up or down, where yaw and roll are one.
    const quat turn = trial % 10 == 0
                          ? yawPitchRoll(3 * luck(0), std::copysign(kPi / 2, luck(1)), luck(2))
                          : normalize(quat(luck(0), luck(1), luck(2), luck(3)));
    const quat written = shapeOf(shape.changed(0, {.turn = turn}, {})).handles()[0].turn;
    for (const vec3 axis : {kLeft, kUp, kForward})
      EXPECT_LT(length(written * axis - turn * axis), radians(1.5f)) << trial;
  }
}

TEST(Shape, AChangeStopsAtTheEndsOfTheGenesWithItsRidersInPlace) {
  const Shape shape = shapeOf(monsterOf({kTrunk, kHorn}));
  const Genome far = shape.changed(0, {.shift = {0, 99, 0}, .scale = 99}, {});
  EXPECT_EQ(blockOf(far, 0), "paunch,0,5,0,0,0,0,1.5");
  EXPECT_EQ(blockOf(far, 1), "horn,1.5,5,0,90,0,0,0.3");
}

TEST(Shape, AMirrorImageIsATwinThatFollowsEveryChange) {
  const Shape shape = shapeOf(monsterOf({kTrunk, "spindle,1,0.2,0.3,40,10,20,0.3"}));
  const Shape paired = shapeOf(shape.mirrored(1, {}));
  EXPECT_EQ(blockOf(paired.genome(), 2), "spindle,-1,0.2,0.3,-40,10,-20,0.3");
  EXPECT_EQ(paired.twinOf(1), 2);
  EXPECT_EQ(paired.twinOf(0), -1);
  EXPECT_FALSE(paired.mirrored(2, {}));

  const Change change{{0.5f, 0.1f, 0}, turnAbout(kUp, radians(15)), 2};
  const Genome both = paired.changed(1, change, {});
  EXPECT_EQ(blockOf(both, 1), "spindle,1.5,0.3,0.3,55,10,20,0.6");
  EXPECT_EQ(blockOf(both, 2), "spindle,-1.5,0.3,0.3,-55,10,-20,0.6");
  EXPECT_EQ(blockOf(paired.changed(1, change, {.twin = false}), 2), blockOf(paired.genome(), 2));
}

TEST(Shape, ABlockOnTheMidlineStepsAsideForItsTwin) {
  const Genome pair = shapeOf(monsterOf({kTrunk})).mirrored(0, {})->genome;
  EXPECT_EQ(blockOf(pair, 0), "paunch,0.5,0,0,0,0,0,0.5");
  EXPECT_EQ(blockOf(pair, 1), "paunch,-0.5,0,0,0,0,0,0.5");
}

TEST(Shape, AHornIsMirroredAcrossItsOwnHead) {
  const Shape shape = shapeOf(monsterOf({"head,2,0,0,90,0,0,0.5", "horn,2,0.3,0.5,0,0,0,0.1"}));
  const Shape paired = shapeOf(shape.mirrored(1, {}));
  const vec3 horn = paired.handles()[1].centre;
  EXPECT_LT(length(paired.handles()[2].centre - horn * vec3(1, 1, -1)), 0.01f);
}

TEST(Shape, ADuplicateStandsBesideItsOriginalWithItsOwnRiders) {
  const Genome twice = shapeOf(monsterOf({kTrunk, kHorn})).duplicated(0, kForward, {})->genome;
  EXPECT_EQ(blockOf(twice, 0), kTrunk);
  EXPECT_EQ(blockOf(twice, 2), "paunch,0,0,0.95,0,0,0,0.5");
  EXPECT_EQ(blockOf(twice, 3), "horn,0.5,0,0.95,90,0,0,0.1");
}

TEST(Shape, TheLastBlockStays) {
  const Shape horn = shapeOf(shapeOf(monsterOf({kTrunk, kHorn})).removed(0, {}));
  ASSERT_EQ(horn.handles().size(), 1U);
  EXPECT_EQ(horn.removed(0, {}).failure().message, "A monster needs at least one block.");
}

TEST(Shape, NoPlanCanEmptyAMonsterThatWasDeletedDownToItsLastBlock) {
  Shape shape = shapeOf(genomeOf("kind=monster&seed=a&body.plan=hydra&horns.spines=3"));
  while (shape.handles().size() > 1) shape = shapeOf(shape.removed(0, {.riders = false}));
  for (int plan = 0; plan < 9; ++plan) {
    Genome genome = shape.genome();
    setEdit(genome, 0, plan);
    EXPECT_FALSE(lacksFilledSlot(express(genome))) << plan;
  }
}

TEST(Shape, NewBlocksFindPlacesOfTheirOwnUntilTheSlotsRunOut) {
  Shape shape = shapeOf(monsterOf({kTrunk}));
  for (int count = 1; count < 48; ++count) {
    const Result<Reshaped> edit =
        shape.added(1 + count % 11, count % 3 == 0 ? -1 : count - 1, kForward);
    shape = shapeOf(edit);
    const Handle& added = shape.handles()[shape.find(edit->picked)];
    for (const Handle& other : shape.handles()) {
      if (&other != &added) EXPECT_GT(length(other.centre - added.centre), 0.05f) << count;
    }
  }
  EXPECT_EQ(shape.added(1, -1, kForward).failure().message,
            "A monster has room for 48 blocks. Delete some to make room.");
  EXPECT_FALSE(shape.duplicated(0, kLeft, {}));
  EXPECT_LT(printLink(shape.genome()).size(), size_t{kMostLinkCharacters} / 2);
  EXPECT_EQ(topologyOf(*hatch(shape.genome(), Detail::Card).surfaces[0].mesh).pieces, 1);
}

TEST(Shape, TwoNewEyesMakeAPairOnTheHead) {
  constexpr int kHead = 6;
  constexpr int kEye = 7;
  Shape shape = shapeOf(monsterOf({kTrunk}));
  for (const int prefab : {kHead, kEye, kEye}) shape = shapeOf(shape.added(prefab, -1, kLeft));
  EXPECT_GT(shape.handles()[1].centre.z, 0.5f);
  EXPECT_EQ(shape.handles()[2].parent, 1);
  EXPECT_EQ(shape.twinOf(2), 3);
}

TEST(Shape, BlocksThatCoincideOrLieFarApartAreOneBody) {
  const Shape pair = shapeOf(shapeOf(monsterOf({kTrunk})).duplicated(0, kLeft, {}));
  const vec3 together = -pair.handles()[1].centre;
  for (const Change& change : {Change{together}, Change{vec3(99)}, Change{vec3(-99), kNoTurn, 0}}) {
    const Genome genome = pair.changed(1, change, {});
    const Mesh flesh = *hatch(genome, Detail::Card).surfaces[0].mesh;
    const Topology topology = topologyOf(flesh);
    EXPECT_EQ(topology.pieces, 1) << blockOf(genome, 1);
    EXPECT_TRUE(topology.isWatertight) << blockOf(genome, 1);
    const vec3 apart = glm::abs(shapeOf(genome).handles()[1].centre);
    EXPECT_GT(length(boundsOf(flesh).size()), length(apart)) << "both are there";
  }
}

TEST(Shape, AWingHasNinePointsAndTheBuiltWingFollowsEach) {
  for (const char* facing : {"&posture.facing=left", "&posture.facing=right"}) {
    const Genome genome = genomeOf(std::string(kWinged) + facing);
    const Shape shape(genome, hatch(genome, Detail::Card));
    ASSERT_EQ(shape.handles().size(), 9U);
    for (int index = 0; index < 9; ++index) {
      const Handle& handle = shape.handles()[index];
      const vec3 shift = handle.placing.direction({0.3f, 0.1f, 0.2f});
      const Genome edited = shape.changed(index, {shift}, {});
      EXPECT_EQ(edited.edits.size(), genome.edits.size() + 3);
      EXPECT_EQ(shape.unshaped(edited), genome);

      const Creature creature = hatch(edited, Detail::Card);
      const Still still = shape.shaping().still(creature, express(edited), {});
      float nearest = 1e9f;
      for (const Surface& surface : creature.surfaces) {
        for (const Vertex& vertex : surface.mesh->vertices)
          nearest = min(nearest, length(posedPosition(vertex, still.pose) - handle.centre - shift));
      }
      // The first three lie inside the arm, and the last on a body that bends.
      const float allowance = index < 3 || index == 8 ? 0.3f : 0.02f;
      EXPECT_LT(nearest, allowance * length(shape.handles()[3].placing.x)) << handle.name;
    }
  }
}

TEST(Shape, AWinglessDragonHasNoHandles) {
  const Genome genome = genomeOf("seed=a&wings.style=none");
  EXPECT_TRUE(Shape(genome, hatch(genome, Detail::Card)).handles().empty());
}

}  // namespace
}  // namespace hatchery

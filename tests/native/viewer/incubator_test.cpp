#include "viewer/incubator.h"

#include <gtest/gtest.h>

#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

std::vector<vec3> restPositions(const Creature& creature) {
  std::vector<vec3> positions;
  for (const Surface& surface : creature.surfaces) {
    for (const Vertex& vertex : surface.mesh->vertices) positions.push_back(vertex.position);
  }
  return positions;
}

class IncubatorTest : public testing::Test {
 protected:
  static Genome genomeOf(const char* seed) { return {geneTables()[0], seed}; }

  static Genome withBulk(int32_t steps) {
    Genome genome = genomeOf("smaug");
    setEdit(genome, 1, steps);
    return genome;
  }

  int workUntilIdle() {
    int slices = 0;
    while (incubator_.work()) ++slices;
    return slices;
  }

  [[nodiscard]] bool shows(const Genome& genome, Detail detail) const {
    return restPositions(stage_.creature()) == restPositions(hatch(genome, detail));
  }

  Stage stage_;
  Incubator incubator_{stage_};
};

TEST_F(IncubatorTest, ShowsCardDetailAndThenScreenDetailInSlices) {
  EXPECT_FALSE(incubator_.work());
  incubator_.open(genomeOf("smaug"));
  while (!incubator_.hasHatched()) incubator_.work();
  EXPECT_TRUE(shows(genomeOf("smaug"), Detail::Card));
  EXPECT_GT(workUntilIdle(), 10);
  EXPECT_TRUE(shows(genomeOf("smaug"), Detail::Screen));
  EXPECT_EQ(incubator_.deliveries(), 2);
}

TEST_F(IncubatorTest, ACreatureDroppedHalfBuiltLeavesNoTrace) {
  incubator_.hold(true);
  incubator_.open(genomeOf("first"));
  for (int slice = 0; slice < 3; ++slice) incubator_.work();
  incubator_.open(genomeOf("second"));
  workUntilIdle();
  EXPECT_EQ(incubator_.deliveries(), 1);
  EXPECT_TRUE(shows(genomeOf("second"), Detail::Card));
}

TEST_F(IncubatorTest, AnEditInEverySliceStillReachesTheStage) {
  incubator_.hold(true);
  incubator_.open(genomeOf("smaug"));
  for (int32_t edit = 0; incubator_.deliveries() < 2; ++edit) {
    ASSERT_LT(edit, 100'000);
    incubator_.revise(withBulk(edit % 100));
    incubator_.work();
  }
  incubator_.revise(withBulk(-100));
  workUntilIdle();
  EXPECT_TRUE(shows(withBulk(-100), Detail::Card));
}

TEST_F(IncubatorTest, GuestsArriveInTurnAndLeaveWithTheirHost) {
  incubator_.hold(true);
  incubator_.open(genomeOf("host"));
  incubator_.invite(genomeOf("guest"));
  workUntilIdle();
  ASSERT_EQ(stage_.creatureCount(), 2);
  EXPECT_EQ(stage_.creature(1).name, hatch(genomeOf("guest"), Detail::Card).name);
  incubator_.invite(genomeOf("late"));
  incubator_.work();
  incubator_.open(genomeOf("host"));
  workUntilIdle();
  EXPECT_EQ(stage_.creatureCount(), 1);
}

}  // namespace
}  // namespace hatchery

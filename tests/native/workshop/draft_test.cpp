#include "workshop/draft.h"

#include <gtest/gtest.h>

#include "specimens.h"
#include "workshop/workshop.h"

namespace hatchery {
namespace {

Genome withBulk(int hundredths) {
  Genome genome = genomeOf("smaug");
  setEdit(genome, 1, hundredths);
  return genome;
}

class DraftTest : public testing::Test {
 protected:
  void SetUp() override { draft_.change(withBulk(0)); }

  Draft draft_;
};

TEST_F(DraftTest, AGestureIsOneStepHoweverManyOverlap) {
  EXPECT_FALSE(draft_.canUndo());
  draft_.begin();
  draft_.change(withBulk(1));
  draft_.begin();
  draft_.change(withBulk(2));
  draft_.commit();
  draft_.change(withBulk(3));
  draft_.commit();
  draft_.undo();
  EXPECT_EQ(draft_.values().steps[1], 0);
  EXPECT_FALSE(draft_.canUndo());
  draft_.redo();
  EXPECT_EQ(draft_.values().steps[1], 3);
}

TEST_F(DraftTest, OnlyAGestureThatChangesSomethingEndsRedo) {
  draft_.change(withBulk(1));
  draft_.undo();
  draft_.begin();
  draft_.change(withBulk(5));
  draft_.change(withBulk(0));
  draft_.commit();
  draft_.begin();
  draft_.change(withBulk(6));
  draft_.cancel();
  EXPECT_EQ(draft_.genome(), withBulk(0));
  EXPECT_FALSE(draft_.canUndo());
  EXPECT_TRUE(draft_.canRedo());
  draft_.change(withBulk(7));
  EXPECT_FALSE(draft_.canRedo());
}

TEST_F(DraftTest, UndoInMidGestureTakesItBack) {
  draft_.begin();
  draft_.change(withBulk(1));
  draft_.undo();
  draft_.commit();
  EXPECT_EQ(draft_.genome(), withBulk(0));
  EXPECT_TRUE(draft_.canRedo());
}

TEST_F(DraftTest, RefusesAMonsterWithNoBlocks) {
  Genome empty = genomeOf("kind=monster&seed=gristle");
  for (int slot = 0; slot < empty.table->slots.count; ++slot) {
    setEdit(empty, slotIndex(*empty.table, slot), 0);
  }
  EXPECT_FALSE(draft_.change(empty));
  EXPECT_EQ(draft_.genome(), withBulk(0));
}

TEST(Workshop, CanUndoWhatThePageDidToItsCreature) {
  Stage stage;
  Incubator incubator(stage);
  Workshop workshop(stage, incubator, plainContext(), 1);
  for (const Genome& genome : {withBulk(0), withBulk(1), genomeOf("kind=monster&seed=gristle")}) {
    incubator.open(genome);
    EXPECT_EQ(workshop.sync(), Workshop::Change::None);
  }
  workshop.draft.undo();
  EXPECT_EQ(workshop.sync(), Workshop::Change::NewCreature);
  workshop.draft.undo();
  EXPECT_EQ(workshop.sync(), Workshop::Change::Edit);
  EXPECT_EQ(incubator.genome(), withBulk(0));
}

}  // namespace
}  // namespace hatchery

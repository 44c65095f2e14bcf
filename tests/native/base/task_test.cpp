#include "base/task.h"

#include <gtest/gtest.h>

#include <memory>

namespace hatchery {
namespace {

Task<int> countTo(int goal, int& progress) {
  for (int count = 0; count < goal; ++count) {
    ++progress;
    co_await Pause{};
  }
  co_return goal;
}

Task<int> countTwice(int& progress, std::shared_ptr<int> held) {
  const int first = co_await countTo(2, progress);
  co_return first + *held + co_await countTo(3, progress);
}

TEST(Task, APauseInANestedTaskReturnsToTheDriver) {
  int progress = 0;
  Task<int> task = countTwice(progress, std::make_shared<int>(10));
  for (int expected = 1; expected <= 5; ++expected) {
    EXPECT_FALSE(task.advance());
    EXPECT_EQ(progress, expected);
  }
  EXPECT_TRUE(task.advance());
  EXPECT_EQ(task.finish(), 15);
}

TEST(Task, AbandoningItFreesWhatItHeld) {
  int progress = 0;
  const auto held = std::make_shared<int>();
  {
    Task<int> task = countTwice(progress, held);
    task.advance();
    EXPECT_EQ(held.use_count(), 2);
  }
  EXPECT_EQ(held.use_count(), 1);
}

}  // namespace
}  // namespace hatchery

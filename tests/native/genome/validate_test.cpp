#include "genome/validate.h"

#include <gtest/gtest.h>

#include "sample_tables.h"

namespace hatchery::sample {
namespace {

TEST(Validate, SoundTablesPass) {
  for (const GeneTable* table : kTables) {
    EXPECT_EQ(validateTable(*table), std::vector<std::string>{});
  }
}

TEST(Validate, EachMistakeIsNamed) {
  static constexpr Gene kFaulty[] = {
      kGenes[0],
      kGenes[1],
      kGenes[2],
      kGenes[3],
      {"a.twice", {}, "", {}, "Help"},
      {"a.twice", {}, "", {}, "Help"},
      {"groupless", {}, "", {}, "Help"},
      {"a.silent"},
      {"a.step", {0, 1, 0.25f}, "", {}, "Help"},
      {"a.ends", {0, 0.55f, 0.1f}, "", {}, "Help"},
      {"a.order", {}, "", {1, 0, 1}, "Help"},
      choice("a.odds", "x y z", "12", "Help"),
      ruled(
          "a.early", {}, "", [](const Draw& draw) { return draw.value("a.late"); }, "Help"),
      {"a.late", {}, "", {}, "Help"},
  };
  static constexpr Bias kMisspelt[] = {{"a.lat", {}}};
  static constexpr std::span<const Bias> kLists[] = {kMisspelt, {}, {}};
  static constexpr GeneTable kTable{"faulty", kFaulty, kLists};
  const std::vector<std::string> expected = {
      "a.twice is listed twice",
      "groupless must be named group.gene",
      "a.silent needs one line of help",
      "a.step must have a step of 1, 0.1, 0.01 or 0.001",
      "a.ends has a range that does not end on its steps",
      "a.order has a spread that is out of order",
      "a.odds needs one digit of odds a choice, not all 0",
      "a.early has a rule that reads something other than an earlier gene",
      "bias 1 of 1 names no gene that an archetype can bias",
  };
  EXPECT_EQ(validateTable(kTable), expected);
}

}  // namespace
}  // namespace hatchery::sample

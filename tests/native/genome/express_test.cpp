#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "genome/fresh_seed.h"
#include "sample_tables.h"

namespace hatchery::sample {
namespace {

constexpr int kDraws = 4000;

std::vector<float> drawsOf(GeneId gene, const std::string& edits = "") {
  std::vector<float> draws;
  for (int i = 0; i < kDraws; ++i) {
    draws.push_back(valueOf(read("seed=s" + std::to_string(i) + edits).genome, gene));
  }
  return draws;
}

double shareBelow(const std::vector<float>& draws, float limit) {
  return static_cast<double>(std::ranges::count_if(draws, [&](float x) { return x < limit; })) /
         kDraws;
}

// The shares are areas under a triangle with its feet at 1 and 6 and its peak at 2.
TEST(Express, SpreadIsTriangular) {
  const std::vector<float> draws = drawsOf("head.length", "&body.archetype=wyvern");
  EXPECT_EQ(shareBelow(draws, 1), 0);
  EXPECT_NEAR(shareBelow(draws, 1.5f), 0.05, 0.015);
  EXPECT_NEAR(shareBelow(draws, 2), 0.2, 0.025);
  EXPECT_NEAR(shareBelow(draws, 4), 0.8, 0.025);
  EXPECT_EQ(shareBelow(draws, 6.001f), 1);
}

TEST(Express, ChoicesFollowTheirOdds) {
  const std::vector<float> archetypes = drawsOf("body.archetype");
  EXPECT_NEAR(shareBelow(archetypes, 1), 0.75, 0.025);
  EXPECT_EQ(shareBelow(archetypes, 2), 1);
  const std::vector<float> even = drawsOf("horns.shape", "&body.archetype=wyvern");
  EXPECT_NEAR(shareBelow(even, 1), 1.0 / 3, 0.025);
  EXPECT_NEAR(shareBelow(even, 2), 2.0 / 3, 0.025);
}

TEST(Express, AnArchetypesBiasReplacesTheDistribution) {
  EXPECT_EQ(shareBelow(drawsOf("head.length", "&body.archetype=brute"), 8), 0);
  EXPECT_EQ(shareBelow(drawsOf("horns.shape", "&body.archetype=brute"), 2), 0);
}

TEST(Express, DrawsAreClampedToTheRange) {
  const std::vector<float> draws = drawsOf("head.tilt");
  EXPECT_EQ(std::ranges::min(draws), -5);
  EXPECT_EQ(std::ranges::max(draws), 5);
}

TEST(Express, GenesLeanWithEditedFactors) {
  EXPECT_EQ(valueOf(read("seed=a&body.bulk=0.5&body.age=-1").genome, "head.width"), 4 + 1 + 1);
}

TEST(Express, ARuleSeesTheDrawnValueAndNotItsEdit) {
  const Genome plain = read("smaug").genome;
  EXPECT_EQ(valueOf(plain, "skin.accent"), valueOf(plain, "skin.hue") + 180);
  EXPECT_EQ(valueOf(read("seed=smaug&skin.hue=300").genome, "skin.accent"),
            valueOf(plain, "skin.accent"));
}

TEST(Express, AddingAGeneMovesNoOther) {
  static constexpr Gene kLonger[] = {
      kGenes[0], kGenes[1], kGenes[2], kGenes[3], {"tail.length", {}, "", {0, 0, 1}, "New"},
      kGenes[4], kGenes[8]};
  static constexpr GeneTable kLater{"dragon", kLonger, kArchetypes};
  for (const char* seed : {"a", "b", "c"}) {
    EXPECT_EQ(valueOf({&kLater, seed}, "head.length"), valueOf({&kDragon, seed}, "head.length"));
    EXPECT_EQ(valueOf({&kLater, seed}, "legs.count"), valueOf({&kDragon, seed}, "legs.count"));
  }
}

TEST(Express, AGroupsSourceCarriesItToAnotherSeed) {
  for (int i = 0; i < 20; ++i) {
    const Genome donor{&kMonster, "donor" + std::to_string(i)};
    const Genome host{&kMonster, "host"};
    Genome grafted = host;
    setSource(grafted, groupIndex(kMonster, "head"), seedSource(donor));
    setSource(grafted, groupIndex(kMonster, "block"), seedSource(donor));
    const GeneValues values = express(grafted);
    const GeneValues fromDonor = express(donor);
    const GeneValues fromHost = express(host);
    for (int gene = 0; gene < indexCount(kMonster); ++gene) {
      const std::string_view group = groupOf(geneAt(kMonster, gene).name);
      const GeneValues& parent = group == "head" || group == "block" ? fromDonor : fromHost;
      ASSERT_EQ(values.steps[gene], parent.steps[gene]) << geneAt(kMonster, gene).name;
    }
  }
}

TEST(Express, TheLayoutFollowsEditedGenes) {
  const Genome genome = read("kind=monster&seed=a&legs.count=9").genome;
  EXPECT_EQ(valueOf(genome, inSlot("block.prefab", 9)), 1);
  EXPECT_EQ(valueOf(genome, inSlot("block.prefab", 10)), 0);
}

TEST(Express, EditingOneFieldOfASlotChangesNothingElse) {
  Genome genome = read("kind=monster&seed=a&legs.count=9").genome;
  const Genome original = genome;
  GeneValues expected = express(genome);
  const int yaw = geneIndex(kMonster, inSlot("block.yaw", 7));
  expected.steps[yaw] = -45;
  setEdit(genome, yaw, -45);
  EXPECT_EQ(express(genome).steps, expected.steps);
  clearEdit(genome, yaw);
  EXPECT_EQ(genome, original);
}

TEST(Table, NumbersGenesAndGroupsInOrder) {
  EXPECT_EQ(geneIndex(kDragon, "head.length"), 4);
  EXPECT_EQ(geneIndex(kDragon, "head.missing"), -1);
  EXPECT_EQ(groupIndex(kDragon, "horns"), 2);
  EXPECT_EQ(groupIndex(kDragon, "block"), -1);
  EXPECT_EQ(groupIndex(kMonster, "block"), 5);
  EXPECT_EQ(geneIndex(kMonster, inSlot("block.yaw", 47)), indexCount(kMonster) - 1);
  EXPECT_EQ(geneIndex(kMonster, inSlot("block.yaw", 48)), -1);
}

TEST(FreshSeed, SeldomRepeatsAndNeedsNoEscaping) {
  std::set<std::string> seeds;
  for (uint32_t luck = 0; luck < 1000; ++luck) {
    const std::string seed = freshSeed(luck);
    ASSERT_EQ(printLink(read(seed).genome), "?seed=" + seed + "&v=1");
    seeds.insert(seed);
  }
  EXPECT_GE(seeds.size(), 995U);
}

}  // namespace
}  // namespace hatchery::sample

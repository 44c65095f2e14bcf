#include "genome/heredity.h"

#include <gtest/gtest.h>

#include <set>

#include "genome/value.h"
#include "specimens.h"
#include "workshop/litter.h"

namespace hatchery {
namespace {

// Edits to the archetype and the factors reach into every group, so they are the hard case.
constexpr const char* kLinks[] = {
    "smaug",
    "seed=tiamat&body.archetype=whelp&body.bulk=1&head.seed=2a&horns.length=1.3",
    "kind=monster&seed=gristle",
    "kind=monster&seed=sinew&body.age=-1&eyes.size=1.3&block.0=hump,0,1,0,0,0,0,0.5",
};

// Of the genes outside the slots, and other than the name, which every relative has of its own.
int countDiffering(const Genome& a, const Genome& b, Groups groups) {
  const GeneValues first = express(a);
  const GeneValues second = express(b);
  int count = 0;
  for (int gene = 0; gene < std::ssize(a.table->genes); ++gene) {
    const bool counts =
        holds(groups, groupOfGene(*a.table, gene)) && memberOf(a.table->genes[gene].name) != "name";
    count += counts && first.steps[gene] != second.steps[gene] ? 1 : 0;
  }
  return count;
}

std::vector<int32_t> slotsOf(const Genome& genome) {
  const GeneValues values = express(genome);
  return {values.steps.begin() + slotIndex(*genome.table, 0), values.steps.end()};
}

Colours coloursOf(const Genome& genome) { return hatchery::coloursOf(genome, express(genome)); }

TEST(Reroll, KeepsAnyLockedGroupExactlyAndChangesTheRest) {
  for (const char* link : kLinks) {
    const Genome genome = genomeOf(link);
    const GeneTable& table = *genome.table;
    for (int group = 0; group < std::ssize(groupNames(table)); ++group) {
      const Groups kept = withItsKin(table, group);
      const Genome rerolled = rerollAllBut(genome, kept, group);
      EXPECT_EQ(countDiffering(genome, rerolled, kept), 0) << printLink(rerolled);
      EXPECT_GT(countDiffering(genome, rerolled, ~kept), 15) << printLink(rerolled);
      EXPECT_EQ(countDiffering(genome, vary(genome, 1, kept, group), kept), 0) << link;
    }
  }
}

TEST(Reroll, OfOneGroupChangesThatAlone) {
  for (const char* link : kLinks) {
    const Genome genome = genomeOf(link);
    for (int group = 0; group < std::ssize(groupNames(*genome.table)); ++group) {
      if (!canVary(*genome.table, group)) continue;
      const Genome rerolled = rerollGroup(genome, group, 7);
      EXPECT_GT(countDiffering(genome, rerolled, only(group)), 0) << printLink(rerolled);
      EXPECT_EQ(countDiffering(genome, rerolled, ~only(group)), 0) << printLink(rerolled);
    }
  }
}

TEST(Reroll, OfAMonstersEyesRearrangesThem) {
  const Genome genome = genomeOf("kind=monster&seed=gristle");
  const int pattern = geneIndex(*genome.table, "eyes.pattern");
  std::set<int32_t> patterns;
  for (uint64_t luck = 0; luck < 12; ++luck) {
    const Genome rerolled = rerollGroup(genome, groupIndex(*genome.table, "eyes"), luck);
    Genome edited = genome;
    for (const int gene : {pattern, geneIndex(*genome.table, "eyes.size")}) {
      setEdit(edited, gene, express(rerolled).steps[gene]);
    }
    EXPECT_EQ(slotsOf(rerolled), slotsOf(edited));
    patterns.insert(express(rerolled).steps[pattern]);
  }
  EXPECT_GT(patterns.size(), 2);
}

TEST(Heredity, PassesOnBlocksThatWerePlacedByHand) {
  const Genome built = genomeOf(kLinks[3]);
  for (uint64_t luck = 0; luck < 8; ++luck) {
    EXPECT_EQ(slotsOf(rerollAllBut(built, planGroups(*built.table), luck)), slotsOf(built));
    EXPECT_EQ(slotsOf(vary(built, 1, 0, luck)), slotsOf(built));
    EXPECT_EQ(slotsOf(cross(built, genomeOf(kLinks[2]), luck)), slotsOf(built));
  }
}

TEST(Heredity, PassesOnAModelWithItsGroup) {
  const Genome genome = genomeOf("kind=monster&seed=gristle&legs.model=2a");
  const int legs = groupIndex(*genome.table, "legs");
  EXPECT_EQ(rerollGroup(genome, legs, 1).model.hash, 0x2a);
  EXPECT_EQ(rerollAllBut(genome, only(legs), 1).model.hash, 0x2a);
  EXPECT_EQ(vary(genome, 1, 0, 1).model.hash, 0x2a);
  EXPECT_EQ(rerollAllBut(genome, 0, 1).model.hash, 0);
}

TEST(Vary, StraysFurtherWithStrength) {
  for (const char* link : kLinks) {
    const Genome genome = genomeOf(link);
    const GeneValues own = express(genome);
    float last = -1;
    for (const float strength : {0.0f, 0.1f, 0.4f, 1.0f}) {
      float distance = 0;
      for (uint64_t luck = 0; luck < 16; ++luck) {
        const GeneValues its = express(vary(genome, strength, 0, luck));
        for (int gene = 0; gene < std::ssize(own.table->genes); ++gene) {
          const StepRange range = stepRange(own.table->genes[gene]);
          distance += static_cast<float>(std::abs(its.steps[gene] - own.steps[gene])) /
                      static_cast<float>(range.most - range.least);
        }
      }
      EXPECT_GT(distance, 1.3f * last) << link << " at " << strength;
      last = distance;
    }
    EXPECT_EQ(countDiffering(genome, vary(genome, 0, 0, 3), ~Groups{0}), 0);
  }
}

TEST(Breeding, EveryChildHasAThirdOfItsGroupsFromEachParentAndDiffersFromItsSiblings) {
  for (const auto& [first, second] :
       {std::pair{"smaug", "tiamat"}, {kLinks[2], "kind=monster&seed=sinew&eyes.size=1.3"}}) {
    const Genome parents[] = {genomeOf(first), genomeOf(second)};
    const int groups = static_cast<int>(groupNames(*parents[0].table).size());
    std::set<std::string> links;
    for (int number = 0; number < 12; ++number) {
      const Genome child = childOf(parents[0], parents[1], 5, number);
      for (const Genome& parent : parents) {
        int shared = 0;
        for (int group = 0; group < groups; ++group) {
          shared += countDiffering(child, parent, only(group)) == 0 ? 1 : 0;
        }
        EXPECT_GE(3 * shared, groups) << printLink(child);
      }
      EXPECT_EQ(express(child).steps[0], express(parents[number % 2]).steps[0]);
      EXPECT_EQ(coloursOf(child).body.hue, coloursOf(parents[1 - number % 2]).body.hue);
      EXPECT_LT(printLink(child).size(), 700);
      links.insert(printLink(child));
    }
    EXPECT_EQ(links.size(), 12);
  }
}

TEST(Breeding, AcrossKindsGivesBothKindsInEachOthersColours) {
  for (int pair = 0; pair < 10; ++pair) {
    const std::string seed = "seed=pair" + std::to_string(pair);
    const Genome parents[] = {genomeOf(seed), genomeOf("kind=monster&" + seed)};
    for (int number = 0; number < 2; ++number) {
      const Genome child = childOf(parents[0], parents[1], 5, number);
      EXPECT_EQ(child.table, parents[number].table);
      const Oklch own = coloursOf(child).body;
      const Oklch goal = coloursOf(parents[1 - number]).body;
      if (goal.chroma < 0.08f) continue;  // too grey to have a hue
      EXPECT_LT(std::abs(hueTowards(own.hue, goal.hue, 180) - own.hue), 30) << printLink(child);
    }
  }
}

// Every gene and slot at its longest spelling, every group with a source, and a seed of the most
// characters that each take four bytes.
TEST(Link, TheLongestPossibleIsWithinTheLimit) {
  for (const GeneTable* table : geneTables()) {
    Genome genome{table};
    for (int count = 0; count < kMostSeedCharacters; ++count) genome.seed += "🐉";
    for (int group = 0; group < std::ssize(groupNames(*table)); ++group)
      setSource(genome, group, 1);
    if (!table->modelKey.empty()) genome.model.hash = 1;
    for (int index = 0; index < indexCount(*table); ++index) {
      const Gene& gene = geneAt(*table, index);
      const StepRange range = stepRange(gene);
      int32_t longest = range.most;
      for (int32_t steps = range.least; steps < std::min(range.most, range.least + 2000); ++steps) {
        if (printValue(gene, steps).size() > printValue(gene, longest).size()) longest = steps;
      }
      genome.edits.push_back({index, longest});
    }
    const std::string link = printLink(genome);
    std::printf("The longest link of a %s has %zu characters\n", table->kind.data(), link.size());
    EXPECT_LE(link.size(), kMostLinkCharacters);
    const std::string address = "https://example.org/" + std::string(200, 'x') + "/" + link;
    EXPECT_EQ(readLink(address, plainContext()).genome, genome);
  }
}

}  // namespace
}  // namespace hatchery

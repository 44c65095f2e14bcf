#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "genome/text.h"
#include "genome/value.h"
#include "sample_tables.h"

namespace hatchery::sample {
namespace {

// Pieces that mean something to the reader, so that random text reaches all of it.
std::string anyText() {
  static const std::vector<std::string> kPieces = {"seed=",
                                                   "&seed=",
                                                   "kind=monster&",
                                                   "&",
                                                   "=",
                                                   "?",
                                                   "#",
                                                   "%",
                                                   "%2",
                                                   "%00",
                                                   "+",
                                                   "&amp;",
                                                   ".",
                                                   ",",
                                                   "-",
                                                   "0",
                                                   "9999999999",
                                                   "&v=",
                                                   "head.",
                                                   "length=",
                                                   "&block.",
                                                   "&block.0=",
                                                   "none",
                                                   "eye",
                                                   " ",
                                                   "\u3000",
                                                   "J",
                                                   "e",
                                                   "\u0301",
                                                   "\u030C",
                                                   "\u212A",
                                                   "🐉",
                                                   "\xff",
                                                   "\xe7\xab",
                                                   "://",
                                                   "\n",
                                                   "&legs.count=0"};
  std::string text;
  for (const int pick : *rc::gen::container<std::vector<int>>(
           rc::gen::resize(100, rc::gen::inRange<int>(0, std::ssize(kPieces))))) {
    text += kPieces[pick];
  }
  return text;
}

int anyBelow(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }

int32_t anySteps(const Gene& gene) {
  const StepRange range = stepRange(gene);
  return range.least + anyBelow(range.most - range.least + 1);
}

Genome anyGenome() {
  Genome genome = readSeed("x" + anyText(), "monster", {kTables, composeUnicode}).genome;
  for (int count = anyBelow(12); count > 0; --count) {
    const int gene = anyBelow(anyBelow(2) == 0 ? std::ssize(kGenes) : indexCount(kMonster));
    setEdit(genome, gene, anySteps(geneAt(kMonster, gene)));
  }
  for (int count = anyBelow(3); count > 0; --count) {
    setSource(genome, anyBelow(std::ssize(groupNames(kMonster))), *rc::gen::arbitrary<uint64_t>());
  }
  RC_PRE(!lacksFilledSlot(express(genome)));
  return genome;
}

RC_GTEST_PROP(LinkProperty, EveryGenomeRoundTripsExactly, ()) {
  const Genome genome = anyGenome();
  const LinkReading reading = read("https://example.org/?" + printLink(genome).substr(1) + ").");
  RC_ASSERT(reading.problems.empty());
  RC_ASSERT(printLink(reading.genome) == printLink(genome));
  RC_ASSERT_FALSE(reading.genome != genome);
}

RC_GTEST_PROP(LinkProperty, AnyTextGivesAGenomeInRangeAndOneLineProblems, ()) {
  const LinkReading reading = read(anyText());
  const GeneValues values = express(reading.genome);
  RC_ASSERT(!lacksFilledSlot(values));
  for (int gene = 0; gene < indexCount(*values.table); ++gene) {
    const StepRange range = stepRange(geneAt(*values.table, gene));
    RC_ASSERT(values.steps[gene] >= range.least && values.steps[gene] <= range.most);
  }
  for (const std::string& problem : reading.problems) {
    RC_ASSERT(problem.find('\n') == std::string::npos);
    RC_ASSERT(repairUtf8(problem) == problem);
  }
}

RC_GTEST_PROP(LinkProperty, AnEditToAnOrdinaryGeneChangesThatGeneAlone, ()) {
  Genome genome = readSeed("x" + anyText(), "dragon", {kTables, composeUnicode}).genome;
  GeneValues expected = express(genome);
  const int gene = kSharedGenes + anyBelow(std::ssize(kGenes) - kSharedGenes);
  expected.steps[gene] = anySteps(kGenes[gene]);
  setEdit(genome, gene, expected.steps[gene]);
  RC_ASSERT(express(genome).steps == expected.steps);
}

RC_GTEST_PROP(ValueProperty, APrintedNumberIsTheFloatThatTheCLibraryReads, ()) {
  const Gene gene{.range = {-500, 500, *rc::gen::element(1.0f, 0.1f, 0.01f, 0.001f)}};
  const int32_t steps = anySteps(gene);
  const std::string text = printValue(gene, steps);
  RC_ASSERT(std::strtof(text.c_str(), nullptr) == valueOfSteps(gene, steps));
  RC_ASSERT(*parseValue(gene, text) == steps);
  RC_ASSERT(nearestSteps(gene, valueOfSteps(gene, steps)) == steps);
}

}  // namespace
}  // namespace hatchery::sample

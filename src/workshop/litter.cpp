#include "workshop/litter.h"

#include <cfloat>

#include "creature/variant.h"
#include "genome/graft.h"
#include "genome/heredity.h"
#include "genome/value.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

float difference(Oklch a, Oklch b) {
  const float turn = portable::cos(radians(a.hue - b.hue));
  const float lighter = a.lightness - b.lightness;
  // Hue is what a colour is remembered by, so it counts for more than in plain OKLab.
  constexpr float kOfLightness = 0.4f;
  return kOfLightness * lighter * lighter + a.chroma * a.chroma + b.chroma * b.chroma -
         2 * a.chroma * b.chroma * turn;
}

// Tries each gene of the colour group across its range in turn, and keeps what comes nearest.
void matchColours(Graft& child, const Genome& own, const Colours& goal) {
  constexpr int kRounds = 3;
  constexpr int kMostTries = 30;
  const GeneTable& table = *own.table;
  GeneValues values = express(own);
  float least = difference(coloursOf(own, values), goal);
  for (int turn = 0; turn < kRounds * std::ssize(table.genes); ++turn) {
    const int gene = turn % static_cast<int>(table.genes.size());
    const Gene& row = table.genes[gene];
    if (groupOf(row.name) != "colour") continue;
    // Rare colourings and variants override the others, so the child has none.
    const bool overrides =
        row.name == kVariantGene.name || (row.rule != nullptr && !row.choices.empty());
    // Hues go first, or the nearest to a wrong hue would be grey, which has none to put right.
    if (turn == gene && !overrides && row.choices.empty() && !isHueGene(row)) continue;
    const StepRange range = overrides ? StepRange{} : stepRange(row);
    if (overrides) least = FLT_MAX;
    int32_t best = values.steps[gene];
    const int32_t stride = (range.most - range.least) / kMostTries + 1;
    for (int32_t steps = range.least; steps <= range.most; steps += stride) {
      values.steps[gene] = steps;
      const float found = difference(coloursOf(own, values), goal);
      if (found >= least) continue;
      least = found;
      best = steps;
    }
    values.steps[gene] = best;
    child.set(gene, best);
  }
}

// Genes of one name in both kinds, such as bulk or the size of the eyes, meet halfway. A choice
// that both know, such as a ram's horns, is passed on.
void matchBuild(Graft& child, const GeneValues& own, const GeneValues& other) {
  for (int gene = 1; gene < std::ssize(own.table->genes); ++gene) {
    const Gene& row = own.table->genes[gene];
    const int twin = geneIndex(*other.table, GeneId(row.name));
    if (twin < 0 || groupOf(row.name) == "colour" || row.rule != nullptr) continue;
    const Gene& twinRow = other.table->genes[twin];
    if (row.choices.empty() != twinRow.choices.empty()) continue;
    if (row.choices.empty()) {
      const float share = ramp(twinRow.range.least, twinRow.range.most, other.at(twin));
      const float goal = mix(row.range.least, row.range.most, share);
      child.set(gene, nearestSteps(row, mix(own.at(gene), goal, 0.5f)));
    } else if (const auto steps = parseValue(row, printValue(twinRow, other.steps[twin]))) {
      child.set(gene, *steps);
    }
  }
}

Genome crossKinds(const Genome& first, const Genome& second, uint64_t luck) {
  constexpr float kSiblingStrength = 0.4f;
  const Genome sibling = vary(first, kSiblingStrength, 0, luck);
  const GeneValues other = express(second);
  Graft child(sibling);
  child.take(sibling, allGroups(*sibling.table));
  child.loosen(allGroups(*sibling.table));
  matchBuild(child, express(sibling), other);
  matchColours(child, sibling, coloursOf(second, other));
  return child.finishShort(0);
}

}  // namespace

Colours coloursOf(const Genome& genome, GeneValues values) {
  StepCache cache;
  Build build(std::move(values), Detail::Card, cache);
  return kindOf(genome).colours(build);
}

float difference(const Colours& a, const Colours& b) {
  constexpr float kOfBody = 4;
  return kOfBody * difference(a.body, b.body) + difference(a.belly, b.belly) +
         difference(a.accent, b.accent);
}

Genome childOf(const Genome& mother, const Genome& father, uint64_t luck, int number) {
  const Genome& first = number % 2 == 0 ? mother : father;
  const Genome& second = number % 2 == 0 ? father : mother;
  luck = hashCombine(luck, static_cast<uint32_t>(number));
  return first.table == second.table ? cross(first, second, luck) : crossKinds(first, second, luck);
}

}  // namespace hatchery

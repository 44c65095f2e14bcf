#include "genome/heredity.h"

#include "base/math.h"
#include "genome/fresh_seed.h"
#include "genome/graft.h"
#include "genome/value.h"

namespace hatchery {
namespace {

// The rarest archetype is one draw in twenty, so a search all but never runs out.
constexpr int kMostTries = 200;

int groupCount(const GeneTable& table) { return static_cast<int>(groupNames(table).size()); }

float chance(uint64_t luck, GeneId purpose, int index = 0) {
  return unitDraw(hashCombine(luck, purpose.hash), index);
}

// The first of a series of bare seeds whose genes pass the test.
template <class Test>
Genome findStranger(const Genome& like, uint64_t luck, Test passes) {
  Genome stranger{like.table, {}, like.version};
  for (int tries = 0; tries < kMostTries; ++tries) {
    stranger.seed = freshSeed(static_cast<uint32_t>(hashCombine(luck, tries)));
    if (stranger.seed != like.seed && passes(express(stranger))) break;
  }
  return stranger;
}

// One whose parts were drawn to suit the same body plan.
Genome findKinsman(const Genome& like, uint64_t luck) {
  const int32_t archetype = express(like).steps[0];
  return findStranger(like, luck, [&](const GeneValues& its) { return its.steps[0] == archetype; });
}

void rename(Graft& child, const GeneTable& table, uint64_t luck) {
  for (int gene = 0; gene < std::ssize(table.genes); ++gene) {
    const Gene& row = table.genes[gene];
    if (memberOf(row.name) != "name") continue;
    child.set(gene, nearestSteps(row, chance(luck, "name") * row.range.most));
  }
}

// A group that begins by choosing a style, such as the wings', may choose to have none.
bool isAbsent(const GeneValues& values, int group) {
  int first = 0;
  while (groupOfGene(*values.table, first) != group) ++first;
  return printValue(geneAt(*values.table, first), values.steps[first]) == "none";
}

bool differIn(const GeneValues& a, const GeneValues& b, Groups groups) {
  for (int gene = 0; gene < std::ssize(a.table->genes); ++gene) {
    if (a.steps[gene] != b.steps[gene] && holds(groups, groupOfGene(*a.table, gene))) return true;
  }
  return false;
}

Groups chooseRedrawn(const GeneTable& table, float strength, uint64_t luck) {
  constexpr float kMostChance = 0.75f;
  // A new colouring or body changes a creature more than any other group does.
  const Groups striking = planGroups(table) | groupsNamed(table, "colour");
  Groups redrawn = 0;
  for (int group = 0; group < groupCount(table); ++group) {
    const float odds = kMostChance * (holds(striking, group) ? ramp(0.5f, 1, strength) : strength);
    if (canVary(table, group) && chance(luck, "redraw", group) < odds) {
      redrawn |= withItsKin(table, group);
    }
  }
  return redrawn;
}

// Moves the factors, turns the hues as one, and takes a few other numbers towards a kinsman's.
void nudge(Graft& child, Groups groups, const GeneValues& own, const GeneValues& kinsman,
           float strength, uint64_t luck) {
  constexpr float kMostTurn = 70;  // degrees
  constexpr float kShareNudged = 0.15f;
  const GeneTable& table = *own.table;
  const float turn = kMostTurn * strength * (2 * chance(luck, "turn") - 1);
  for (int gene = 1; gene < std::ssize(table.genes); ++gene) {
    const Gene& row = table.genes[gene];
    if (!holds(groups, groupOfGene(table, gene)) || !row.choices.empty()) continue;
    const float draw = chance(luck, "nudge", gene);
    float value = own.at(gene);
    if (gene < kSharedGenes) {
      value += 1.5f * strength * (2 * draw - 1);
    } else if (isHueGene(row) && groupOf(row.name) == "colour") {
      value += turn - 360 * std::floor((value + turn - row.range.least) / 360);
    } else if (row.rule == nullptr && draw < kShareNudged) {
      value = mix(value, kinsman.at(gene), saturate(2 * strength));
    }
    if (value != own.at(gene)) child.set(gene, nearestSteps(row, value));
  }
}

// Pairs off the groups, and gives one of each pair to either parent.
Groups chooseHalf(Groups groups, uint64_t luck) {
  Groups half = 0;
  bool isFirstOfPair = true;
  bool isTaken = false;
  for (int group = 0; (groups >> group) != 0; ++group) {
    if (!holds(groups, group)) continue;
    isTaken = isFirstOfPair ? chance(luck, "half", group) < 0.5f : !isTaken;
    isFirstOfPair = !isFirstOfPair;
    if (isTaken) half |= only(group);
  }
  return half;
}

// Now and then a lesser colour, where it stands out from the main one, comes from the other parent.
void borrowPaints(Graft& child, const GeneValues& main, const GeneValues& lender, uint64_t luck) {
  constexpr float kChance = 0.4f;
  constexpr float kLeastContrast = 0.1f;  // of lightness
  const std::vector<PaintGenes> paints = paintsOf(*main.table);
  for (int index = 1; index < std::ssize(paints); ++index) {
    const PaintGenes& paint = paints[index];
    const float contrast = std::abs(lender.at(paint.lightness) - main.at(paints[0].lightness));
    if (contrast < kLeastContrast || chance(luck, "paint", index) >= kChance) continue;
    for (const int gene : {paint.lightness, paint.chroma, paint.hue}) {
      child.set(gene, lender.steps[gene]);
    }
  }
}

}  // namespace

Genome rerollAllBut(const Genome& genome, Groups kept, uint64_t luck) {
  Graft child(holds(kept, 0) ? findKinsman(genome, luck)
                             : findStranger(genome, luck, [](const GeneValues&) { return true; }));
  child.take(genome, kept);
  return child.finish();
}

Genome rerollGroup(const Genome& genome, int group, uint64_t luck) {
  const GeneTable& table = *genome.table;
  const Groups redrawn = withItsKin(table, group);
  const GeneValues before = express(genome);
  const bool suitsOnePlan = holds(groupsNamed(table, kBearingGroups), group);
  const Genome donor = findStranger(genome, luck, [&](const GeneValues& its) {
    return differIn(its, before, redrawn) && !isAbsent(its, group) &&
           (!suitsOnePlan || its.steps[0] == before.steps[0]);
  });
  Graft child(genome);
  child.take(genome, allGroups(table) & ~redrawn);
  child.draw(seedSource(donor), redrawn);
  for (const GeneEdit& edit : genome.edits) {
    if (geneAt(table, edit.gene).needsModel) child.set(edit.gene, edit.steps);
  }
  Genome rerolled = child.finish();
  rerolled.model = genome.model;
  return rerolled;
}

Genome vary(const Genome& genome, float strength, Groups kept, uint64_t luck) {
  const GeneTable& table = *genome.table;
  const Genome kinsman = findKinsman(genome, luck);
  Groups redrawn = chooseRedrawn(table, strength, luck) & ~kept;
  // What the user shaped or brought is what makes it this creature.
  if (!genome.edits.empty() && slotAt(table, genome.edits.back().gene) >= 0) {
    redrawn &= ~planGroups(table);
  }
  if (genome.model.hash != 0) redrawn &= ~groupsNamed(table, groupOf(table.modelKey));

  Graft child(genome);
  child.take(genome, allGroups(table) & ~redrawn);
  child.draw(seedSource(kinsman), redrawn);
  const Groups nudged = allGroups(table) & ~redrawn & ~kept;
  if (holds(nudged, 0)) child.loosen(nudged);
  nudge(child, nudged, express(genome), express(kinsman), strength, luck);
  rename(child, table, luck);
  return child.finishShort(kept);
}

Genome cross(const Genome& first, const Genome& second, uint64_t luck) {
  const GeneTable& table = *first.table;
  const GeneValues firsts = express(first);
  const GeneValues seconds = express(second);
  Groups frame = planGroups(table) | groupsNamed(table, kBearingGroups);
  // A body keeps a part that the other parent lacks, or one built to hover could lose its wings.
  for (int group = 0; group < groupCount(table); ++group) {
    if (isAbsent(seconds, group) && !isAbsent(firsts, group)) frame |= only(group);
  }
  const Groups colour = groupsNamed(table, "colour");
  const Groups fromSecond = colour | chooseHalf(allGroups(table) & ~frame & ~colour, luck);
  Graft child(first);
  child.take(second, fromSecond);
  child.take(first, allGroups(table) & ~fromSecond);
  borrowPaints(child, seconds, firsts, luck);
  rename(child, table, luck);
  return child.finishShort(0);
}

}  // namespace hatchery

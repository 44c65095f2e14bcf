#include "genome/graft.h"

#include <algorithm>
#include <cfloat>

#include "base/math.h"
#include "genome/express.h"
#include "genome/value.h"

namespace hatchery {
namespace {

// With a source for every group, these make a link of about 1,600 characters.
constexpr int kMostLooseEdits = 48;

// From 0 to 1.
float distance(const Gene& gene, int32_t from, int32_t to) {
  if (!gene.choices.empty()) return from == to ? 0 : 1;
  const StepRange range = stepRange(gene);
  return static_cast<float>(std::abs(to - from)) / static_cast<float>(range.most - range.least);
}

// Slots with a source of their own follow only the groups that have one too.
void spellOutSources(Genome& genome) {
  const GeneTable& table = *genome.table;
  if (table.slots.count == 0) return;
  if (sourceOf(genome, groupOfGene(table, slotIndex(table, 0))) == seedSource(genome)) return;
  for (int group = 0; group < std::ssize(groupNames(table)); ++group) {
    if (canVary(table, group)) setSource(genome, group, sourceOf(genome, group));
  }
}

}  // namespace

uint64_t sourceOf(const Genome& genome, int group) {
  for (const GroupSource& own : genome.sources) {
    if (own.group == group) return own.source;
  }
  return seedSource(genome);
}

Graft::Graft(const Genome& stock)
    : genome_{stock.table, stock.seed, stock.version}, wishes_(stock.table->genes.size()) {}

void Graft::loosen(Groups groups) {
  for (int gene = 0; gene < std::ssize(wishes_); ++gene) {
    if (holds(groups, groupOfGene(*genome_.table, gene)) && !wishes_[gene].isHeld)
      wishes_[gene] = {};
  }
}

void Graft::draw(uint64_t source, Groups groups) {
  const GeneTable& table = *genome_.table;
  std::erase_if(genome_.sources, [&](const GroupSource& own) { return holds(groups, own.group); });
  std::erase_if(genome_.edits,
                [&](const GeneEdit& edit) { return holds(groups, groupOfGene(table, edit.gene)); });
  loosen(groups);
  for (int group = 0; group < std::ssize(groupNames(table)); ++group) {
    if (holds(groups, group) && source != seedSource(genome_)) setSource(genome_, group, source);
  }
}

void Graft::take(const Genome& donor, Groups groups) {
  const GeneTable& table = *genome_.table;
  for (int group = 0; group < std::ssize(groupNames(table)); ++group) {
    if (holds(groups, group)) draw(sourceOf(donor, group), only(group));
  }
  if ((groups & groupsNamed(table, groupOf(table.modelKey))) != 0) genome_.model = donor.model;
  bool hasEditedSlots = false;
  for (const GeneEdit& edit : donor.edits) {
    if (!holds(groups, groupOfGene(table, edit.gene))) continue;
    genome_.edits.insert(std::ranges::lower_bound(genome_.edits, edit.gene, {}, &GeneEdit::gene),
                         edit);
    hasEditedSlots |= slotAt(table, edit.gene) >= 0;
  }
  std::vector<int> behindSlots{0, 1, 2, 3};
  static_assert(kSharedGenes == 4);
  const GeneValues values = express(donor, behindSlots);
  for (int gene = 0; gene < std::ssize(wishes_); ++gene) {
    if (holds(groups, groupOfGene(table, gene))) set(gene, values.steps[gene]);
  }
  if (!hasEditedSlots) return;
  for (const int gene : behindSlots) wishes_[gene] = {values.steps[gene], true};
}

void Graft::set(int gene, int32_t steps) {
  const StepRange range = stepRange(geneAt(*genome_.table, gene));
  if (!wishes_[gene].isHeld) wishes_[gene].steps = std::clamp(steps, range.least, range.most);
}

Genome Graft::finish() const {
  Genome genome = genome_;
  spellOutSources(genome);
  GeneValues values = express(genome);
  for (int gene = 0; gene < std::ssize(wishes_); ++gene) {
    const std::optional<int32_t> wanted = wishes_[gene].steps;
    if (!wanted || *wanted == values.steps[gene]) continue;
    setEdit(genome, gene, *wanted);
    if (gene < kSharedGenes) values = express(genome);
  }
  return genome;
}

Genome Graft::finishShort(Groups exact) const {
  Genome genome = finish();
  const GeneTable& table = *genome.table;
  const auto isLoose = [&](const GeneEdit& edit) {
    return edit.gene >= kSharedGenes && edit.gene < std::ssize(wishes_) &&
           !wishes_[edit.gene].isHeld && !holds(exact, groupOfGene(table, edit.gene));
  };
  Genome bare = genome;
  std::erase_if(bare.edits, isLoose);
  const GeneValues drawn = express(bare);
  const auto effectOf = [&](const GeneEdit& edit) {
    // A colour shows far more than its share of a range suggests.
    const Gene& gene = geneAt(table, edit.gene);
    const float weight = groupOf(gene.name) == "colour" ? 4 : 1;
    return isLoose(edit) ? weight * distance(gene, drawn.steps[edit.gene], edit.steps) : FLT_MAX;
  };
  for (auto left = genome.edits.size() - bare.edits.size(); left > kMostLooseEdits; --left) {
    genome.edits.erase(std::ranges::min_element(genome.edits, {}, effectOf));
  }
  return genome;
}

}  // namespace hatchery

#include "genome/genome.h"

#include <algorithm>

#include "genome/value.h"

namespace hatchery {
namespace {

void storeEdit(Genome& genome, int gene, int32_t steps) {
  const StepRange range = stepRange(geneAt(*genome.table, gene));
  auto at = std::ranges::lower_bound(genome.edits, gene, {}, &GeneEdit::gene);
  if (at == genome.edits.end() || at->gene != gene) at = genome.edits.insert(at, {gene});
  at->steps = std::clamp(steps, range.least, range.most);
}

}  // namespace

float GeneValues::at(int gene) const { return valueOfSteps(geneAt(*table, gene), steps[gene]); }

bool lacksFilledSlot(const GeneValues& values) {
  for (int slot = 0; slot < values.table->slots.count; ++slot) {
    if (values.steps[slotIndex(*values.table, slot)] != 0) return false;
  }
  return values.table->slots.count > 0;
}

uint64_t seedSource(const Genome& genome) {
  return hashCombine(hashText(genome.table->kind), hashText(genome.seed));
}

const GeneEdit* findEdit(const Genome& genome, int gene) {
  const auto at = std::ranges::lower_bound(genome.edits, gene, {}, &GeneEdit::gene);
  return at != genome.edits.end() && at->gene == gene ? &*at : nullptr;
}

void setEdit(Genome& genome, int gene, int32_t steps) {
  const GeneTable& table = *genome.table;
  const int slot = slotAt(table, gene);
  if (slot < 0) {
    storeEdit(genome, gene, steps);
    return;
  }
  GeneValues values = express(genome);
  values.steps[gene] = steps;
  setSlot(genome, slot,
          std::span(values.steps).subspan(slotIndex(table, slot), table.slots.fields.size()));
}

void clearEdit(Genome& genome, int gene) {
  const int slot = slotAt(*genome.table, gene);
  std::erase_if(genome.edits, [&](const GeneEdit& edit) {
    return slot < 0 ? edit.gene == gene : slotAt(*genome.table, edit.gene) == slot;
  });
}

void setSlot(Genome& genome, int slot, std::span<const int32_t> steps) {
  // A link holds nothing more of an empty slot, so neither may a genome.
  const bool isEmpty = steps[0] <= 0;
  int gene = slotIndex(*genome.table, slot);
  for (const int32_t value : steps) storeEdit(genome, gene++, isEmpty ? 0 : value);
}

void setSource(Genome& genome, int group, uint64_t source) {
  auto at = std::ranges::lower_bound(genome.sources, group, {}, &GroupSource::group);
  if (at == genome.sources.end() || at->group != group) at = genome.sources.insert(at, {group});
  at->source = source;
}

}  // namespace hatchery

#include "edits.h"

#include "genome/value.h"

namespace hatchery::sweep {

int geneCount(const GeneTable& table) {
  return static_cast<int>(table.genes.size() + table.slots.fields.size());
}

int indexOfGene(Trial& trial, const Genome& genome, int gene) {
  const GeneTable& table = *genome.table;
  const int field = gene - static_cast<int>(table.genes.size());
  if (field < 0) return gene;
  const GeneValues values = express(genome);
  std::vector<int> filled;
  for (int slot = 0; slot < table.slots.count; ++slot) {
    if (values.steps[slotIndex(table, slot)] != 0) filled.push_back(slot);
  }
  return slotIndex(table, filled[trial.below(static_cast<int>(filled.size()))], field);
}

void edit(Trial& trial, Genome& genome, int index, Value value) {
  const auto [least, most] = stepRange(geneAt(*genome.table, index));
  if (value == Value::EitherEnd) value = trial.below(2) == 0 ? Value::Least : Value::Most;
  int32_t steps = value == Value::Least ? least : most;
  if (value == Value::Any) steps = least + trial.below(most - least + 1);
  Genome edited = genome;
  setEdit(edited, index, steps);
  if (slotAt(*genome.table, index) < 0 || !lacksFilledSlot(express(edited))) genome = edited;
}

void editSome(Trial& trial, Genome& genome, int percent, Value value) {
  for (int gene = 0; gene < geneCount(*genome.table); ++gene) {
    if (trial.below(100) < percent) edit(trial, genome, indexOfGene(trial, genome, gene), value);
  }
}

}  // namespace hatchery::sweep

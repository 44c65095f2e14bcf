#include "genome/link.h"
#include "genome/query.h"
#include "genome/text.h"
#include "genome/value.h"

namespace hatchery {
namespace {

// The gene at `index`, or the slot that starts there. Moves `index` past it.
PrintedGene printNext(const GeneTable& table, std::span<const int32_t> steps, int& index) {
  const Gene& first = geneAt(table, index);
  const int slot = slotAt(table, index);
  std::string value = printValue(first, steps[index]);
  const bool isEmpty = steps[index++] == 0;
  if (slot < 0) return {std::string(first.name), value, first.choices.empty()};
  for (; index < slotIndex(table, slot + 1); ++index) {
    if (!isEmpty) value += concatenate({",", printValue(geneAt(table, index), steps[index])});
  }
  return {concatenate({groupOf(first.name), ".", std::to_string(slot)}), value};
}

}  // namespace

std::string printHash(uint64_t hash) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

std::string printLink(const Genome& genome) {
  const GeneTable& table = *genome.table;
  std::string link = table.kind == kDefaultKind ? "?" : concatenate({"?kind=", table.kind, "&"});
  link += concatenate({"seed=", percentEncode(genome.seed)});
  for (const GroupSource& own : genome.sources) {
    link += concatenate({"&", groupNames(table)[own.group], ".seed=", printHash(own.source)});
  }
  std::vector<int32_t> steps(indexCount(table));
  for (const GeneEdit& edit : genome.edits) steps[edit.gene] = edit.steps;
  int next = 0;
  for (const GeneEdit& edit : genome.edits) {
    if (edit.gene < next) continue;
    next = edit.gene;
    const PrintedGene gene = printNext(table, steps, next);
    link += concatenate({"&", gene.name, "=", gene.value});
  }
  if (genome.model.hash != 0) {
    link += concatenate({"&", table.modelKey, "=", printHash(genome.model.hash)});
  }
  return concatenate({link, "&v=", std::to_string(genome.version)});
}

std::vector<PrintedGene> printGenes(const GeneValues& values) {
  std::vector<PrintedGene> genes;
  for (int index = 0; index < indexCount(*values.table);) {
    genes.push_back(printNext(*values.table, values.steps, index));
  }
  if (values.model.hash != 0) {
    genes.push_back({std::string(values.table->modelKey), printHash(values.model.hash)});
  }
  return genes;
}

}  // namespace hatchery

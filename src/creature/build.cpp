#include "creature/build.h"

#include <cstdlib>

namespace hatchery {

Build::Build(GeneValues genes, Detail detail, StepCache& cache, Observer observer)
    : genes_(std::move(genes)), detail_(detail), cache_(cache), observer_(std::move(observer)) {}

float Build::operator[](GeneKey gene) {
  const int index = geneIndex(*genes_.table, gene);
  if (index < 0) std::abort();  // a misspelt name in the kind's own code
  noteRead(index);
  return genes_.at(index);
}

int Build::count(GeneKey gene) { return static_cast<int>(std::floor((*this)[gene] + 0.5f)); }

const Asset* Build::model() {
  noteRead(static_cast<int>(genes_.steps.size()));
  return genes_.model.content.get();
}

StepCache::Entry& Build::entryOf(std::string_view name) {
  for (StepCache::Entry& entry : cache_.entries_) {
    if (entry.table == genes_.table && entry.step == name && entry.detail == detail_) return entry;
  }
  return cache_.entries_.emplace_back(genes_.table, name, detail_);
}

std::shared_ptr<const void> Build::recall(std::string_view name) {
  StepCache::Entry& entry = entryOf(name);
  for (const GeneEdit& read : entry.read) {
    if (genes_.steps[read.gene] != read.steps) {
      entry.result.reset();  // frees it before its successor is made
      return nullptr;
    }
  }
  if (entry.model && *entry.model != modelHash()) entry.result.reset();
  if (entry.result) {
    if (entry.model) model();
    for (const GeneEdit& read : entry.read) noteRead(read.gene);
  }
  return entry.result;
}

void Build::begin(std::string_view name) {
  reads_.emplace_back(genes_.steps.size() + 1);
  if (observer_) observer_(name);
}

void Build::end(std::string_view name, std::shared_ptr<const void> result) {
  StepCache::Entry& entry = entryOf(name);
  entry.result = std::move(result);
  entry.read.clear();
  for (int gene = 0; gene < static_cast<int>(genes_.steps.size()); ++gene) {
    if (reads_.back()[gene] != 0) entry.read.push_back({gene, genes_.steps[gene]});
  }
  entry.model = reads_.back().back() != 0 ? std::optional(modelHash()) : std::nullopt;
  reads_.pop_back();
  if (observer_) observer_({});
}

// A step depends on all that the steps inside it read.
void Build::noteRead(int gene) {
  for (std::vector<uint8_t>& flags : reads_) flags[gene] = 1;
}

}  // namespace hatchery

#include "genome/express.h"

#include <cstdlib>
#include <limits>

#include "base/math.h"
#include "genome/value.h"

namespace hatchery {
namespace {

// The inverse of the triangular distribution's cumulative function.
float drawSpread(const Spread& spread, float unit) {
  const float width = spread.high - spread.low;
  const float rise = spread.likely - spread.low;
  if (unit * width < rise) return spread.low + std::sqrt(unit * width * rise);
  return spread.high - std::sqrt((1 - unit) * width * (spread.high - spread.likely));
}

int drawChoice(const Gene& gene, std::string_view odds, float unit) {
  const int last = stepRange(gene).most;
  const auto share = [&](int index) { return odds.empty() ? 1 : odds[index] - '0'; };
  int total = 0;
  for (int index = 0; index <= last; ++index) total += share(index);
  // In doubles the product is exact, so it stays below the total.
  int ticket = static_cast<int>(static_cast<double>(unit) * total);
  int index = 0;
  while (index < last && ticket >= share(index)) ticket -= share(index++);
  return index;
}

// The genes as one source draws them, each worked out when it is first wanted.
class SourceDraw : public Draw {
 public:
  SourceDraw(const Genome& genome, uint64_t source)
      : genome_(&genome), source_(source), steps_(genome.table->genes.size(), kUndrawn) {}

  [[nodiscard]] float unit(GeneId name, int index) const override {
    return unitDraw(hashCombine(source_, name.hash), index);
  }

  [[nodiscard]] float value(GeneId earlier) const override {
    const int gene = geneIndex(table(), earlier);
    if (gene < 0 || slotAt(table(), gene) >= 0) std::abort();  // a misspelt name in a rule
    return valueAt(gene);
  }

  [[nodiscard]] int32_t stepsAt(int gene) const {
    if (steps_[gene] == kUndrawn) {
      const GeneEdit* edit = gene < kSharedGenes ? findEdit(*genome_, gene) : nullptr;
      steps_[gene] = edit != nullptr ? edit->steps : nearestSteps(table().genes[gene], draw(gene));
    }
    return steps_[gene];
  }

 private:
  static constexpr int32_t kUndrawn = std::numeric_limits<int32_t>::min();

  [[nodiscard]] const GeneTable& table() const { return *genome_->table; }
  [[nodiscard]] float valueAt(int gene) const {
    return valueOfSteps(table().genes[gene], stepsAt(gene));
  }

  [[nodiscard]] const Bias* biasOf(GeneId name) const {
    const auto archetype = static_cast<size_t>(stepsAt(0));
    if (archetype >= table().archetypes.size()) return nullptr;
    for (const Bias& bias : table().archetypes[archetype]) {
      if (bias.gene == name) return &bias;
    }
    return nullptr;
  }

  [[nodiscard]] float leaningOf(int index) const {
    if (index < kSharedGenes) return 0;
    const Leaning& leaning = table().genes[index].leaning;
    return leaning.bulk * valueAt(1) + leaning.age * valueAt(2) + leaning.spikiness * valueAt(3);
  }

  [[nodiscard]] float draw(int index) const {
    const Gene& gene = table().genes[index];
    const GeneId name(gene.name);
    const Bias* bias = index == 0 ? nullptr : biasOf(name);
    if (bias == nullptr && gene.rule != nullptr) return gene.rule(*this) + leaningOf(index);
    const float luck = unit(name, 0);
    if (!gene.choices.empty()) {
      return static_cast<float>(drawChoice(gene, bias != nullptr ? bias->odds : gene.odds, luck));
    }
    return drawSpread(bias != nullptr ? bias->spread : gene.spread, luck) + leaningOf(index);
  }

  const Genome* genome_;
  uint64_t source_;
  mutable std::vector<int32_t> steps_;
};

// A layout follows edits, and groups that have a source of their own, so that a gene such as a
// count of eyes can steer it. All else comes from the slots' source, which so carries them to any
// seed.
class LayoutDraw : public Draw {
 public:
  LayoutDraw(const Genome& genome, const GeneValues& values, const SourceDraw& source,
             std::vector<int>& read)
      : genome_(&genome), values_(&values), source_(&source), read_(&read) {}

  [[nodiscard]] float unit(GeneId name, int index) const override {
    return source_->unit(name, index);
  }

  [[nodiscard]] float value(GeneId name) const override {
    const int gene = geneIndex(*values_->table, name);
    if (gene < kSharedGenes) return source_->value(name);
    read_->push_back(gene);
    const int group = groupIndex(*genome_->table, groupOf(genome_->table->genes[gene].name));
    bool isSteered = findEdit(*genome_, gene) != nullptr;
    for (const GroupSource& own : genome_->sources) isSteered |= own.group == group;
    return isSteered ? values_->at(gene) : source_->value(name);
  }

 private:
  const Genome* genome_;
  const GeneValues* values_;
  const SourceDraw* source_;
  std::vector<int>* read_;
};

void layOutSlots(const Genome& genome, const SourceDraw& source, GeneValues& genes,
                 std::vector<int>& read) {
  const Slots& slots = genes.table->slots;
  std::vector<float> values(slots.count * slots.fields.size());
  slots.layout(LayoutDraw(genome, genes, source, read), values);
  for (size_t i = 0; i < values.size(); ++i) {
    genes.steps.push_back(nearestSteps(slots.fields[i % slots.fields.size()], values[i]));
  }
}

}  // namespace

GeneValues express(const Genome& genome) {
  std::vector<int> behindSlots;
  return express(genome, behindSlots);
}

GeneValues express(const Genome& genome, std::vector<int>& behindSlots) {
  const GeneTable& table = *genome.table;
  const SourceDraw fromSeed(genome, seedSource(genome));
  std::vector<SourceDraw> fromSources;
  fromSources.reserve(genome.sources.size());
  for (const GroupSource& own : genome.sources) fromSources.emplace_back(genome, own.source);
  const auto drawOf = [&](const Gene& gene) -> const SourceDraw& {
    for (size_t i = 0; i < fromSources.size(); ++i) {
      if (groupNames(table)[genome.sources[i].group] == groupOf(gene.name)) return fromSources[i];
    }
    return fromSeed;
  };

  GeneValues values{.table = &table, .model = genome.model};
  for (int gene = 0; gene < static_cast<int>(table.genes.size()); ++gene) {
    const GeneEdit* edit = findEdit(genome, gene);
    values.steps.push_back(edit != nullptr ? edit->steps : drawOf(table.genes[gene]).stepsAt(gene));
  }
  if (table.slots.count > 0)
    layOutSlots(genome, drawOf(table.slots.fields[0]), values, behindSlots);
  for (const GeneEdit& edit : genome.edits) values.steps[edit.gene] = edit.steps;
  return values;
}

}  // namespace hatchery

#include "genome/validate.h"

#include <algorithm>
#include <cmath>

#include "genome/table.h"
#include "genome/text.h"
#include "genome/value.h"

namespace hatchery {
namespace {

bool isWord(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) {
    return isAlphanumeric(c) || c == '-' || c == '_';
  });
}

bool isUnset(const Spread& spread) {
  return spread.low == 0 && spread.likely == 0 && spread.high == 0;
}

// Notes whether a rule asks for anything but an earlier gene.
class ProbingDraw : public Draw {
 public:
  ProbingDraw(const GeneTable& table, int gene, uint64_t source)
      : table_(&table), gene_(gene), source_(source) {}

  [[nodiscard]] float unit(GeneId name, int index) const override {
    return unitDraw(hashCombine(source_, name.hash), index);
  }

  [[nodiscard]] float value(GeneId earlier) const override {
    const int index = geneIndex(*table_, earlier);
    if (index < 0 || index >= gene_) {
      strayed_ = true;
      return 0;
    }
    const Gene& gene = table_->genes[index];
    const StepRange range = stepRange(gene);
    const auto count = static_cast<float>(range.most - range.least + 1);
    return valueOfSteps(gene, range.least + static_cast<int32_t>(unit(earlier, 0) * count));
  }

  [[nodiscard]] bool strayed() const { return strayed_; }

 private:
  const GeneTable* table_;
  int gene_;
  uint64_t source_;
  mutable bool strayed_ = false;
};

class Validator {
 public:
  explicit Validator(const GeneTable& table) : table_(table) {}

  std::vector<std::string> run() {
    checkSharedGenes();
    for (int index = 0; index < static_cast<int>(table_.genes.size()); ++index) {
      const Gene& gene = table_.genes[index];
      checkRow(gene);
      expect(geneIndex(table_, GeneId(gene.name)) == index, gene.name, "is listed twice");
      if (gene.rule != nullptr) checkRule(index);
      if (gene.rule == nullptr) checkDistribution(gene, gene.spread, gene.odds);
    }
    for (const std::span<const Bias> biases : table_.archetypes) checkBiases(biases);
    if (table_.slots.count > 0) checkSlots();
    return std::move(faults_);
  }

 private:
  void expect(bool holds, std::string_view subject, std::string_view otherwise) {
    if (!holds) faults_.push_back(concatenate({subject, " ", otherwise}));
  }

  void checkSharedGenes() {
    expect(table_.genes.size() >= kSharedGenes, table_.kind, "lacks an archetype or a factor");
    if (table_.genes.size() < kSharedGenes) return;
    const Gene& archetype = table_.genes[0];
    expect(!archetype.choices.empty(), archetype.name, "must be a choice");
    expect(table_.archetypes.empty() || table_.archetypes.size() == choiceNames(archetype).size(),
           archetype.name, "needs one list of biases for each choice");
    for (const Gene& factor : table_.genes.subspan(1, kSharedGenes - 1)) {
      expect(factor.range.least == -1 && factor.range.most == 1, factor.name, "must span -1 to 1");
      expect(!leans(factor), factor.name, "is a factor, and cannot lean");
    }
  }

  static bool leans(const Gene& gene) {
    return gene.leaning.bulk != 0 || gene.leaning.age != 0 || gene.leaning.spikiness != 0;
  }

  void checkRow(const Gene& gene) {
    const std::string_view member = memberOf(gene.name);
    expect(member != gene.name && isWord(groupOf(gene.name)) && isWord(member), gene.name,
           "must be named group.gene");
    expect(member != "seed", gene.name, "is the name of its group's source");
    expect(!gene.help.empty() && gene.help.find('\n') == std::string_view::npos, gene.name,
           "needs one line of help");
    if (gene.choices.empty()) checkRange(gene);
    if (!gene.choices.empty()) checkChoices(gene);
  }

  void checkRange(const Gene& gene) {
    const Range& range = gene.range;
    const bool isDecimal =
        range.step == 1 || range.step == 0.1f || range.step == 0.01f || range.step == 0.001f;
    expect(isDecimal, gene.name, "must have a step of 1, 0.1, 0.01 or 0.001");
    expect(range.least < range.most, gene.name, "has an empty range");
    if (!isDecimal) return;
    const StepRange steps = stepRange(gene);
    expect(valueOfSteps(gene, steps.least) == range.least &&
               valueOfSteps(gene, steps.most) == range.most,
           gene.name, "has a range that does not end on its steps");
  }

  void checkChoices(const Gene& gene) {
    const std::vector<std::string_view> names = choiceNames(gene);
    for (const std::string_view name : names) {
      expect(isWord(name) && std::ranges::count(names, name) == 1, gene.name,
             "has a choice that is repeated or not one word");
    }
    expect(!leans(gene), gene.name, "is a choice, and cannot lean");
  }

  void checkDistribution(const Gene& gene, const Spread& spread, std::string_view odds) {
    if (gene.choices.empty()) {
      expect(odds.empty(), gene.name, "is a number, but has odds");
      expect(spread.low <= spread.likely && spread.likely <= spread.high, gene.name,
             "has a spread that is out of order");
      expect(spread.high >= gene.range.least && spread.low <= gene.range.most, gene.name,
             "has a spread outside its range");
      return;
    }
    expect(isUnset(spread), gene.name, "is a choice, but has a spread");
    const bool oddsFit = odds.size() == choiceNames(gene).size() &&
                         std::ranges::all_of(odds, isDigit) &&
                         odds.find_first_not_of('0') != std::string_view::npos;
    expect(odds.empty() || oddsFit, gene.name, "needs one digit of odds a choice, not all 0");
  }

  void checkRule(int index) {
    constexpr uint64_t kTrials = 64;
    const Gene& gene = table_.genes[index];
    bool strayed = false;
    bool isFinite = true;
    for (uint64_t source = 0; source < kTrials; ++source) {
      const ProbingDraw draw(table_, index, source);
      isFinite = std::isfinite(gene.rule(draw)) && isFinite;
      strayed = strayed || draw.strayed();
    }
    expect(!strayed, gene.name, "has a rule that reads something other than an earlier gene");
    expect(isFinite, gene.name, "has a rule that gives no number");
  }

  void checkBiases(std::span<const Bias> biases) {
    std::vector<int> biased;
    for (const Bias& bias : biases) {
      const int index = geneIndex(table_, bias.gene);
      const std::string place = concatenate(
          {"bias ", std::to_string(biased.size() + 1), " of ", std::to_string(biases.size())});
      expect(index > 0, place, "names no gene that an archetype can bias");
      if (index > 0) {
        const Gene& gene = table_.genes[index];
        expect(std::ranges::count(biased, index) == 0, gene.name, "has two biases in an archetype");
        checkDistribution(gene, bias.spread, bias.odds);
      }
      biased.push_back(index);
    }
  }

  void checkSlots() {
    const Gene& first = table_.slots.fields.front();
    expect(table_.slots.layout != nullptr, table_.kind, "has slots but no layout");
    expect(first.choices.starts_with("none "), first.name, "must be a choice that starts at none");
    for (const Gene& field : table_.slots.fields) {
      checkRow(field);
      expect(groupOf(field.name) == groupOf(first.name), field.name, "is not in its slot's group");
    }
  }

  const GeneTable& table_;
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> validateTable(const GeneTable& table) { return Validator(table).run(); }

}  // namespace hatchery

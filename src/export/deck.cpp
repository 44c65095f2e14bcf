#include "export/deck.h"

#include <map>

#include "export/theme.h"
#include "genome/text.h"

namespace hatchery {
namespace {

constexpr int kMostMisses = 20'000;

class Dealer {
 public:
  Dealer(const DeckOptions& options, const LinkContext& context, Genome pattern, GeneFilter filter)
      : options_(options),
        context_(context),
        pattern_(std::move(pattern)),
        filter_(std::move(filter)) {}

  Result<Card> nextNumbered() {
    Result<Genome> genome =
        firstWanted([&](int) { return options_.prefix + std::to_string(++number_); });
    if (!genome) return genome.failure();
    return Card{.file = fileFor(genome->seed), .genome = std::move(*genome)};
  }

  Result<Card> named(const std::string& line) {
    const Result<Genome> own = readSeed(line, options_.kind, context_).strict();
    if (!own)
      return Failure{concatenate({"for the name ", quote(line), ", ", own.failure().message})};
    Result<Genome> genome = firstWanted(
        [&](int misses) { return misses == 0 ? line : line + " " + std::to_string(misses + 1); });
    if (!genome) return genome.failure();
    return Card{fileFor(own->seed), line, std::move(*genome)};
  }

 private:
  template <class NextSeed>
  Result<Genome> firstWanted(NextSeed nextSeed) {
    for (int misses = 0; misses < kMostMisses; ++misses) {
      Result<Genome> genome = readSeed(nextSeed(misses), options_.kind, context_).strict();
      if (!genome) return genome;
      pattern_.seed = genome->seed;
      if (filter_.accepts(pattern_)) return withEdits(*genome, options_.edits, context_);
    }
    return Failure{
        "none of 20,000 seeds in a row has the genes asked for; widen the search, as in "
        "GENE=LOW..HIGH, or set the gene instead"};
  }

  std::string fileFor(const std::string& seed) {
    const std::string stem = fileStemOf(seed);
    const int use = ++uses_[stem];
    return stem + (use == 1 ? "" : "." + std::to_string(use)) + ".png";
  }

  const DeckOptions& options_;
  const LinkContext& context_;
  Genome pattern_;  // has the edits, and is given each seed in turn
  GeneFilter filter_;
  int64_t number_ = 0;
  std::map<std::string, int> uses_;
};

}  // namespace

Result<std::vector<Card>> dealCards(const DeckOptions& options, const LinkContext& context) {
  const bool isNamed = !options.names.empty();
  const int count = isNamed ? static_cast<int>(options.names.size()) : options.count;
  if (count < 1 || count > kMostCards) return Failure{"A batch must have 1 to 100,000 cards"};
  Result<Genome> pattern = readSeed("egg", options.kind, context).strict();
  if (pattern) pattern = withEdits(*pattern, options.edits, context);
  if (!pattern) return pattern.failure();
  const Result<GeneFilter> filter = GeneFilter::read(*pattern->table, options.wishes);
  if (!filter) return filter.failure();

  Dealer dealer(options, context, *pattern, *filter);
  std::vector<Card> cards;
  cards.reserve(count);
  for (int index = 0; index < count; ++index) {
    Result<Card> card = isNamed ? dealer.named(options.names[index]) : dealer.nextNumbered();
    if (!card) return card.failure();
    cards.push_back(std::move(*card));
  }
  return cards;
}

}  // namespace hatchery

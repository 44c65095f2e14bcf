#include "export/theme.h"

#include <algorithm>

#include "genome/query.h"
#include "genome/text.h"

namespace hatchery {
namespace {

struct Setting {
  std::string_view gene;
  std::string_view value;
};

Result<Setting> readSetting(std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    return Failure{"a gene is given as GENE=VALUE, not " + quote(text)};
  }
  return Setting{trim(text.substr(0, equals)), text.substr(equals + 1)};
}

Failure noSuchGene(const GeneTable& table, std::string_view gene) {
  return {concatenate({"a ", table.kind, " has no gene ", quote(gene)})};
}

Result<StepRange> readRange(const Gene& gene, std::string_view text) {
  const size_t dots = text.find("..");
  const Result<int32_t> from = parseValue(gene, text.substr(0, dots));
  const Result<int32_t> to =
      dots == std::string_view::npos ? from : parseValue(gene, text.substr(dots + 2));
  if (!from || !to)
    return Failure{concatenate({gene.name, " ", (from ? to : from).failure().message})};
  return StepRange{std::min(*from, *to), std::max(*from, *to)};
}

}  // namespace

Result<Genome> withEdits(const Genome& genome, std::span<const std::string> edits,
                         const LinkContext& context) {
  if (edits.empty()) return genome;
  std::string link = printLink(genome);
  for (const std::string& edit : edits) {
    const Result<Setting> setting = readSetting(edit);
    if (!setting) return setting.failure();
    const auto [gene, value] = *setting;
    // A link would pass over a stranger's key.
    if (groupOf(gene) == gene || groupIndex(*genome.table, groupOf(gene)) < 0) {
      return noSuchGene(*genome.table, gene);
    }
    link += concatenate({"&", percentEncode(gene), "=", percentEncode(value)});
  }
  return readLink(link, context).strict();
}

Result<GeneFilter> GeneFilter::read(const GeneTable& table, std::span<const std::string> wishes) {
  GeneFilter filter;
  for (const std::string& text : wishes) {
    const Result<Setting> setting = readSetting(text);
    if (!setting) return setting.failure();
    Wish wish{.gene = geneIndex(table, GeneId(setting->gene))};
    if (wish.gene < 0) return noSuchGene(table, setting->gene);
    for (const std::string_view piece : split(setting->value, ',')) {
      const Result<StepRange> range = readRange(geneAt(table, wish.gene), piece);
      if (!range) return range.failure();
      wish.ranges.push_back(*range);
    }
    filter.wishes_.push_back(std::move(wish));
  }
  return filter;
}

bool GeneFilter::accepts(const Genome& genome) const {
  if (wishes_.empty()) return true;
  const std::vector<int32_t> steps = express(genome).steps;
  return std::ranges::all_of(wishes_, [&](const Wish& wish) {
    return std::ranges::any_of(wish.ranges, [&](StepRange range) {
      return steps[wish.gene] >= range.least && steps[wish.gene] <= range.most;
    });
  });
}

}  // namespace hatchery

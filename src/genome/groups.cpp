#include "genome/groups.h"

#include <algorithm>

#include "genome/text.h"

namespace hatchery {
namespace {

bool canVary(const Gene& gene) {
  if (gene.rule != nullptr) return true;
  if (gene.choices.empty()) return gene.spread.high > gene.spread.low;
  return gene.odds.empty() || std::ssize(gene.odds) - std::ranges::count(gene.odds, '0') > 1;
}

}  // namespace

Groups allGroups(const GeneTable& table) {
  return only(static_cast<int>(groupNames(table).size())) - 1;
}

Groups groupsNamed(const GeneTable& table, std::string_view names) {
  Groups groups = 0;
  for (const std::string_view name : split(names, ' ')) {
    if (const int group = groupIndex(table, name); group >= 0) groups |= only(group);
  }
  return groups;
}

int groupOfGene(const GeneTable& table, int gene) {
  return groupIndex(table, groupOf(geneAt(table, gene).name));
}

Groups planGroups(const GeneTable& table) {
  return only(0) | only(table.slots.count > 0 ? groupOfGene(table, slotIndex(table, 0)) : 0);
}

Groups withItsKin(const GeneTable& table, int group) {
  return holds(planGroups(table), group) ? planGroups(table) : only(group);
}

bool canVary(const GeneTable& table, int group) {
  const std::string_view name = groupNames(table)[group];
  return std::ranges::any_of(
      table.genes, [&](const Gene& gene) { return groupOf(gene.name) == name && canVary(gene); });
}

std::vector<PaintGenes> paintsOf(const GeneTable& table) {
  constexpr std::string_view kLightness = "Lightness";
  std::vector<PaintGenes> paints;
  for (int gene = 0; gene < std::ssize(table.genes); ++gene) {
    std::string_view stem = table.genes[gene].name;
    if (!stem.ends_with(kLightness)) continue;
    stem.remove_suffix(kLightness.size());
    const int chroma = geneIndex(table, GeneId(concatenate({stem, "Chroma"})));
    const int hue = geneIndex(table, GeneId(concatenate({stem, "Hue"})));
    if (chroma >= 0 && hue >= 0) paints.push_back({memberOf(stem), gene, chroma, hue});
  }
  return paints;
}

bool isHueGene(const Gene& gene) {
  return gene.name.ends_with("Hue") || gene.name.ends_with(".hue");
}

}  // namespace hatchery

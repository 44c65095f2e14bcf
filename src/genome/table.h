#pragma once
#include <string>

#include "genome/gene.h"

// Look-ups in a gene table. An index counts the table's genes, then each slot's fields in turn.
namespace hatchery {

// -1 where the table has no such gene.
[[nodiscard]] int geneIndex(const GeneTable& table, GeneKey name);
[[nodiscard]] int slotIndex(const GeneTable& table, int slot, int field = 0);
[[nodiscard]] int indexCount(const GeneTable& table);

[[nodiscard]] const Gene& geneAt(const GeneTable& table, int index);
[[nodiscard]] int slotAt(const GeneTable& table, int index);  // -1 for a plain gene

// Groups are numbered in the order in which the table first names them. -1 for no such group.
[[nodiscard]] int groupIndex(const GeneTable& table, std::string_view group);
[[nodiscard]] std::span<const std::string_view> groupNames(const GeneTable& table);

// How a link spells a filled slot, such as "prefab,x,y,z".
[[nodiscard]] std::string slotSyntax(const Slots& slots);

// What comes before the first dot of a gene's name, and after it.
constexpr std::string_view groupOf(std::string_view name) { return name.substr(0, name.find('.')); }
constexpr std::string_view memberOf(std::string_view name) {
  return name.substr(name.find('.') + 1);
}

}  // namespace hatchery

#include "genome/table.h"

#include <algorithm>
#include <bit>
#include <forward_list>
#include <vector>

namespace hatchery {
namespace {

class TableIndex {
 public:
  explicit TableIndex(const GeneTable& table)
      : table_(&table), buckets_(std::bit_ceil(2 * static_cast<size_t>(indexCount(table)))) {
    for (int index = 0; index < indexCount(table); ++index) {
      const std::string_view name = geneAt(table, index).name;
      const int slot = slotAt(table, index);
      const GeneKey key = slot < 0 ? GeneId(name) : inSlot(GeneId(name), slot);
      buckets_[bucketOf(key)] = {key.bits, index};
      if (std::ranges::find(groups_, groupOf(name)) == groups_.end()) {
        groups_.push_back(groupOf(name));
      }
    }
  }

  [[nodiscard]] bool covers(const GeneTable& table) const { return table_ == &table; }
  [[nodiscard]] int find(GeneKey name) const { return buckets_[bucketOf(name)].index; }
  [[nodiscard]] std::span<const std::string_view> groups() const { return groups_; }

 private:
  struct Bucket {
    uint32_t bits = 0;
    int index = -1;
  };

  // The name's own bucket, or the empty one that it would take.
  [[nodiscard]] size_t bucketOf(GeneKey name) const {
    const size_t mask = buckets_.size() - 1;
    size_t at = name.bits & mask;
    while (buckets_[at].index >= 0 && buckets_[at].bits != name.bits) at = (at + 1) & mask;
    return at;
  }

  const GeneTable* table_;
  std::vector<Bucket> buckets_;
  std::vector<std::string_view> groups_;
};

// Made on first use: stored hashes would not compress, and the player's size counts.
const TableIndex& indexOf(const GeneTable& table) {
  thread_local std::forward_list<TableIndex> indices;
  for (const TableIndex& index : indices) {
    if (index.covers(table)) return index;
  }
  return indices.emplace_front(table);
}

}  // namespace

int geneIndex(const GeneTable& table, GeneKey name) { return indexOf(table).find(name); }

int slotIndex(const GeneTable& table, int slot, int field) {
  return static_cast<int>(table.genes.size() + slot * table.slots.fields.size()) + field;
}

int indexCount(const GeneTable& table) { return slotIndex(table, table.slots.count); }

const Gene& geneAt(const GeneTable& table, int index) {
  const int slot = slotAt(table, index);
  return slot < 0 ? table.genes[index] : table.slots.fields[index - slotIndex(table, slot)];
}

int slotAt(const GeneTable& table, int index) {
  const int pastGenes = index - static_cast<int>(table.genes.size());
  return pastGenes < 0 ? -1 : pastGenes / static_cast<int>(table.slots.fields.size());
}

int groupIndex(const GeneTable& table, std::string_view group) {
  const std::span<const std::string_view> names = groupNames(table);
  const auto found = std::ranges::find(names, group);
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::span<const std::string_view> groupNames(const GeneTable& table) {
  return indexOf(table).groups();
}

std::string slotSyntax(const Slots& slots) {
  std::string syntax;
  for (const Gene& field : slots.fields) {
    if (!syntax.empty()) syntax += ',';
    syntax += memberOf(field.name);
  }
  return syntax;
}

}  // namespace hatchery

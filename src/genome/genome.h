#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "genome/gene.h"

namespace hatchery {

struct GeneEdit {
  int gene = 0;       // index in the table
  int32_t steps = 0;  // the value, as a whole number of the gene's steps

  bool operator==(const GeneEdit&) const = default;
};

struct GroupSource {
  int group = 0;  // see groupIndex
  uint64_t source = 0;

  bool operator==(const GroupSource&) const = default;
};

// All that a link holds.
struct Genome {
  const GeneTable* table = nullptr;
  std::string seed;  // normalised
  int version = 1;
  std::vector<GroupSource> sources;  // in group order
  std::vector<GeneEdit> edits;       // in table order

  bool operator==(const Genome&) const = default;
};

// Every gene's value, drawn or edited.
struct GeneValues {
  const GeneTable* table = nullptr;
  std::vector<int32_t> steps;  // in table order

  [[nodiscard]] float at(int gene) const;  // in the gene's unit
};

[[nodiscard]] GeneValues express(const Genome& genome);

// -1 where the table has no such gene.
[[nodiscard]] int geneIndex(const GeneTable& table, GeneId name);

// Groups are numbered in the order in which the table first names them. -1 for no such group.
[[nodiscard]] int groupIndex(const GeneTable& table, std::string_view group);

}  // namespace hatchery

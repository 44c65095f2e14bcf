#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "genome/assets.h"
#include "genome/table.h"

namespace hatchery {

struct GeneEdit {
  int gene = 0;       // see geneIndex
  int32_t steps = 0;  // the value, as a whole number of the gene's steps

  bool operator==(const GeneEdit&) const = default;
};

struct GroupSource {
  int group = 0;  // see groupIndex
  uint64_t source = 0;

  bool operator==(const GroupSource&) const = default;
};

// All that a link holds, and the asset that it names.
struct Genome {
  const GeneTable* table = nullptr;
  std::string seed;  // normalised
  int version = 1;
  std::vector<GroupSource> sources;  // in group order
  std::vector<GeneEdit> edits;       // in table order
  AssetUse model;                    // stock parts stand in for one that is missing

  bool operator==(const Genome&) const = default;
};

// Every gene's value, drawn or edited.
struct GeneValues {
  const GeneTable* table = nullptr;
  std::vector<int32_t> steps;  // in table order, then slot by slot
  AssetUse model;

  [[nodiscard]] float at(int gene) const;  // in the gene's unit
};

[[nodiscard]] GeneValues express(const Genome& genome);

// Whether a kind with slots has been left with none in use, which no creature can be built from.
[[nodiscard]] bool lacksFilledSlot(const GeneValues& values);

// What the seed alone draws from. As a group's source, it keeps that group under another seed.
[[nodiscard]] uint64_t seedSource(const Genome& genome);

[[nodiscard]] const GeneEdit* findEdit(const Genome& genome, int gene);  // null if not edited

// `steps` is clamped to the gene's range. A slot is edited or reset whole: setting one of its
// fields holds the others at their present values.
void setEdit(Genome& genome, int gene, int32_t steps);
void clearEdit(Genome& genome, int gene);

// One value for each of the slot's fields.
void setSlot(Genome& genome, int slot, std::span<const int32_t> steps);

void setSource(Genome& genome, int group, uint64_t source);

}  // namespace hatchery

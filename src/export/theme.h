#pragma once
#include "genome/link.h"
#include "genome/value.h"

// What the creatures of a set have in common.
namespace hatchery {

// Each edit is GENE=VALUE, and means what it would at the end of the genome's link.
[[nodiscard]] Result<Genome> withEdits(const Genome& genome, std::span<const std::string> edits,
                                       const LinkContext& context);

// Tells the genomes whose genes all have wanted values.
class GeneFilter {
 public:
  // Each wish is GENE=VALUE, GENE=LOW..HIGH, or several of either with commas: GENE=A,B.
  static Result<GeneFilter> read(const GeneTable& table, std::span<const std::string> wishes);

  [[nodiscard]] bool accepts(const Genome& genome) const;

 private:
  struct Wish {
    int gene = 0;
    std::vector<StepRange> ranges;
  };

  std::vector<Wish> wishes_;
};

}  // namespace hatchery

#include "creature/variant.h"

#include <gtest/gtest.h>

#include "stage/kinds.h"

namespace hatchery {
namespace {

Colours coloursOf(const Genome& genome) {
  StepCache cache;
  Build build(express(genome), Detail::Card, cache);
  return kindOf(genome).colours(build);
}

TEST(Variant, NoSeedDrawsOneAndEachTurnsTheHues) {
  for (const GeneTable* table : geneTables()) {
    const int gene = geneIndex(*table, "colour.variant");
    for (int seed = 0; seed < 40; ++seed) {
      Genome genome{.table = table, .seed = std::to_string(seed)};
      ASSERT_EQ(express(genome).steps[gene], 0);
      const Colours own = coloursOf(genome);
      for (int variant = 1; variant <= static_cast<int>(kVariantGene.range.most); ++variant) {
        setEdit(genome, gene, variant);
        const Colours turned = coloursOf(genome);
        EXPECT_EQ(turned.accent.lightness, own.accent.lightness);
        EXPECT_EQ(turned.body.chroma, own.body.chroma);
        EXPECT_NE(turned.body.hue, own.body.hue);
      }
    }
  }
}

}  // namespace
}  // namespace hatchery

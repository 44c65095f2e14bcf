#include <emscripten/bind.h>

#include "creature/variant.h"
#include "genome/link.h"
#include "paint/stored_colour.h"
#include "sprite/options.h"
#include "stage/kinds.h"
#include "viewer/viewer.h"

// The playground's row of colour variants.
namespace hatchery {
namespace {

using emscripten::val;

int variantGene(const Genome& genome) {
  return geneIndex(*genome.table, GeneId(kVariantGene.name));
}

std::string hexOf(Oklch colour) {
  return printHexColour(storedFromLinear(linearFromOklch(colour), Rgb16::kByteStep));
}

val colourVariants(const Viewer& viewer) {
  const Genome& genome = viewer.incubator.genome();
  GeneValues genes = express(genome);
  int32_t& variant = genes.steps[variantGene(genome)];
  val result = val::object();
  result.set("chosen", variant);
  result.set("variants", val::array());
  StepCache cache;
  for (variant = 0; variant <= static_cast<int>(kVariantGene.range.most); ++variant) {
    Build build(genes, Detail::Card, cache);
    const Colours colours = kindOf(genome).colours(build);
    val described = val::object();
    described.set("body", hexOf(colours.body));
    described.set("belly", hexOf(colours.belly));
    described.set("accent", hexOf(colours.accent));
    result["variants"].call<void>("push", described);
  }
  return result;
}

std::string chooseColours(Viewer& viewer, int variant) {
  Genome genome = viewer.incubator.genome();
  clearEdit(genome, variantGene(genome));
  if (variant > 0) setEdit(genome, variantGene(genome), variant);
  viewer.incubator.revise(genome);
  return printLink(genome);
}

}  // namespace

EMSCRIPTEN_BINDINGS(colours) {
  emscripten::function("colourVariants", &colourVariants);
  emscripten::function("chooseColours", &chooseColours);
}

}  // namespace hatchery

#include "workshop/legs_tab.h"

#include "monster/genes.h"

namespace hatchery {
namespace {

void showGene(Bench& bench, GeneId name) {
  Genome genome = bench.draft.genome();
  const int index = geneIndex(*genome.table, name);
  const ControlUse use =
      bench.panel.control(geneAt(*genome.table, index), bench.draft.values().steps[index],
                          findEdit(genome, index) != nullptr);
  if (use.steps) setEdit(genome, index, *use.steps);
  if (use.wantsReset) clearEdit(genome, index);
  if (use.steps || use.wantsReset) bench.draft.change(std::move(genome));
}

}  // namespace

std::string_view LegsTab::title(const Bench& bench) const {
  return bench.draft.genome().table == &monsterGenes() ? "Legs" : "";
}

void LegsTab::show(Bench& bench) {
  static constexpr GeneId kFitting[] = {"legs.axis", "legs.turn", "legs.skin"};
  static constexpr GeneId kStance[] = {"legs.count", "legs.length", "legs.girth", "legs.splay"};
  if (bench.draft.genome().model.content) {
    for (const GeneId gene : kFitting) showGene(bench, gene);
  } else {
    note(bench.draft.genome().model.isMissing()
             ? "This monster has a leg model that is not in this browser. Load its GLB file to see "
               "it."
             : "Bring your own: a GLB model of one leg, of any size. It stays on this device.");
    showGene(bench, "legs.prefab");
  }
  for (const GeneId gene : kStance) showGene(bench, gene);
}

Genome wearing(Genome genome, const AssetUse& model) {
  constexpr int32_t kUsualLegs = 4;
  const GeneTable& table = monsterGenes();
  if (genome.table != &table) genome = {&table, genome.seed, genome.version};
  if (genome.model.hash != model.hash) {
    for (int gene = 0; gene < std::ssize(table.genes); ++gene) {
      if (table.genes[gene].needsModel) clearEdit(genome, gene);
    }
    const int count = geneIndex(table, "legs.count");
    if (model.content && express(genome).steps[count] == 0) setEdit(genome, count, kUsualLegs);
  }
  genome.model = model;
  return genome;
}

}  // namespace hatchery

#include <algorithm>

#include "edits.h"
#include "report/fingerprint.h"
#include "report/report.h"
#include "soundness.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery::sweep {
namespace {

constexpr size_t kMostScreenTriangles = 120'000;

Creature expectSound(Trial& trial, const Genome& genome, Detail detail) {
  trial.about(genome);
  Stage stage;
  stage.show(kindOf(genome), hatch(genome, detail));
  const Creature& creature = stage.creature();
  const auto fault = findFault(*genome.table, creature, stage.frame().figures[0].pose.size());
  if (trial.expect(!fault,
                   fault.value_or("") + byDetail(detail, " (card)", " (screen)", " (print)"))) {
    const auto isFinite = [](vec3 point) { return std::isfinite(dot(point, point)); };
    trial.expect(std::ranges::all_of(stage.mesh().positions, isFinite),
                 "has a pose that is not finite");
  }
  return creature;
}

const Registered kMeshes({.name = "meshes", .quick = 8, .full = 1000},
                         [](Trial& trial) { expectSound(trial, trial.genome(), Detail::Card); });

int twiceTheGenes(const GeneTable& table) { return 2 * geneCount(table); }

const Registered kEachExtreme({.name = "each-extreme", .quick = 8, .fullFor = twiceTheGenes},
                              [](Trial& trial) {
                                Genome genome = trial.genome();
                                const int gene =
                                    trial.number() * geneCount(*genome.table) / trial.count();
                                edit(trial, genome, indexOfGene(trial, genome, gene),
                                     trial.number() % 2 == 0 ? Value::Least : Value::Most);
                                expectSound(trial, genome, Detail::Card);
                              });

const Registered kMixedExtremes({.name = "mixed-extremes", .quick = 4, .full = 300},
                                [](Trial& trial) {
                                  constexpr int kPercents[] = {5, 15, 50, 100};
                                  Genome genome = trial.genome();
                                  editSome(trial, genome,
                                           kPercents[trial.number() % std::size(kPercents)],
                                           Value::EitherEnd);
                                  expectSound(trial, genome, Detail::Card);
                                });

void expectSameIndividual(Trial& trial, const Creature& a, const Creature& b) {
  const auto joint = [](const Joint& j) { return std::tie(j.name, j.parent, j.position); };
  const auto trait = [](const Trait& t) { return std::tie(t.name, t.value); };
  trial.expect(a.name == b.name && a.description == b.description, "changes its name with detail");
  trial.expect(std::ranges::equal(a.traits, b.traits, {}, trait, trait),
               "changes its traits with detail");
  trial.expect(std::ranges::equal(a.skeleton, b.skeleton, {}, joint, joint),
               "changes its skeleton with detail");
  trial.expect(fingerprint({.softBody = a.softBody}) == fingerprint({.softBody = b.softBody}),
               "changes its soft body with detail");
}

const Registered kDetail({.name = "detail", .quick = 2, .full = 200}, [](Trial& trial) {
  constexpr int kTrialsPerPrint = 10;  // print detail is slow
  const Creature screen = expectSound(trial, trial.genome(), Detail::Screen);
  trial.expect(triangleCount(screen) <= kMostScreenTriangles,
               "has " + std::to_string(triangleCount(screen)) + " triangles at screen detail");
  expectSameIndividual(trial, screen, hatch(trial.genome(), Detail::Card));
  if (trial.number() % kTrialsPerPrint == 0) {
    expectSameIndividual(trial, screen, expectSound(trial, trial.genome(), Detail::Print));
  }
});

}  // namespace
}  // namespace hatchery::sweep

#include <algorithm>

#include "drawing.h"
#include "edits.h"
#include "export/picture.h"
#include "report/fingerprint.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery::sweep {
namespace {

bool isSameCreature(const Creature& a, const Creature& b) {
  const auto trait = [](const Trait& t) { return std::tie(t.name, t.value); };
  return a.name == b.name && a.description == b.description &&
         std::ranges::equal(a.traits, b.traits, {}, trait, trait) &&
         fingerprint(a) == fingerprint(b);
}

// Where its skin is a second after it has been sent on a walk.
std::vector<vec3> motionOf(const Genome& genome, const Creature& creature) {
  Stage stage;
  stage.show(kindOf(genome), creature);
  (void)stage.walkTo({0, 5});
  stage.advance(1);
  return stage.mesh().positions;
}

std::vector<Rgba8> pictureOf(const Genome& genome, Framing framing) {
  constexpr int kSide = 48;
  return drawPicture(sharedRenderer(), genome,
                     {.width = kSide, .height = kSide, .framing = framing})
      ->pixels;
}

// The cheapest comparisons come first.
bool differ(const Genome& a, const Genome& b) {
  StepCache cache;
  const Creature first = hatching(a, Detail::Card, cache).finish();
  const Creature second = hatching(b, Detail::Card, cache).finish();
  return !isSameCreature(first, second) || motionOf(a, first) != motionOf(b, second) ||
         pictureOf(a, Framing::Portrait) != pictureOf(b, Framing::Portrait) ||
         pictureOf(a, Framing::Full) != pictureOf(b, Framing::Full);
}

// A gene may shape a part that few seeds have, so this goes through archetypes, and then through
// genomes with any values at all, until the gene makes a difference.
const Registered kGenes({.name = "genes", .quick = 6, .fullFor = geneCount}, [](Trial& trial) {
  constexpr int kAttempts = 60;
  constexpr int kNaturalAttempts = 8;
  const GeneTable& table = *trial.genome().table;
  const int gene = trial.number() * geneCount(table) / trial.count();
  if (geneAt(table, gene).needsModel) return;  // the tests of leg models try these
  int index = 0;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Genome one = trial.genome();
    one.seed += "-" + std::to_string(attempt);
    edit(trial, one, 0, Value::Any);
    if (attempt >= kNaturalAttempts) editSome(trial, one, 100, Value::Any);
    index = indexOfGene(trial, one, gene);
    Genome other = one;
    edit(trial, other, index, attempt % 2 == 0 ? Value::EitherEnd : Value::Any);
    trial.about(other);
    if (differ(one, other)) return;
  }
  trial.about(trial.genome());
  trial.expect(false, "has a gene that changes nothing: " + std::string(geneAt(table, index).name));
});

const Registered kCache({.name = "cache", .quick = 2, .full = 200}, [](Trial& trial) {
  constexpr int kEdits = 4;
  Genome genome = trial.genome();
  StepCache cache;
  hatching(genome, Detail::Card, cache).finish();
  for (int done = 0; done < kEdits; ++done) {
    const int index = indexOfGene(trial, genome, trial.below(geneCount(*genome.table)));
    edit(trial, genome, index, Value::Any);
    trial.about(genome);
    trial.expect(
        isSameCreature(hatching(genome, Detail::Card, cache).finish(), hatch(genome, Detail::Card)),
        "differs from a fresh build after an edit of " +
            std::string(geneAt(*genome.table, index).name));
  }
});

}  // namespace
}  // namespace hatchery::sweep

#include <algorithm>

#include "edits.h"
#include "genome/heredity.h"
#include "genome/link.h"
#include "soundness.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"
#include "workshop/draft.h"
#include "workshop/litter.h"

namespace hatchery::sweep {
namespace {

constexpr size_t kShortLink = 2000;  // characters

uint64_t anyLuck(Trial& trial) { return trial.below(1 << 30); }

int anyGene(Trial& trial, const Genome& genome) {
  return indexOfGene(trial, genome, trial.below(geneCount(*genome.table)));
}

Genome anyStranger(Trial& trial, const GeneTable* table) {
  return rerollAllBut({table, "stranger"}, 0, anyLuck(trial));
}

// Anything that the workshop's panels can do to a genome.
Genome changed(Trial& trial, Genome genome) {
  const GeneTable& table = *genome.table;
  const int group = trial.below(static_cast<int>(groupNames(table).size()));
  const Groups locks = withItsKin(table, group) | withItsKin(table, trial.below(group + 1));
  const GeneTable* anyKind = geneTables()[trial.below(static_cast<int>(geneTables().size()))];
  const uint64_t luck = anyLuck(trial);
  switch (trial.below(12)) {
    case 0:
      return rerollAllBut(genome, locks, luck);
    case 1:
      return canVary(table, group) ? rerollGroup(genome, group, luck) : genome;
    case 2:
      return vary(genome, static_cast<float>(trial.below(101)) / 100, locks, luck);
    case 3: {
      const Genome mate = anyStranger(trial, anyKind);
      return childOf(genome, mate, luck, trial.below(12));
    }
    case 4:
      if (!genome.edits.empty()) {
        clearEdit(genome, genome.edits[trial.below(static_cast<int>(genome.edits.size()))].gene);
      }
      return genome;
    case 5:
      edit(trial, genome, trial.below(indexCount(table)), Value::Any);
      return genome;
    default:
      edit(trial, genome, anyGene(trial, genome), Value::Any);
      return genome;
  }
}

void expectRoundTrip(Trial& trial, const Genome& genome) {
  trial.about(genome);
  const auto asItIs = [](std::string_view ascii) { return std::string(ascii); };
  const LinkReading reading = readLink(printLink(genome), {geneTables(), asItIs});
  trial.expect(reading.problems.empty() && reading.genome == genome, "does not survive its link");
}

// Gestures of one to three changes. Gives the genome before the first, and after each that did
// something.
std::vector<Genome> work(Trial& trial, Draft& draft) {
  constexpr int kGestures = 12;
  draft.change(trial.genome());
  std::vector<Genome> states{trial.genome()};
  for (int gesture = 0; gesture < kGestures; ++gesture) {
    draft.begin();
    for (int left = trial.below(3); left >= 0; --left) {
      draft.change(changed(trial, draft.genome()));
      expectRoundTrip(trial, draft.genome());
    }
    draft.commit();
    if (draft.genome() != states.back()) states.push_back(draft.genome());
  }
  return states;
}

const Registered kUndo({.name = "undo", .quick = 40, .full = 2000}, [](Trial& trial) {
  Draft draft;
  const std::vector<Genome> states = work(trial, draft);
  for (size_t state = states.size() - 1; state-- > 0;) {
    draft.undo();
    trial.expect(draft.genome() == states[state], "undoes to the wrong creature");
  }
  trial.expect(!draft.canUndo(), "can undo past its start");
  while (draft.canRedo()) draft.redo();
  trial.expect(draft.genome() == states.back(), "redoes to the wrong creature");
});

const Registered kWorked({.name = "worked", .quick = 3, .full = 300}, [](Trial& trial) {
  Draft draft;
  const std::vector<Genome> states = work(trial, draft);
  for (const Genome& genome : {states[states.size() / 2], states.back()}) {
    trial.about(genome);
    Stage stage;
    stage.show(kindOf(genome), hatch(genome, Detail::Card));
    const size_t nodes = stage.frame().figures[0].pose.size();
    const auto fault = findFault(*genome.table, stage.creature(), nodes);
    trial.expect(!fault, fault.value_or(""));
  }
});

// A flock in which each child replaces one of the old, and now and then gains an edit or strays.
const Registered kGenerations({.name = "generations", .quick = 1, .full = 40}, [](Trial& trial) {
  constexpr int kFlock = 8;
  constexpr int kBirths = 300;
  std::vector<Genome> flock;
  while (flock.size() < kFlock) flock.push_back(anyStranger(trial, trial.genome().table));
  for (int birth = 0; birth < kBirths; ++birth) {
    const Genome& mother = flock[trial.below(kFlock)];
    const Genome& father = flock[trial.below(kFlock)];
    Genome child = childOf(mother, father, anyLuck(trial), birth);
    if (birth % 3 == 0) child = vary(child, 0.4f, 0, anyLuck(trial));
    expectRoundTrip(trial, child);
    const size_t length = printLink(child).size();
    trial.expect(length < kShortLink, "has a link of " + std::to_string(length) + " characters");
    edit(trial, child, trial.below(static_cast<int>(child.table->genes.size())), Value::Any);
    flock[birth % kFlock] = std::move(child);
  }
});

}  // namespace
}  // namespace hatchery::sweep

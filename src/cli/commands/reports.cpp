#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "report/report.h"
#include "stage/hatch.h"

namespace hatchery::cli {
namespace {

void printGenes(const CreatureArguments& creature) {
  const Genome genome = readCreature(creature);
  printLine(genesReport(genome, hatch(genome, Detail::Card)));
}

void printInspection(const CreatureArguments& creature) {
  printLine(inspectReport(hatch(readCreature(creature), Detail::Screen)));
}

}  // namespace

void addReports(Command program) {
  const auto add = [&](const char* name, const char* help, void (*run)(const CreatureArguments&)) {
    auto [command, creature] = program.add(name, help, run);
    addCreature(command, creature);
  };
  add("genes", "Print its link, name, traits and genes as JSON", printGenes);
  add("inspect", "Print its counts and hash as JSON", printInspection);
}

}  // namespace hatchery::cli

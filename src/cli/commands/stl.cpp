#include "print/stl.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"

namespace hatchery::cli {
namespace {

struct StlArguments {
  CreatureArguments creature;
  std::string output;
  std::optional<double> size;
};

void writeStl(const StlArguments& typed) {
  const Genome genome = readCreature(typed.creature);
  checkWritable(typed.output);
  writeWhole(typed.output, encodeStl(orThrow(statuetteOf(genome, {typed.size})).solid));
}

}  // namespace

void addStl(Command program) {
  auto [command, typed] = program.add("stl", "Write a figure for a 3D printer", writeStl);
  addCreature(command, typed.creature);
  addOutput(command, typed.output, "The STL to write (required)");
  command.option("--size", "MM", typed.size,
                 "The creature's longest side, 30-400; unless told, 110 to 170");
}

}  // namespace hatchery::cli

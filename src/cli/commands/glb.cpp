#include "model/glb.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"

namespace hatchery::cli {
namespace {

struct GlbArguments {
  CreatureArguments creature;
  std::string output;
  std::string detail = "screen";
  GlbOptions options;
};

void writeGlb(const GlbArguments& typed) {
  const Genome genome = readCreature(typed.creature);
  GlbOptions options = typed.options;
  if (typed.detail == "card") options.detail = Detail::Card;
  if (typed.detail == "print") options.detail = Detail::Print;
  checkWritable(typed.output);
  writeWhole(typed.output, orThrow(glbOf(genome, options)));
}

}  // namespace

void addGlb(Command program) {
  auto [command, typed] = program.add("glb", "Write a rigged, animated model", writeGlb);
  addCreature(command, typed.creature);
  addOutput(command, typed.output, "The GLB to write (required)");
  command.option("--triangles", "N", typed.options.triangles, "Simplify to at most this many")
      .within(kFewestTriangles, kMostTriangles);
  command.option("--detail", "LEVEL", typed.detail, "How fine its mesh and textures are")
      .oneOf({"card", "screen", "print"});
  command.flag("--root-motion", typed.options.hasRootMotion,
               "Clips carry it forward, instead of playing on the spot");
}

}  // namespace hatchery::cli

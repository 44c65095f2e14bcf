#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "cli/picture_arguments.h"
#include "export/reopen.h"

namespace hatchery::cli {
namespace {

struct PngArguments {
  CreatureArguments creature;
  PictureArguments picture;
  std::string output;
};

void writePng(const PngArguments& typed) {
  const Genome genome = readCreature(typed.creature);
  const PictureOptions options = PictureSettings(typed.picture).optionsFor(genome);
  checkWritable(typed.output);
  const Image picture = orThrow(drawPicture(startRenderer()->renderer(), genome, options));
  writeWhole(typed.output, encodeLinkedPng(picture, genome));
}

}  // namespace

void addPng(Command program) {
  auto [command, typed] = program.add("png", "Draw one creature", writePng);
  addCreature(command, typed.creature);
  addOutput(command, typed.output, "The PNG to write (required)");
  addPicture(command, typed.picture);
  addFraming(command, typed.picture);
  addToken(command, typed.picture);
}

}  // namespace hatchery::cli

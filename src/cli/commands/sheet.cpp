#include "export/sheet.h"

#include <unistd.h>

#include <cstdio>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "cli/leg_model.h"
#include "cli/picture_arguments.h"
#include "io/png.h"

namespace hatchery::cli {
namespace {

constexpr int kMostCards = 100'000;

struct SheetArguments {
  std::string kind = "dragon";
  std::string seedPrefix = "egg";
  int count = 64;
  int columns = 0;  // 0 for a sheet that is nearly square
  std::vector<std::string> edits;
  std::string legModel;
  PictureArguments picture;
  std::string output;
};

std::vector<Genome> readGenomes(const SheetArguments& typed) {
  const AssetUse legs = readLegModel(typed.legModel);
  std::vector<Genome> genomes;
  for (int number = 1; number <= typed.count; ++number) {
    const std::string seed = typed.seedPrefix + std::to_string(number);
    const Genome genome = orThrow(readSeed(seed, typed.kind, linkContext()).strict());
    genomes.push_back(withLegs(withEdits(genome, typed.edits), legs));
  }
  return genomes;
}

void showProgress(int drawn, int count) {
  if (isatty(STDERR_FILENO) == 0) return;
  std::fprintf(stderr, "\rDrawn %d of %d%s", drawn, count, drawn == count ? "\n" : "");
}

void writeSheet(const SheetArguments& typed) {
  const std::vector<Genome> genomes = readGenomes(typed);
  const PictureOptions options = readPictureOptions(typed.picture);
  checkWritable(typed.output);
  const Image sheet =
      orThrow(drawSheet(startRenderer()->renderer(), genomes, options, typed.columns,
                        [&](int drawn) { showProgress(drawn, typed.count); }));
  writeWhole(typed.output, encodePng(sheet));
}

}  // namespace

void addSheet(Command program) {
  auto [command, typed] = program.add("sheet", "Draw a labelled contact sheet", writeSheet);
  command.option("--kind", "KIND", typed.kind, "dragon (the default) or monster");
  command.option("--seed", "PREFIX", typed.seedPrefix,
                 "The seeds are PREFIX1, PREFIX2 and so on (egg)");
  command.option("--count", "N", typed.count, "How many creatures (64)").within(1, kMostCards);
  command.option("--columns", "N", typed.columns, "How many to a row (enough for a square)")
      .within(1, kMostCards);
  addEdits(command, typed.edits);
  addLegModel(command, typed.legModel);
  addOutput(command, typed.output, "The PNG to write (required)");
  addPicture(command, typed.picture);
}

}  // namespace hatchery::cli

#include "export/sheet.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "cli/leg_model.h"
#include "cli/picture_arguments.h"
#include "cli/progress.h"
#include "io/png.h"

namespace hatchery::cli {
namespace {

struct SheetArguments {
  DeckOptions deck{.count = 64};
  int columns = 0;  // 0 for a sheet that is nearly square
  std::string legModel;
  PictureArguments picture;
  std::string output;
};

void writeSheet(const SheetArguments& typed) {
  PictureSettings settings(typed.picture);
  std::vector<Genome> genomes;
  for (const Card& card : readDeck(typed.deck, typed.legModel)) genomes.push_back(card.genome);
  checkWritable(typed.output);
  Progress progress("creatures");
  const auto beforeEach = [&](int index, PictureOptions& options) {
    progress.show(index, typed.deck.count);
    options = settings.optionsFor(genomes[index]);
  };
  const Image sheet = orThrow(drawSheet(startRenderer()->renderer(), genomes, settings.common(),
                                        typed.columns, beforeEach));
  writeWhole(typed.output, encodePng(sheet));
}

}  // namespace

void addSheet(Command program) {
  auto [command, typed] = program.add("sheet", "Draw a labelled contact sheet", writeSheet);
  command.option("--kind", "KIND", typed.deck.kind, "dragon (the default) or monster");
  command.option("--seed", "PREFIX", typed.deck.prefix,
                 "The seeds are PREFIX1, PREFIX2 and so on (egg)");
  command.option("--count", "N", typed.deck.count, "How many creatures (64)").within(1, kMostCards);
  command.option("--columns", "N", typed.columns, "How many to a row (enough for a square)")
      .within(1, kMostCards);
  addWishes(command, typed.deck.wishes);
  addEdits(command, typed.deck.edits);
  addLegModel(command, typed.legModel);
  addOutput(command, typed.output, "The PNG to write (required)");
  addPicture(command, typed.picture);
  addFraming(command, typed.picture);
  addToken(command, typed.picture);
}

}  // namespace hatchery::cli

#include <algorithm>
#include <cstdio>

#include "cli/arguments.h"
#include "cli/card_folder.h"
#include "cli/card_press.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "cli/leg_model.h"
#include "cli/picture_arguments.h"
#include "cli/progress.h"
#include "genome/text.h"

namespace hatchery::cli {
namespace {

constexpr int kMostJobs = 256;

struct CardsArguments {
  DeckOptions deck;
  std::optional<std::string> prefix;
  std::string namesFile;
  std::string legModel;
  PictureArguments picture;
  std::string output;
  int jobs = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  bool mayReplace = false;
};

DeckOptions readDeckOptions(const CardsArguments& typed) {
  DeckOptions deck = typed.deck;
  if (typed.namesFile.empty() == (deck.count == 0))
    throw BadInput("give either --count or --names");
  deck.prefix = typed.prefix.value_or(deck.prefix);
  if (typed.namesFile.empty()) return deck;
  if (typed.prefix)
    throw BadInput("--seed goes with --count; with --names, each name is its own seed");
  const std::vector<uint8_t> bytes = readStart(typed.namesFile, kMostNamesBytes + 1);
  deck.names = orThrow(readNames(std::string(bytes.begin(), bytes.end()), linkContext()),
                       typed.namesFile + " ");
  return deck;
}

// Stands for every option but how many cards there are, or which names.
std::string batchOf(const DeckOptions& deck, Genome anyCard, PictureSettings& settings) {
  anyCard.seed = deck.names.empty() ? foldAsciiCase(deck.prefix) + "1" : "";
  std::string text = concatenate({HATCHERY_VERSION, printLink(anyCard), settings.describe()});
  for (const std::string& wish : std::set(deck.wishes.begin(), deck.wishes.end()))
    text += "\n" + wish;
  return printHash(hashText(text));
}

void report(const CardsArguments& typed, size_t count, size_t drawn, int surplus) {
  std::fprintf(stderr, "%zu %s in %s", count, count == 1 ? "card" : "cards", typed.output.c_str());
  if (drawn < count) std::fprintf(stderr, ", %zu kept from an earlier run", count - drawn);
  if (surplus > 0) std::fprintf(stderr, "; cards.csv leaves out %d no longer asked for", surplus);
  std::fputc('\n', stderr);
}

void writeCards(const CardsArguments& typed) {
  PictureSettings settings(typed.picture);
  const DeckOptions deck = readDeckOptions(typed);
  const std::vector<Card> cards = readDeck(deck, typed.legModel);
  const std::string batch = batchOf(deck, cards[0].genome, settings);
  CardFolder folder(typed.output, batch, cards, typed.mayReplace);

  std::vector<std::string> captions(cards.size());
  std::vector<size_t> missing;
  for (size_t index = 0; index < cards.size(); ++index) {
    std::optional<std::string> caption = folder.finished(cards[index]);
    if (caption) captions[index] = std::move(*caption);
    if (!caption) missing.push_back(index);
  }

  CardPress press(missing.size(), typed.jobs, [&](Renderer& renderer, size_t turn) {
    const Genome& genome = cards[missing[turn]].genome;
    return orThrow<std::runtime_error>(
        drawCard(renderer, genome, settings.optionsFor(genome), batch));
  });
  const auto total = static_cast<int>(missing.size());
  int done = 0;
  for (Progress progress("cards"); done < total; progress.show(++done, total)) {
    auto [turn, drawn] = press.take();
    folder.write(cards[missing[turn]].file, drawn.png);
    captions[missing[turn]] = std::move(drawn.caption);
  }
  folder.write(std::string(kCardListName), asBytes(cardList(cards, captions)));
  report(typed, cards.size(), missing.size(), folder.surplus());
}

}  // namespace

void addCards(Command program) {
  auto [command, typed] = program.add("cards", "Draw a PNG for each of many creatures", writeCards);
  DeckOptions& deck = typed.deck;
  command.option("--kind", "KIND", deck.kind, "dragon (the default) or monster");
  command.option("--count", "N", deck.count, "How many cards").within(1, kMostCards);
  command.option("--seed", "PREFIX", typed.prefix,
                 "Their seeds are PREFIX1, PREFIX2 and so on (egg)");
  command.option("--names", "FILE", typed.namesFile, "Or a card for each line of this UTF-8 file");
  addWishes(command, deck.wishes);
  addEdits(command, deck.edits);
  addLegModel(command, typed.legModel);
  addOutput(command, typed.output, "The folder for the cards and cards.csv (required)");
  addPicture(command, typed.picture);
  addFraming(command, typed.picture);
  addToken(command, typed.picture);
  command.flag("--replace", typed.mayReplace, "Delete cards there that have other options");
  command.option("--jobs", "N", typed.jobs, "How many to draw at once (one for each core)")
      .within(1, kMostJobs);
}

}  // namespace hatchery::cli

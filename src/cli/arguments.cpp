#include "cli/arguments.h"

#include "cli/error.h"
#include "cli/files.h"
#include "cli/leg_model.h"
#include "export/reopen.h"
#include "export/theme.h"
#include "genome/text.h"
#include "io/png.h"
#include "native/links.h"

namespace hatchery::cli {
namespace {

Assets& assets() {
  static Assets given;
  return given;
}

bool namesFile(const std::string& creature) {
  const std::string folded = foldAsciiCase(creature);
  return folded.ends_with(".png") || folded.ends_with(".glb");
}

std::string linkIn(const std::string& path) {
  return orThrow(reopen(readStart(path, kMaxPngBytes + 1), assets()), path + " ");
}

}  // namespace

LinkContext linkContext() {
  LinkContext context = nativeContext();
  context.assets = &assets();
  return context;
}

void addOutput(Command command, std::string& path, const char* help) {
  command.option("-o,--output", "PATH", path, help).required();
}

void addEdits(Command command, std::vector<std::string>& edits) {
  command.option("--set", "GENE=VALUE", edits, "Fix one gene, as a link would; may be repeated");
}

void addWishes(Command command, std::vector<std::string>& wishes) {
  command.option("--where", "GENE=VALUE", wishes,
                 "Only seeds with this value, or A,B or LOW..HIGH; may be repeated");
}

void addCreature(Command command, CreatureArguments& arguments) {
  command
      .option("CREATURE", " ", arguments.creature, "A seed, a link, or a PNG or GLB from Hatchery")
      .required();
  addEdits(command, arguments.edits);
  addLegModel(command, arguments.legModel);
}

Genome readCreature(const CreatureArguments& arguments) {
  const std::string& text = arguments.creature;
  const std::string link = namesFile(text) ? linkIn(text) : text;
  const std::string subject = namesFile(text) ? "in the link that " + text + " carries, " : "";
  const Genome genome = orThrow(readLink(link, linkContext()).strict(), subject);
  return withLegs(orThrow(withEdits(genome, arguments.edits, linkContext())),
                  readLegModel(arguments.legModel));
}

std::vector<Card> readDeck(const DeckOptions& deck, const std::string& legModel) {
  const AssetUse legs = readLegModel(legModel);
  std::vector<Card> cards = orThrow(dealCards(deck, linkContext()));
  for (Card& card : cards) card.genome = withLegs(std::move(card.genome), legs);
  return cards;
}

}  // namespace hatchery::cli

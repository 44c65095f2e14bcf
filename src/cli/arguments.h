#pragma once
#include "cli/command.h"
#include "export/deck.h"

// Options that several commands take. Each `read` gives what the library takes, or throws BadInput.
namespace hatchery::cli {

struct CreatureArguments {
  std::string creature;
  std::vector<std::string> edits;  // GENE=VALUE
  std::string legModel;            // a path; may be empty
};

[[nodiscard]] LinkContext linkContext();

void addOutput(Command command, std::string& path, const char* help);
void addEdits(Command command, std::vector<std::string>& edits);
void addWishes(Command command, std::vector<std::string>& wishes);
void addCreature(Command command, CreatureArguments& arguments);

[[nodiscard]] Genome readCreature(const CreatureArguments& arguments);
[[nodiscard]] std::vector<Card> readDeck(const DeckOptions& deck, const std::string& legModel);

}  // namespace hatchery::cli

#pragma once
#include "export/card_names.h"
#include "genome/link.h"

namespace hatchery {

// Which creatures a batch of cards shows.
struct DeckOptions {
  std::string kind{kDefaultKind};
  std::vector<std::string> names;  // a card for each, or if there are none:
  int count = 0;                   // this many, with the seeds PREFIX1, PREFIX2 and so on
  std::string prefix = "egg";
  std::vector<std::string> edits;   // see withEdits
  std::vector<std::string> wishes;  // see GeneFilter
};

struct Card {
  std::string file;  // no two of a deck have the same, on any file system
  std::string line;  // of the names file
  Genome genome;
};

// Numbered seeds that miss a wish are passed over. A name that misses one tries "NAME 2", "NAME 3"
// and so on, so that no line's card depends on another line.
[[nodiscard]] Result<std::vector<Card>> dealCards(const DeckOptions& options,
                                                  const LinkContext& context);

}  // namespace hatchery

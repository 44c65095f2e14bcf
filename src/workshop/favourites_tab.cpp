#include "workshop/favourites_tab.h"

#include "workshop/tiles.h"

namespace hatchery {

void FavouritesTab::show(Bench& bench) {
  const bool isStarred = favourites_.has(bench.draft.genome());
  const ButtonLook look{.tone = isStarred ? Tone::Plain : Tone::Primary, .width = columnWidth(1)};
  if (bench.panel.button(isStarred ? "Remove this creature" : "Add this creature", look)) {
    if (const auto failure = favourites_.toggle(bench.draft.genome())) {
      bench.panel.tell(failure->message);
    }
  }
  const std::vector<Favourites::Entry>& entries = favourites_.entries();
  if (entries.empty()) {
    note(
        "No favourites yet. The star at the top adds a creature from any tab. They stay in this "
        "browser, and a saved list of their links takes them anywhere.");
  }
  TileGrid grid(bench, "Favourite");
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) grid.offer(entry->genome);
}

}  // namespace hatchery

#include "workshop/breed_tab.h"

#include "genome/heredity.h"
#include "genome/text.h"
#include "workshop/litter.h"

namespace hatchery {
namespace {

constexpr int kLitterSize = 12;
constexpr int kStrangersOffered = 12;

}  // namespace

void BreedTab::act(Bench& bench, std::string_view /*action*/, std::string_view text) {
  // An address with no seed would otherwise be taken for a seed itself.
  if (text.find("://") != std::string_view::npos && text.find("seed=") == std::string_view::npos) {
    bench.panel.tell("That address names no creature. A creature's link has “seed=” in it.");
    return;
  }
  const Result<Genome> mate = readLink(text, context_, bench.draft.genome().table->kind).strict();
  if (mate) {
    breed(bench, *mate);
  } else {
    bench.panel.tell(concatenate({"That cannot be a parent: ", mate.failure().message, "."}));
  }
}

void BreedTab::breed(Bench& bench, Genome mate) {
  mate_ = std::move(mate);
  litter_ = {bench.draft.genome(), bench.freshLuck()};
  owesScroll_ = true;
}

void BreedTab::show(Bench& bench) {
  if (std::exchange(owesScroll_, false)) ImGui::SetScrollY(0);
  // Children have a parent's seed, so any other is a creature that has yet to be paired.
  const std::string& seed = bench.draft.genome().seed;
  if (mate_ && seed != mate_->seed && seed != litter_.origin.seed) mate_.reset();
  if (mate_) {
    showLitter(bench, Genome(*mate_));
  } else {
    showMates(bench);
  }
}

void BreedTab::showMates(Bench& bench) {
  const Genome current = bench.draft.genome();
  if (strangers_.origin.table != current.table) strangers_ = {current};
  while (strangers_.size() < kStrangersOffered) {
    strangers_.members.push_back(rerollAllBut(current, 0, bench.freshLuck()));
  }
  const bool hasFavourites = !favourites_.entries().empty();
  note(hasFavourites ? "Or choose a mate. Your favourites come first." : "Or choose a mate:");
  TileGrid grid(bench, "Mate");
  for (const Favourites::Entry& entry : favourites_.entries()) {
    if (entry.genome != current && grid.add(entry.genome)) breed(bench, entry.genome);
  }
  for (const Genome& stranger : strangers_.members) {
    if (grid.add(stranger)) breed(bench, stranger);
  }
}

void BreedTab::showLitter(Bench& bench, const Genome& mate) {
  Panel& panel = bench.panel;
  TileGrid parents(bench, "Parent");
  parents.offer(litter_.origin);
  parents.offer(mate);

  // Beside the parents, since a phone has no height to spare.
  ImGui::SameLine();
  ImGui::BeginGroup();
  const ButtonLook look{.width = columnWidth(1)};
  if (panel.button("New litter", look)) litter_ = {litter_.origin, bench.freshLuck()};
  if (panel.button("New mate", look)) {
    mate_.reset();
    strangers_ = {};
  }
  ImGui::EndGroup();

  note(mate.table == litter_.origin.table
           ? "The litter of the two above. Choose one to make it yours."
           : "Their litter. Each is of one parent's kind, with the other's colours and build.");
  if (litter_.size() < kLitterSize) {
    litter_.members.push_back(childOf(litter_.origin, mate, litter_.luck, litter_.size()));
  }
  TileGrid children(bench, "Child");
  for (const Genome& child : litter_.members) children.offer(child);
}

}  // namespace hatchery

#include "workshop/gallery_tab.h"

#include "genome/heredity.h"
#include "genome/text.h"

namespace hatchery {
namespace {

constexpr int kMostTiles = 999;
constexpr Gene kStrength{"gallery.strengthOfChange",
                         {5, 100, 1},
                         "%",
                         {},
                         "From twins to distant cousins. The grid follows as you slide"};

}  // namespace

void GalleryTab::act(Bench& bench, std::string_view action, std::string_view /*text*/) {
  showsRelatives_ = action == "relatives";
  restart(bench);
}

void GalleryTab::restart(Bench& bench) {
  brood_ = {bench.draft.genome(), bench.freshLuck()};
  locks_ = bench.locks;
  owesScroll_ = true;
}

Genome GalleryTab::nextMember() const {
  const uint64_t luck = hashCombine(brood_.luck, brood_.members.size());
  if (!showsRelatives_) return rerollAllBut(brood_.origin, locks_, luck);
  return vary(brood_.origin, static_cast<float>(strengthPercent_) / 100, locks_, luck);
}

// The same relatives stray further or less far, unless another creature has been chosen since.
void GalleryTab::showStrength(Bench& bench) {
  const auto percent = bench.panel.control(kStrength, strengthPercent_, false).steps;
  if (!percent) return;
  strengthPercent_ = *percent;
  brood_ = {bench.draft.genome(), brood_.luck};
}

void GalleryTab::show(Bench& bench) {
  const Genome& current = bench.draft.genome();
  const bool followsCreature = showsRelatives_ || locks_ != 0;
  if (current.table != brood_.origin.table || locks_ != bench.locks ||
      (followsCreature && !brood_.includes(current))) {
    restart(bench);
  }
  if (std::exchange(owesScroll_, false)) ImGui::SetScrollY(0);
  if (showsRelatives_) showStrength(bench);
  note(concatenate({showsRelatives_ ? "Relatives" : "Strangers",
                    locks_ != 0 ? ", with the parts that you locked" : "",
                    ". Choose one to make it yours."}));

  TileGrid grid(bench, "Creature");
  for (const Genome& member : brood_.members) grid.offer(member);
  constexpr int kMostInAFrame = 3;
  for (int added = 0; added < kMostInAFrame && brood_.size() < kMostTiles && grid.wantsMore();
       ++added) {
    grid.offer(brood_.members.emplace_back(nextMember()));
  }
}

}  // namespace hatchery

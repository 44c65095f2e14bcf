#pragma once
#include "workshop/favourites.h"
#include "workshop/tiles.h"

namespace hatchery {

// Offers mates for the creature on the stage, and then shows the pair's litter.
class BreedTab : public Tab {
 public:
  BreedTab(const Favourites& favourites, const LinkContext& context)
      : favourites_(favourites), context_(context) {}

  [[nodiscard]] std::string_view title(const Bench& /*bench*/) const override { return "Breed"; }
  void show(Bench& bench) override;
  // "breed" takes the mate's link or seed.
  void act(Bench& bench, std::string_view action, std::string_view text) override;

 private:
  void breed(Bench& bench, Genome mate);
  void showMates(Bench& bench);
  void showLitter(Bench& bench, const Genome& mate);

  const Favourites& favourites_;
  LinkContext context_;
  Brood strangers_;
  std::optional<Genome> mate_;
  Brood litter_;
  bool owesScroll_ = false;
};

}  // namespace hatchery

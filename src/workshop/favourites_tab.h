#pragma once
#include "workshop/favourites.h"
#include "workshop/tab.h"

namespace hatchery {

// The starred creatures, newest first.
class FavouritesTab : public Tab {
 public:
  explicit FavouritesTab(Favourites& favourites) : favourites_(favourites) {}

  [[nodiscard]] std::string_view title(const Bench& /*bench*/) const override {
    return "Favourites";
  }
  void show(Bench& bench) override;

 private:
  Favourites& favourites_;
};

}  // namespace hatchery

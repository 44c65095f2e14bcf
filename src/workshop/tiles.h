#pragma once
#include "workshop/tab.h"

namespace hatchery {

// Rows of pictures of creatures, with their names. The one on the stage is ringed.
class TileGrid {
 public:
  // Its tiles are named, for scripts, with `name` and a number from 1.
  TileGrid(Bench& bench, std::string_view name, int columns = 3);

  // True if it was pressed. A caption stands in for the names of both the creature and the tile.
  bool add(const Genome& genome, std::string_view caption = {});
  // One that puts its creature on the stage when pressed.
  void offer(const Genome& genome);

  // Whether a further tile would be on show, or in the row below.
  [[nodiscard]] bool wantsMore() const;

 private:
  Bench& bench_;
  std::string_view name_;
  int columns_;
  float side_;
  int cells_ = 0;
};

// Creatures that came of one, made as they are wanted.
struct Brood {
  Genome origin;
  uint64_t luck = 0;
  std::vector<Genome> members;

  [[nodiscard]] bool includes(const Genome& genome) const;
  [[nodiscard]] int size() const { return static_cast<int>(members.size()); }
};

}  // namespace hatchery

#pragma once
#include "workshop/tab.h"

namespace hatchery {

// A monster's legs, and how its leg model is fitted. The host offers the models.
class LegsTab : public Tab {
 public:
  [[nodiscard]] std::string_view title(const Bench& bench) const override;
  void show(Bench& bench) override;
};

// The creature with that leg model, or with stock legs for none. So that the model can be seen, a
// kind that takes none becomes the monster of its seed, and a monster with no legs is given some.
[[nodiscard]] Genome wearing(Genome genome, const AssetUse& model);

}  // namespace hatchery

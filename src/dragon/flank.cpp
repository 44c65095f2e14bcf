#include "dragon/flank.h"

namespace hatchery::dragon {
namespace {

// Makes a scale on the neck about as long as it is wide.
constexpr float kRowsPerHeadAndColumn = 1.5f;

}  // namespace

Flank::Flank(Build& genes, const Plating& plating, float texelsAcross)
    : grain_(genes.count("skin.variation")),
      columns_(genes.count("scales.rows")),
      narrowing_((1 - kWidest) / static_cast<float>(columns_)),
      scalesAcross_(static_cast<float>(columns_) / (plating.bellyEdge() - Plating::backEdge())),
      rowsPerPlate_(genes["scales.plateLength"] * scalesAcross_ * kRowsPerHeadAndColumn),
      brush_(genes, texelsAcross / scalesAcross_) {
  // The pattern is taken at each scale's middle, so markings have scaly edges.
  const Skin skin(genes);
  const int rows = static_cast<int>(rowsPerPlate_ * static_cast<float>(plating.count()));
  for (int row = -kMargin; row < rows + kMargin; ++row) {
    const float z = plating.zAt((static_cast<float>(row) + 1.4f) / rowsPerPlate_);
    for (int column = -kMargin; column < columns_ + kMargin; ++column) {
      const float even = static_cast<float>(column) - ((row & 1) != 0 ? 0.5f : 0);
      const float across =
          (std::sqrt(max(square(kWidest) + 4 * narrowing_ * even, 0)) - kWidest) / (2 * narrowing_);
      colours_.push_back(skin.colour(z, Plating::backEdge() + across / scalesAcross_,
                                     latticeHash(column, row, 0, skin.variation())));
    }
  }
}

}  // namespace hatchery::dragon

#pragma once
#include <algorithm>

#include "dragon/plating.h"
#include "dragon/scales.h"
#include "paint/grain.h"

namespace hatchery::dragon {

// The scales between back and belly. Body and legs both paint them, so they run on over the hips.
class Flank {
 public:
  // `texelsAcross` is how many lie between the back and the belly's midline.
  Flank(Build& genes, const Plating& plating, float texelsAcross);

  // Past the flank's edges, scales keep the colours of the outermost.
  [[nodiscard]] Dab dab(float around, float rung) const {
    const float across = (around - Plating::backEdge()) * scalesAcross_;
    const vec2 even{across * (kWidest + narrowing_ * across), rung * rowsPerPlate_};
    const float wander = grain_(even.x * 0.8f, even.y * 0.45f);
    const ShingleHit hit = brush_.find(even + wander * vec2(0.15f, 0.3f));
    const int column = std::clamp(hit.column + kMargin, 0, columns_ + 2 * kMargin - 1);
    const int scale = (hit.row + kMargin) * (columns_ + 2 * kMargin) + column;
    return brush_.dab(hit, colours_[scale], grain_(even.x * 7, even.y * 1.6f));
  }

 private:
  static constexpr int kMargin = 4;  // scales beyond each edge

  // Scales are broad along the back, and narrow towards the belly.
  static constexpr float kWidest = 0.6f;  // scales in the usual width of one

  Grain grain_;
  int columns_;
  float narrowing_;
  float scalesAcross_;  // in a whole unit of `around`
  float rowsPerPlate_;
  ScaleBrush brush_;
  std::vector<Hide> colours_;
};

}  // namespace hatchery::dragon

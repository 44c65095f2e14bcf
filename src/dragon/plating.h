#pragma once
#include "dragon/torso.h"

namespace hatchery::dragon {

// The ladder of plates along belly and back, which the body's mesh and texture both follow. A rung
// counts plates from inside the skull to the tip of the tail; they shorten as the body thins.
class Plating {
 public:
  Plating(Build& genes, const Torso& torso);

  [[nodiscard]] int count() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] float zAt(float rung) const;
  [[nodiscard]] float rungAtZ(float z) const;

  // The texture spends more of its rows near the head, where people look.
  [[nodiscard]] float vAt(float rung) const;
  [[nodiscard]] float rungAt(float v) const;

  // Shares of the way round from the back.
  [[nodiscard]] static float backEdge() { return 0.13f; }
  [[nodiscard]] float bellyEdge() const { return bellyEdge_; }

 private:
  std::vector<float> starts_;  // z
  float bellyEdge_;
};

}  // namespace hatchery::dragon

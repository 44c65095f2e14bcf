#include "dragon/plating.h"

#include <algorithm>

namespace hatchery::dragon {
namespace {

constexpr float kHeadwardBias = 0.45f;

}  // namespace

Plating::Plating(Build& genes, const Torso& torso) : bellyEdge_(1 - genes["scales.belly"]) {
  constexpr float kNeckRadius = 0.27f;
  constexpr float kSmallestRadius = 0.1f;
  constexpr float kInsideSkull = 0.08f;
  const float onNeck = genes["scales.plateLength"];
  const float first = torso.skullZ() + kInsideSkull;
  starts_.push_back(first);
  while (starts_.back() > torso.tipZ()) {
    const float radius = max(torso.section(starts_.back()).halfDepth, kSmallestRadius);
    starts_.push_back(starts_.back() - onNeck * portable::pow(radius / kNeckRadius, 0.55f));
  }
  const float last = starts_.back();
  for (float& z : starts_) z = mix(first, torso.tipZ(), ramp(first, last, z));
}

float Plating::zAt(float rung) const {
  const int plate = std::clamp(static_cast<int>(rung), 0, count() - 1);
  return mix(starts_[plate], starts_[plate + 1], rung - static_cast<float>(plate));
}

float Plating::rungAtZ(float z) const {
  int plate = 0;
  while (plate + 1 < count() && starts_[plate + 1] > z) ++plate;
  return static_cast<float>(plate) + ramp(starts_[plate], starts_[plate + 1], z);
}

float Plating::vAt(float rung) const {
  const float share = rung / static_cast<float>(count());
  return share * (1 + kHeadwardBias) / (1 + kHeadwardBias * share);
}

float Plating::rungAt(float v) const {
  return static_cast<float>(count()) * v / (1 + kHeadwardBias * (1 - v));
}

}  // namespace hatchery::dragon

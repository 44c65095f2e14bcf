#include "motion/lure.h"

#include <utility>

#include "physics/world.h"

namespace hatchery {
namespace {

constexpr int kLives = 3;
constexpr int kStepsUnstruck = 40 * kStepsPerSecond;
constexpr float kRadius = 0.036f;  // sizes
constexpr float kStiffness = 26;   // 1/s^2
constexpr float kDamping = 5.5f;   // 1/s

}  // namespace

void Lure::drop(vec3 place, float size) {
  if (!isLit()) {
    position_ = place + kUp * (0.7f * size);
    velocity_ = vec3(0);
  }
  place_ = place;
  size_ = size;
  lives_ = kLives;
  isReeling_ = false;
  stepsLeft_ = kStepsUnstruck;
}

void Lure::putOut() {
  isBursting_ = isLit();
  lives_ = 0;
}

void Lure::strike() {
  if (std::exchange(isReeling_, true)) return;
  isBursting_ = true;
  velocity_ = kUp * size_;
  --lives_;
}

void Lure::dartTo(vec3 refuge) {
  place_ = refuge;
  velocity_ = kUp * (3 * size_);
  stepsLeft_ = kStepsUnstruck;
  isReeling_ = false;
}

void Lure::step(Spray& spray) {
  const float radius = kRadius * size_;
  if (std::exchange(isBursting_, false)) {
    spray.add({Matter::Glow, Silhouette::Shard, 40, 0.7f, 0.3f * radius, 0.6f, 1.6f * size_, 4},
              position_);
    spray.add({Matter::Glow, Silhouette::Billow, 5, 0.35f, radius, 2.5f, 0.4f * size_, 4},
              position_);
  }
  if (!isLit()) return;
  velocity_ += ((place_ - position_) * kStiffness - velocity_ * kDamping) * kStepSeconds;
  position_ += velocity_ * kStepSeconds;
  if (stepsLeft_ % 3 == 0) {
    spray.add({Matter::Glow, Silhouette::Billow, 1, 0.6f, radius, 0.5f, radius, 0, 14 * radius},
              position_);
  }
  if (stepsLeft_ % 8 == 0) {
    spray.add({Matter::Glow, Silhouette::Shard, 1, 1.2f, 0.16f * radius, 1, 5 * radius, 1, radius},
              position_);
  }
  if (--stepsLeft_ == 0) putOut();
}

void Lure::draw(float share, std::vector<Mote>& motes) const {
  if (!isLit()) return;
  motes.push_back({.position = position_ - velocity_ * (kStepSeconds * (1 - share)),
                   .radius = 0.8f * kRadius * size_,
                   .matter = Matter::Glow,
                   .silhouette = Silhouette::Bolt});
}

}  // namespace hatchery

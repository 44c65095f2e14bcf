#include "render/sample_governor.h"

#include <algorithm>
#include <array>

#include "base/math.h"

namespace hatchery {
namespace {

// Samples in a frame. Below the last, a picture would lose more than its motion gained.
constexpr std::array kBudgets{8.4e6f, 5.6e6f, 3.6e6f, 2.2e6f, 1.4e6f, 0.9e6f};
constexpr float kSlowSeconds = 1 / 40.0f;
constexpr float kQuickSeconds = 1 / 55.0f;
constexpr float kCrawlSeconds = 1 / 8.0f;
constexpr int kSlowFramesToAct = 12;
constexpr int kLeastPatience = 300;  // once it has been too slow
constexpr int kMostPatience = 1 << 14;

}  // namespace

float SampleGovernor::next(float frameSeconds, int width, int height) {
  // One long frame is a hatching or a hidden tab, not a slow screen.
  const int slowness = frameSeconds > kCrawlSeconds ? kSlowFramesToAct / 2 : 1;
  slowFrames_ = std::max(slowFrames_ + (frameSeconds > kSlowSeconds ? slowness : -2), 0);
  quickFrames_ = frameSeconds < kQuickSeconds ? quickFrames_ + 1 : 0;

  if (slowFrames_ >= kSlowFramesToAct) {
    const int steps = frameSeconds > kCrawlSeconds ? 2 : 1;
    level_ = std::min(level_ + steps, static_cast<int>(kBudgets.size()) - 1);
    slowFrames_ = 0;
    patience_ = std::clamp(patience_ * 2, kLeastPatience, kMostPatience);  // so that it settles
  } else if (quickFrames_ >= patience_) {
    level_ = std::max(level_ - 1, 0);
    quickFrames_ = 0;
  }

  const float pixels = static_cast<float>(width) * static_cast<float>(height);
  const float samples = clamp(std::sqrt(kBudgets[level_] / max(pixels, 1)), 0.5f, 2);
  // A grid only a little off the pixels' own would blur them for nothing.
  return samples > 0.85f && samples < 1.25f ? 1 : samples;
}

}  // namespace hatchery

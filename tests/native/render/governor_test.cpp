#include <gtest/gtest.h>

#include <cmath>

#include "render/sample_governor.h"

namespace hatchery {
namespace {

constexpr int kWidth = 1920;
constexpr int kHeight = 1080;

struct Session {
  float samples = 1;
  int lateChanges = 0;  // in the second half
  float seconds = 0;    // of the last frame
};

// A screen that shows 60 frames a second if the GPU, which shades `rate` samples a second, lets it.
Session play(float rate, int frames) {
  SampleGovernor governor;
  Session run;
  for (int frame = 0; frame < frames; ++frame) {
    run.seconds = std::ceil(kWidth * kHeight * run.samples * run.samples / rate * 60) / 60;
    const float next = governor.next(run.seconds, kWidth, kHeight);
    if (next != run.samples && frame > frames / 2) ++run.lateChanges;
    run.samples = next;
  }
  return run;
}

TEST(SampleGovernor, AFastGpuGetsFourSamplesAPixel) { EXPECT_EQ(play(2e9f, 600).samples, 2); }

TEST(SampleGovernor, AModestGpuSettlesWhereItKeepsUp) {
  const Session run = play(1.5e8f, 7200);
  EXPECT_LT(run.seconds, 1.0 / 50);
  EXPECT_GE(run.samples, 1);
  EXPECT_LE(run.lateChanges, 2);
}

TEST(SampleGovernor, SoftwareIsEasedAtOnceButStaysLegible) {
  const Session run = play(4e6f, 6);
  EXPECT_LT(run.samples, 0.8);
  EXPECT_GE(run.samples, 0.5);
}

TEST(SampleGovernor, OneLongFrameChangesNothing) {
  SampleGovernor governor;
  const float before = governor.next(1 / 60.0f, kWidth, kHeight);
  governor.next(10, kWidth, kHeight);
  EXPECT_EQ(governor.next(1 / 60.0f, kWidth, kHeight), before);
}

}  // namespace
}  // namespace hatchery

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "base/noise.h"
#include "paint/canvas.h"
#include "paint/plates.h"
#include "paint/shingles.h"

namespace hatchery {
namespace {

TEST(Canvas, ASlopeOfOneTiltsTheNormalByHalfARightAngle) {
  Canvas canvas(8, 8);
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 6; ++x)
      canvas.put(x, y, {.colour = vec3(0.5f), .height = static_cast<float>(x)});
  }
  const SurfaceMaps maps = std::move(canvas).finish();
  for (int x = 0; x < 6; ++x) {
    EXPECT_NEAR(maps.relief.at(x, 3).r, 128 - 127 * std::sqrt(0.5), 1) << x;
    EXPECT_EQ(maps.relief.at(x, 3).g, 128);
  }
  // Half of the light is 188 in sRGB, and the unpainted margin takes after its neighbours.
  EXPECT_NEAR(maps.colour.at(7, 3).r, 188, 1);
}

TEST(Plates, WalkingFromAnyHintFindsWhatSearchingDoes) {
  std::vector<Plate> candidates;
  const auto onSheet = [](int sample, int which) {
    return signedTriple(latticeHash(sample, which, 0, 0)) * vec3(1, 1, 0);
  };
  for (int sample = 0; sample < 2000; ++sample) {
    const vec3 centre = onSheet(sample, 0);
    candidates.push_back({centre, 0.08f + 0.03f * centre.x});
  }
  const Plates plates(candidates);
  ASSERT_GT(plates.all().size(), 60U);
  int hint = 0;
  for (int sample = 0; sample < 2000; ++sample) {
    const vec3 point = onSheet(sample, 1) * 0.8f;
    const auto power = [&](const Plate& plate) {
      return dot(point - plate.centre, point - plate.centre) - square(plate.radius);
    };
    hint = plates.find(point, hint).plate;
    ASSERT_NEAR(power(plates.all()[hint]),
                power(*std::ranges::min_element(plates.all(), {}, power)), 1e-6);
  }
}

// There is one scale for each unit of area, so each must show exactly that much of itself.
TEST(Shingles, TileThePlaneEvenly) {
  constexpr int kSamplesPerUnit = 40;
  for (const float pointedness : {0.0f, 0.8f}) {
    std::map<std::pair<int, int>, int> samples;
    for (int y = 0; y < 8 * kSamplesPerUnit; ++y) {
      for (int x = 0; x < 6 * kSamplesPerUnit; ++x) {
        const ShingleHit hit =
            findShingle((vec2(x, y) + 0.5f) / static_cast<float>(kSamplesPerUnit), pointedness);
        ASSERT_GT(hit.inside, 0);
        ++samples[{hit.column, hit.row}];
      }
    }
    for (const int row : {2, 3})
      EXPECT_NEAR((samples[{3, row}]), kSamplesPerUnit * kSamplesPerUnit, 10);
  }
}

}  // namespace
}  // namespace hatchery

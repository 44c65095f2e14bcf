#include "physics/simulation.h"

#include <gtest/gtest.h>

#include "base/hash.h"

namespace hatchery {
namespace {

// Tetrahedra, tangled together and partly pinned, are crushed to a point with a few corners flung
// far.
TEST(Simulation, ABodyThatOverflowsIsPutBack) {
  const SoftBody body{.positions = {{0.04f, 0.04f, 1.08f},
                                    {0.04f, 0.7f, 0.4f},
                                    {1.26f, 1.04f, 0},
                                    {0, 0, 1.78f},
                                    {0.66f, 0.44f, 1.44f},
                                    {1.02f, 0.14f, 0.44f},
                                    {1, 0.76f, 1.06f},
                                    {0, 0.66f, 0.44f},
                                    {0.92f, 1.02f, 0.14f},
                                    {1.02f, 1.02f, 1.02f},
                                    {1.02f, 0.44f, 0.38f},
                                    {0, 0, 0.66f}},
                      .inverseMasses = {2, 3, 0, 0, 11, 2, 0, 13, 13, 13, 6, 6},
                      .tetrahedra = {{10, 11, 0, 3},
                                     {5, 9, 4, 3},
                                     {0, 9, 5, 2},
                                     {6, 3, 1, 2},
                                     {8, 10, 11, 0},
                                     {5, 2, 4, 3},
                                     {5, 2, 8, 10}},
                      .volumeCompliances = {5e-4f, 0, 3e-4f, 9e-4f, 1e-3f, 1e-3f, 3e-4f},
                      .substeps = 5};
  int failures = 0;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    std::vector<double> flung(3 * body.positions.size());
    for (int index = 0; index < std::ssize(flung); ++index) {
      flung[index] = static_cast<double>(1000 * ramp(0.75f, 1, unitDraw(seed, index)));
    }
    Simulation simulation(body);
    ASSERT_FALSE(simulation.setPositions(flung));
    const std::vector<vec3> before = simulation.positions();
    if (simulation.step(0.2)) {
      ++failures;
      EXPECT_EQ(simulation.positions(), before);
    }
    for (const vec3 point : simulation.positions()) {
      ASSERT_TRUE(std::isfinite(dot(point, vec3(1)))) << seed;
    }
  }
  EXPECT_GT(failures, 0);
}

}  // namespace
}  // namespace hatchery

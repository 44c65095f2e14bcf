// The median time to mesh the six lumps of peers/level-set.ts, printed as that prints it.
// Usage: node meshing.cjs CELL_METRES
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "geometry/field.h"

int main(int argc, char** argv) {
  using namespace hatchery;
  using Clock = std::chrono::steady_clock;
  if (argc != 2) return 2;
  constexpr float kBlend = 0.15f;
  Field field;
  for (const vec4 lump :
       {vec4(0, 1, 0, 0.55), vec4(0.7, 1.2, 0.1, 0.4), vec4(-0.65, 1.1, 0.25, 0.42),
        vec4(0.1, 1.65, -0.2, 0.38), vec4(0, 0.9, 0.7, 0.36), vec4(-0.2, 0.95, -0.7, 0.35)}) {
    field.add(Ellipsoid{vec3(lump), vec3(lump.w)}, kBlend);
  }

  std::array<double, 5> times{};
  size_t triangles = 0;
  for (double& ms : times) {
    const Clock::time_point start = Clock::now();
    triangles = meshField(field, {std::strtof(argv[1], nullptr)}).finish().triangleCount();
    ms = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
  }
  std::ranges::sort(times);
  std::printf("{\"triangles\": %zu, \"ms\": %f}\n", triangles, times[times.size() / 2]);
}

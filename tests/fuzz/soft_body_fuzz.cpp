// Any lists are refused, or give a body whose particles stay finite.
#include <fuzzer/FuzzedDataProvider.h>

#include <bit>
#include <cstdlib>

#include "physics/simulation.h"

using namespace hatchery;

namespace {

// Mostly modest, so that many bodies get past the checks; now and then any double at all.
std::vector<double> numbers(FuzzedDataProvider& input, int count, int most, double unit) {
  std::vector<double> list(count);
  for (double& number : list) {
    const int modest = input.ConsumeIntegralInRange(0, most + 1);
    number =
        modest <= most ? modest * unit : std::bit_cast<double>(input.ConsumeIntegral<uint64_t>());
  }
  return list;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  constexpr int kMost = 12;
  FuzzedDataProvider input(data, size);
  const int particles = input.ConsumeIntegralInRange(0, kMost);
  const int springs = input.ConsumeIntegralInRange(0, kMost);
  const int tetrahedra = input.ConsumeIntegralInRange(0, kMost);
  const auto positions = numbers(input, 3 * particles, 100, 0.02);
  const auto inverseMasses = numbers(input, particles, 20, 1);
  const auto ends = numbers(input, 2 * springs, kMost, 1);
  const auto springCompliances = numbers(input, springs, 10, 1e-4);
  const auto corners = numbers(input, 4 * tetrahedra, kMost, 1);
  const auto volumeCompliances = numbers(input, tetrahedra, 10, 1e-4);
  const auto substeps = numbers(input, 1, 12, 1);
  const Result<SoftBody> body = readSoftBody(
      {positions, inverseMasses, ends, springCompliances, corners, volumeCompliances, substeps[0]});
  if (!body) return 0;
  Simulation simulation(*body);
  static_cast<void>(simulation.step(0.04));
  static_cast<void>(simulation.setPositions(numbers(input, 3 * particles, 100, 10)));
  static_cast<void>(simulation.step(0.06));
  for (const vec3 point : simulation.positions()) {
    if (!std::isfinite(point.x + point.y + point.z)) std::abort();
  }
  return 0;
}

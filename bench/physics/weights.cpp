// Prints the median milliseconds that biharmonic weights take, and saves the weights.
// Usage: node weights.cjs FOLDER, which holds the raw arrays points, tetrahedra and handles.
#include "rig/weights.h"

#include <emscripten.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace hatchery {
namespace {

constexpr int kRuns = 15;

template <class T>
std::vector<T> readArray(const std::filesystem::path& path) {
  std::vector<T> items(std::filesystem::file_size(path) / sizeof(T));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(items.data()),
            static_cast<std::streamsize>(items.size() * sizeof(T)));
  return items;
}

// Called through a pointer: folded into main, it would never be optimised.
auto* volatile solver = biharmonicWeights;

void run(const std::filesystem::path& folder) {
  const auto points = readArray<vec3>(folder / "points");
  const auto tetrahedra = readArray<std::array<uint32_t, 4>>(folder / "tetrahedra");
  std::vector<Bone> bones;
  for (const uint32_t handle : readArray<uint32_t>(folder / "handles")) {
    bones.push_back({points[handle], points[handle]});
  }
  SkinWeights weights;
  std::vector<double> times;
  for (int i = 0; i < kRuns; ++i) {
    const double start = emscripten_get_now();
    weights = solver(points, tetrahedra, bones);
    times.push_back(emscripten_get_now() - start);
  }
  std::ofstream(folder / "weights", std::ios::binary)
      .write(reinterpret_cast<const char*>(weights.values.data()),
             static_cast<std::streamsize>(weights.values.size() * sizeof(float)));
  std::ranges::sort(times);
  std::printf("%f\n", times[kRuns / 2]);
}

}  // namespace
}  // namespace hatchery

int main(int /*argc*/, char** argv) { hatchery::run(argv[1]); }

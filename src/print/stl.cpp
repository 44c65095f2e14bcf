#include "print/stl.h"

#include <cstring>

#include "clips/bake.h"
#include "print/casting.h"
#include "print/plinth.h"
#include "stage/hatch.h"

namespace hatchery {
namespace {

// In millimetres. Meshing shaves a little off a thin rod, and what is left must be over 1.
constexpr float kThinnestWall = 1.24f;
constexpr float kUsualExtent = 170;
constexpr float kFinestCell = 0.28f;

constexpr float kCellsInExtent = 425;  // bounds the time and the memory
constexpr float kTolerance = 0.045f;   // cells

// Its longest side, but more for a bulky creature, which is then printed smaller.
float extentOf(const Box& bounds) {
  constexpr float kBulkiness = 1.55f;
  const vec3 size = bounds.size();
  return max(size[bounds.longestAxis()], kBulkiness * portable::cbrt(size.x * size.y * size.z));
}

float scaleFor(const Box& bounds, const StlOptions& options) {
  if (options.size) return *options.size / bounds.size()[bounds.longestAxis()];
  return kUsualExtent / extentOf(bounds);
}

// Takes out what rounding left between the underside and y = 0, and flattens it.
void setOnTable(Solid& solid, float cell) {
  for (vec3& point : solid.points) {
    if (point.y < 0.1f * cell) point.y = 0;
  }
}

}  // namespace

Result<Statuette> statuetteOf(const Genome& genome, const StlOptions& options) {
  if (options.size && !(*options.size >= kSmallestPrint && *options.size <= kLargestPrint)) {
    return Failure{"A print must be " + std::to_string(kSmallestPrint) + " to " +
                   std::to_string(kLargestPrint) + " mm long"};
  }
  const Creature creature = hatch(genome, Detail::Screen);
  Figurine figurine = figurineOf(creature, hatchedPose(genome, creature));
  const Box hatched = figurine.bounds();
  const float scale = scaleFor(hatched, options);
  figurine.place(scale, -scale * hatched.centre() * vec3(1, 0, 1));
  const float cell = max(scale * extentOf(hatched) / kCellsInExtent, kFinestCell);
  const float radius = max(kThinnestWall / 2, 1.5f * cell);

  const Plinth plinth(figurine, cell, creature.presentation.scenery.variation);
  Box bounds = figurine.bounds();
  const Affine placement = placed(bounds.low - hatched.low * scale, kNoTurn, vec3(scale));
  bounds = {glm::min(bounds.low - 2 * radius, plinth.bounds().low),
            glm::max(bounds.high + 2 * radius, plinth.bounds().high)};
  Clay clay(bounds, cell, radius);
  cast(figurine, coreOf(figurine, radius), clay);
  plinth.cast(clay);
  Solid solid = decimated(std::move(clay).surface(), kTolerance * cell);
  setOnTable(solid, cell);
  return Statuette{std::move(solid), placement, plinth.bounds().high.y, creature.presentation};
}

std::vector<uint8_t> encodeStl(const Solid& solid) {
  constexpr std::string_view kTitle = "A creature from Hatchery, in millimetres";
  constexpr size_t kTitleBytes = 80;
  constexpr size_t kFacetBytes = 50;
  const auto count = static_cast<uint32_t>(solid.triangles.size());
  std::vector<uint8_t> file(kTitleBytes + sizeof(count) + kFacetBytes * count);
  std::memcpy(file.data(), kTitle.data(), kTitle.size());
  std::memcpy(&file[kTitleBytes], &count, sizeof(count));
  uint8_t* next = &file[kTitleBytes + sizeof(count)];
  for (const std::array<uint32_t, 3>& triangle : solid.triangles) {
    std::array<PackedVec3, 4> facet;  // its normal, and then its corners
    for (size_t corner = 0; corner < 3; ++corner) {
      const vec3 point = solid.points[triangle[corner]];
      facet[corner + 1] = vec3(point.x, -point.z, point.y);
    }
    facet[0] = normalize(cross(glm::dvec3(facet[2] - facet[1]), glm::dvec3(facet[3] - facet[1])));
    std::memcpy(next, facet.data(), sizeof(facet));
    next += kFacetBytes;
  }
  return file;
}

}  // namespace hatchery

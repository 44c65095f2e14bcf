// A patch inside a ball that touches a point from the front hides a share of that point's sky
// which depends on the patch's area and the ball's size, and little on where in the ball it lies.
// So a few ever larger balls, each one look-up in a blurred grid of area, stand in for many rays.
#include "geometry/occlusion.h"

namespace hatchery {
namespace {

using glm::ivec3;

constexpr int kLevels = 4;
constexpr float kLift = 1.5f;  // voxels from a vertex to its ball's centre
constexpr size_t kPointsPerPause = 32768;

struct Patch {
  vec3 position{0};
  float area = 0;
};

// Area for each voxel's face, in bricks of 4 x 4 x 4 that exist only where there is some.
class AreaGrid {
 public:
  AreaGrid(const Box& bounds, float voxel)
      : low_(bounds.low - voxel * (kLift + 1)),
        perVoxel_(1 / voxel),
        size_(ivec3(bounds.size() / voxel + 2 * kLift + 3.0f) / 4 + 1),
        bricks_(static_cast<size_t>(size_.x) * size_.y * size_.z),
        areas_(kBrickVoxels) {}

  void add(const Patch& patch) {
    const float amount = patch.area * perVoxel_ * perVoxel_;
    forCorners(patch.position, [&](int brick, int within, float share) {
      if (bricks_[brick] == 0) {
        bricks_[brick] = static_cast<uint32_t>(areas_.size());
        areas_.resize(areas_.size() + kBrickVoxels);
      }
      areas_[bricks_[brick] + within] += amount * share;
    });
  }

  [[nodiscard]] float at(vec3 position) const {
    float sum = 0;
    forCorners(position, [&](int brick, int within, float share) {
      sum += areas_[bricks_[brick] + within] * share;
    });
    return sum;
  }

 private:
  static constexpr int kBrickVoxels = 64;

  template <class Visit>
  void forCorners(vec3 position, const Visit& visit) const {
    const vec3 scaled = (position - low_) * perVoxel_;
    const ivec3 first(scaled);
    const vec3 beyond = scaled - vec3(first);
    for (int z = 0; z < 2; ++z) {
      for (int y = 0; y < 2; ++y) {
        const int row = (((first.z + z) >> 2) * size_.y + ((first.y + y) >> 2)) * size_.x;
        const int line = ((first.z + z) & 3) * 16 + ((first.y + y) & 3) * 4;
        const float share = (z == 0 ? 1 - beyond.z : beyond.z) * (y == 0 ? 1 - beyond.y : beyond.y);
        visit(row + (first.x >> 2), line + (first.x & 3), share * (1 - beyond.x));
        visit(row + ((first.x + 1) >> 2), line + ((first.x + 1) & 3), share * beyond.x);
      }
    }
  }

  vec3 low_;
  float perVoxel_;
  ivec3 size_;
  std::vector<uint32_t> bricks_;  // where each starts in `areas_`; the first there stays empty
  std::vector<float> areas_;
};

// Small triangles hand their area to their corners; those wider than `spacing` are cut up.
void scatter(const Mesh& mesh, float spacing, std::vector<Patch>& patches) {
  constexpr float kMostCuts = 16;
  const size_t first = patches.size();
  for (const Vertex& vertex : mesh.vertices) patches.push_back({vertex.position});
  for (size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
    const vec3 origin = mesh.vertices[mesh.indices[corner]].position;
    const vec3 toB = mesh.vertices[mesh.indices[corner + 1]].position - origin;
    const vec3 toC = mesh.vertices[mesh.indices[corner + 2]].position - origin;
    const float area = length(cross(toB, toC)) / 2;
    const int cuts = static_cast<int>(min(std::sqrt(2 * area) / spacing, kMostCuts)) + 1;
    if (cuts == 1) {
      for (size_t next = 0; next < 3; ++next) {
        patches[first + mesh.indices[corner + next]].area += area / 3;
      }
      continue;
    }
    const int pieces = cuts * (cuts + 1) / 2;
    for (int row = 0; row < cuts; ++row) {
      for (int column = 0; row + column < cuts; ++column) {
        const vec2 at = (vec2(row, column) + 1.0f / 3) / static_cast<float>(cuts);
        patches.push_back({origin + toB * at.x + toC * at.y, area / static_cast<float>(pieces)});
      }
    }
  }
}

// Patches come in runs along the surface, and coarser grids cannot tell those in one run apart.
void mergeNeighbours(std::vector<Patch>& patches, float reach) {
  size_t kept = 0;
  for (const Patch& patch : std::span(patches).subspan(1)) {
    Patch& last = patches[kept];
    const vec3 offset = patch.position - last.position;
    if (dot(offset, offset) > square(reach)) {
      patches[++kept] = patch;
    } else if (patch.area > 0) {
      last.area += patch.area;
      last.position += offset * (patch.area / last.area);
    }
  }
  patches.resize(kept + 1);
}

// The share of light that crosses one ball.
float transmittance(float area) {
  constexpr float kOwnShare = 0.05f;  // the most that a flat surface leaks into its own balls
  constexpr float kDensity = 1.1f;
  const float depth = max(area - kOwnShare, 0) * kDensity;
  return 1 / (1 + depth + depth * depth / 2);
}

}  // namespace

Task<std::vector<std::vector<uint8_t>>> bakeOpenness(std::span<const Mesh* const> meshes,
                                                     float reach) {
  constexpr float kMostVoxelsAcross = 400;
  std::vector<std::vector<uint8_t>> openness;
  Box bounds;
  for (const Mesh* mesh : meshes) {
    openness.emplace_back(mesh->vertices.size(), 255);
    for (const Vertex& vertex : mesh->vertices) bounds.include(vertex.position);
  }
  if (bounds.low.x > bounds.high.x) co_return openness;
  float voxel = max(reach / (1 << kLevels), length(bounds.size()) / kMostVoxelsAcross);
  std::vector<Patch> patches;
  for (const Mesh* mesh : meshes) scatter(*mesh, 1.5f * voxel, patches);

  for (int level = 0; level < kLevels; ++level, voxel *= 2) {
    AreaGrid grid(bounds, voxel);
    for (size_t index = 0; index < patches.size(); ++index) {
      if (index % kPointsPerPause == 0) co_await Pause{};
      grid.add(patches[index]);
    }
    mergeNeighbours(patches, voxel);
    for (size_t mesh = 0; mesh < meshes.size(); ++mesh) {
      for (size_t index = 0; index < openness[mesh].size(); ++index) {
        if (index % kPointsPerPause == 0) co_await Pause{};
        const Vertex& vertex = meshes[mesh]->vertices[index];
        const float area = grid.at(vertex.position + vertex.normal * (kLift * voxel));
        uint8_t& open = openness[mesh][index];
        open = static_cast<uint8_t>(static_cast<float>(open) * transmittance(area));
      }
    }
  }
  co_return openness;
}

}  // namespace hatchery

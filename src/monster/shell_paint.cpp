#include "geometry/field_sampler.h"
#include "monster/tissue.h"

namespace hatchery {
namespace {

// The shapes that matter in each cube of a grid, found when first wanted.
class ShapeGrid {
 public:
  // A `coarser` grid, whose cubes are a whole number of these, shortens the search.
  ShapeGrid(const FieldSampler& sampler, float side, float margin, ShapeGrid* coarser)
      : sampler_(sampler),
        coarser_(coarser),
        side_(side),
        reach_(0.87f * side + margin),
        size_(glm::ivec3(sampler.bounds().size() / side_) + 1),
        runs_(static_cast<size_t>(size_.x) * size_.y * size_.z) {}

  // Valid until the next call.
  ShapeList near(vec3 point) {
    const glm::ivec3 cube =
        glm::clamp(glm::ivec3((point - sampler_.bounds().low) / side_), glm::ivec3(0), size_ - 1);
    auto& [first, count] =
        runs_[(static_cast<size_t>(cube.z) * size_.y + cube.y) * size_.x + cube.x];
    if (count == 0) {
      first = static_cast<uint32_t>(shapes_.size());
      gather(sampler_.bounds().low + (vec3(cube) + 0.5f) * side_);
      count = static_cast<uint32_t>(shapes_.size()) - first;
    }
    return ShapeList(shapes_).subspan(first, count);
  }

 private:
  void gather(vec3 centre) {
    for (const uint16_t shape :
         coarser_ != nullptr ? coarser_->near(centre) : sampler_.everyShape()) {
      const Box& box = sampler_.shapeBounds(shape);
      const vec3 outside = centre - glm::clamp(centre, box.low, box.high);
      if (dot(outside, outside) < square(reach_) &&
          sampler_.shapeDistances({centre.x, centre.y, centre.z}, shape).first() < reach_) {
        shapes_.push_back(shape);
      }
    }
  }

  const FieldSampler& sampler_;
  ShapeGrid* coarser_;
  float side_;
  float reach_;
  glm::ivec3 size_;
  std::vector<std::pair<uint32_t, uint32_t>> runs_;
  std::vector<uint16_t> shapes_;
};

// For four points, the shape that makes the surface and the one that comes closest to doing so.
struct Owners {
  std::array<float, 4> first{};
  std::array<float, 4> second{};
  std::array<float, 4> lead{};
};

Owners ownersOf(const Points4& points, ShapeList shapes, const FieldSampler& sampler,
                const Field& field) {
  Float4 surface(1e6f);
  Float4 lead(1e6f);
  Float4 first(0.0f);
  Float4 second(0.0f);
  for (const uint16_t shape : shapes) {
    const float sign = field.shapes[shape].carves ? -1 : 1;
    const Float4 own = sampler.shapeDistances(points, shape);
    const Float4 margin = surface * sign - own;
    const auto wins = margin > Float4(0.0f);
    const auto isCloser = wins || -margin < lead;
    const Float4 index(static_cast<float>(shape));
    second = xsimd::select(isCloser, xsimd::select(wins, first, index), second);
    lead = xsimd::select(isCloser, xsimd::abs(margin), lead);
    first = xsimd::select(wins, index, first);
    surface = xsimd::select(wins, own * sign, surface);
  }
  Owners owners;
  first.store_unaligned(owners.first.data());
  second.store_unaligned(owners.second.data());
  lead.store_unaligned(owners.lead.data());
  return owners;
}

Spot spotAt(const Vertex& vertex, const Shell& shell, uint32_t seed) {
  const vec3 at = vertex.position / shell.grain;
  const float zoom = shell.focus.zoom(vertex.position);
  const float wander = noise(at * 0.45f, seed + 1);
  return {
      vertex.position,
      vertex.normal.y,
      shell.grain / shell.texelSize * zoom,
      ramp(1.35f, 1.75f, zoom),
      noise(at * 0.13f, seed) + 0.15f * wander,
      wander,

      {noise(at * 0.1f, seed + 2) + 0.07f * wander, noise(at * 0.27f, seed + 3) - 0.1f * wander}};
}

Spot spotOf(const Texel& texel, const Mesh& mesh, std::span<const Spot> spots) {
  Spot sum{};
  for (int corner = 0; corner < 3; ++corner) {
    const Spot& spot = spots[mesh.indices[3 * texel.triangle + corner]];
    const float weight = texel.weights[corner];
    sum = {sum.position + spot.position * weight, sum.upward + spot.upward * weight,
           sum.relief + spot.relief * weight,     sum.focus + spot.focus * weight,
           sum.mottle + spot.mottle * weight,     sum.flush + spot.flush * weight,
           sum.veins + spot.veins * weight};
  }
  return sum;
}

}  // namespace

Task<SurfaceMaps> paintShell(Build& build, const Shell& shell) {
  constexpr size_t kBatchesPerPause = 2000;
  constexpr float kMostCubesAcross = 80;
  const Atlas& atlas = shell.atlas;
  const auto seed = static_cast<uint32_t>(build.count("flesh.grain"));
  std::vector<Fibres> fibres;
  for (const Patch& patch : shell.sculpt.patches())
    fibres.emplace_back(patch, latticeHash(static_cast<int>(fibres.size()), 0, 0, seed));
  std::vector<Spot> spots;
  spots.reserve(atlas.mesh.vertices.size());
  for (const Vertex& vertex : atlas.mesh.vertices) {
    if (spots.size() % (4 * kBatchesPerPause) == 0) co_await Pause{};
    spots.push_back(spotAt(vertex, shell, seed));
  }

  const FieldSampler sampler(shell.sculpt.field());
  const float cube = max(2 * shell.grain, length(sampler.bounds().size()) / kMostCubesAcross);
  ShapeGrid coarse(sampler, 4 * cube, 0.8f * cube, nullptr);
  ShapeGrid grid(sampler, cube, 0.35f * cube, &coarse);
  const TissuePainter painter(build, shell);

  Canvas canvas(atlas.width, atlas.height);
  for (size_t next = 0, batches = 0; next < atlas.texels.size(); ++batches) {
    if (batches % kBatchesPerPause == 0) co_await Pause{};
    // Up to four texels that lie close together.
    std::array<Spot, 4> batch{};
    size_t count = 0;
    for (; count < 4 && next + count < atlas.texels.size(); ++count) {
      batch[count] = spotOf(atlas.texels[next + count], atlas.mesh, spots);
      const vec3 apart = batch[count].position - batch[0].position;
      if (dot(apart, apart) > square(0.5f * cube)) break;
    }
    const auto lanes = [&](int axis) {
      return Float4(batch[0].position[axis], batch[1].position[axis], batch[2].position[axis],
                    batch[3].position[axis]);
    };
    const Owners owners = ownersOf({lanes(0), lanes(1), lanes(2)}, grid.near(batch[0].position),
                                   sampler, shell.sculpt.field());
    for (size_t lane = 0; lane < count; ++lane, ++next) {
      canvas.put(atlas.texels[next].index,
                 painter.dab(batch[lane], fibres[static_cast<size_t>(owners.first[lane])],
                             fibres[static_cast<size_t>(owners.second[lane])], owners.lead[lane]));
    }
  }
  co_return std::move(canvas).finish();
}

}  // namespace hatchery

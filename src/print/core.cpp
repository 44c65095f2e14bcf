#include "print/core.h"

#include "base/vector.h"
#include "print/neighbours.h"

namespace hatchery {
namespace {

using Point = Figurine::Point;
using Role = Figurine::Role;

// The share of its own thickness that a thin part adds to the least, so that horns still taper.
constexpr float kTaper = 0.5f;

// Each value becomes the mean of those on the triangles round it. Only twins' values count.
void smooth(const Figurine& figurine, std::vector<float>& values) {
  std::vector<vec2> sums(values.size(), vec2(0, 1e-9f));
  for (const Figurine::Patch& patch : figurine.patches) {
    for (auto corner = patch.indices.begin(); corner != patch.indices.end(); corner += 3) {
      vec2 sum(0, 3);
      for (const uint32_t index : std::span(corner, 3))
        sum.x += values[figurine.points[index].twin];
      for (const uint32_t index : std::span(corner, 3)) sums[figurine.points[index].twin] += sum;
    }
  }
  for (size_t index = 0; index < values.size(); ++index)
    values[index] = sums[index].x / sums[index].y;
}

// A thin part that lies on a thick one, as a lid or a plate does, needs no thickening. It is drawn
// in with what it lies on, and less the higher it stands.
vec3 sinkingAt(const Point& point, const Figurine& figurine, const Neighbours& neighbours,
               std::span<const float> bulks, float radius, float reach) {
  constexpr float kThick = 0.7f;
  vec3 normal(0);
  float height = 0;
  float total = 0;
  neighbours.around(point.position, [&](int index) {
    const Point& other = figurine.points[index];
    if (other.shell == point.shell || bulks[index] < kThick) return;
    const vec3 gap = point.position - other.position;
    const float weight = square(square(max(0, 1 - dot(gap, gap) / square(reach))));
    normal += other.normal * weight;
    height += dot(gap, other.normal) * weight;
    total += weight;
  });
  constexpr float kFaint = 0.02f;  // a weight at which it lets go
  return normal *
         (radius * smoothstep(reach, 0.2f * radius, height / (total + kFaint)) / (total + kFaint));
}

// For each twin on the edge of a sheet, the way to the middle of its triangles.
std::vector<vec3> hemsOf(const Figurine& figurine) {
  const std::vector<Point>& points = figurine.points;
  std::vector<vec4> sums(points.size(), vec4(0));
  // Round any other point, each neighbour comes once before it and once after, and cancels out.
  std::vector<uint32_t> unpaired(points.size());
  for (const Figurine::Patch& patch : figurine.patches) {
    for (size_t corner = 0; corner < patch.indices.size() && patch.material.isSheet; ++corner) {
      const auto twinAt = [&](size_t on) {
        return points[patch.indices[corner / 3 * 3 + (corner + on) % 3]].twin;
      };
      const vec3 across = (points[twinAt(1)].position + points[twinAt(2)].position) / 2.0f;
      sums[twinAt(0)] += vec4(across - points[twinAt(0)].position, 1);
      unpaired[twinAt(0)] ^= twinAt(1) ^ twinAt(2);
    }
  }
  std::vector<vec3> hems(points.size(), vec3(0));
  for (size_t index = 0; index < hems.size(); ++index) {
    if (unpaired[index] != 0) hems[index] = vec3(sums[index]) / sums[index].w;
  }
  return hems;
}

}  // namespace

std::vector<CorePoint> coreOf(const Figurine& figurine, float radius) {
  const std::vector<Point>& points = figurine.points;
  const float thick = radius / (1 - kTaper);
  const Neighbours neighbours(figurine, thick);
  std::vector<float> bulks(points.size());
  for (size_t index = 0; index < points.size(); ++index) {
    if (points[index].twin == index && points[index].role != Role::Sheet)
      bulks[index] = neighbours.depthAt(points[index]) / thick;
  }
  smooth(figurine, bulks);

  const std::vector<vec3> hems = hemsOf(figurine);
  std::vector<CorePoint> core;
  for (const Point& point : points) {
    if (point.twin != core.size()) {
      core.push_back(CorePoint(core[point.twin]));
      continue;
    }
    const float bulk = bulks[point.twin];
    // A thin rib grows as much as its sheet does, and so still stands out from it.
    const float inset = point.role == Role::Rib ? smoothstep(0.2f, 0.95f, bulk) : bulk;
    vec3 position = point.position - point.normal * (radius * inset);
    if (inset < 0.95f && point.role == Role::Solid)
      position -= sinkingAt(point, figurine, neighbours, bulks, radius, thick) * (1 - inset);
    // A sheet must grow thicker, but not wider.
    core.push_back({position + limited(hems[point.twin], 0.8f * radius), bulk});
  }
  return core;
}

}  // namespace hatchery

#include "dragon/web.h"

#include <algorithm>

namespace hatchery::dragon {

void Rib::add(vec3 point, const Influence& influence) {
  points.push_back(point);
  influences.push_back(influence);
}

Influence Rib::influenceAt(float share) const {
  const float place = share * static_cast<float>(influences.size() - 1);
  const size_t first = std::min(static_cast<size_t>(place), influences.size() - 2);
  return blend(influences[first], influences[first + 1], place - static_cast<float>(first));
}

Mesh buildWeb(const Rib& first, const Rib& second, const WebParams& web) {
  constexpr float kStart = 0.02f;  // ribs may share a root, where triangles would have no area
  constexpr float kDeepestScallop = 0.45f;
  const auto gapAt = [&](float share) {
    return length(pointAlong(first.points, share) - pointAlong(second.points, share));
  };
  const auto span = [](const Rib& rib) { return length(rib.points.back() - rib.points.front()); };
  const float pull =
      min(2 * web.scallop * gapAt(web.reach) / (span(first) + span(second)), kDeepestScallop);
  const Strip strip = stripOf(web.webbing);
  Mesh mesh;
  for (int row = 0; row <= web.rows; ++row) {
    const float outward = shareOf(row, web.rows);
    for (int column = 0; column <= web.columns; ++column) {
      const float across = shareOf(column, web.columns);
      const float slack = 4 * across * (1 - across);
      const float share = mix(kStart, web.reach * (1 - pull * slack), outward);
      mesh.vertices.push_back(
          {.position =
               mix(pointAlong(first.points, share), pointAlong(second.points, share), across) +
               web.billow * (gapAt(share) * slack),
           .uv = strip.uv(across, outward),
           .influence = blend(first.influenceAt(share), second.influenceAt(share), across)});
    }
  }
  stitch(mesh, web.rows + 1, web.columns + 1, false);
  computeNormals(mesh);
  return mesh;
}

void Finery::addFan(std::span<const HornParams> rays, const WebParams& web) {
  Rib last;
  for (const HornParams& ray : rays) {
    add(ray);
    Rib rib;
    for (const vec3 point : hornPath(ray)) rib.add(point, ray.influence);
    if (!last.points.empty()) append(webbing, buildWeb(last, rib, web));
    last = std::move(rib);
  }
}

}  // namespace hatchery::dragon

#include "dragon/web.h"

#include <algorithm>

#include "base/hash.h"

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

namespace {

// The share of a web's length that is ripped away at each place across it.
float ripped(uint64_t tears, float across) {
  float lost = 0;
  for (int rip = 0; tears != 0 && rip < 3; ++rip) {
    const float place = 0.2f + 0.3f * static_cast<float>(rip) + 0.08f * signedDraw(tears, rip);
    lost = max(lost, 0.45f * unitDraw(tears + 1, rip) * ramp(0.16f, 0, std::abs(across - place)));
  }
  return lost;
}

}  // namespace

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
    for (int column = 0; column <= web.columns; ++column) {
      const float across = shareOf(column, web.columns);
      const float outward = shareOf(row, web.rows) * (1 - ripped(web.tears, across));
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

Mesh buildFeather(const Vertex& root, const Vertex& tip, float width, int rows) {
  const vec3 shaft = tip.position - root.position;
  // Each is canted, so that it lies over its neighbour on one side and under it on the other.
  constexpr float kCant = 0.22f;
  const vec3 aside = (normalize(cross(shaft, root.normal)) + root.normal * kCant) * (width / 2);
  const Profile outline{{0, 0.4f}, {0.4f, 1}, {0.7f, 0.9f}, {0.9f, 0.5f}, {1, 0.04f}};
  Mesh mesh;
  for (int row = 0; row <= rows; ++row) {
    const float along = 1 - square(1 - shareOf(row, rows));
    for (const float across : {-1.0f, 0.0f, 1.0f}) {
      mesh.vertices.push_back(
          {.position = root.position + shaft * along + aside * (across * outline(along)) -
                       root.normal * (0.12f * width * square(across)),
           .uv = stripOf(Webbing::Wing).uv(0.5f + across / 2, mix(root.uv.y, tip.uv.y, along)),
           .influence = blend(root.influence, tip.influence, along)});
    }
  }
  stitch(mesh, rows + 1, 3, false);
  computeNormals(mesh);
  return mesh;
}

HornParams asLock(HornParams horn, float stoutness) {
  horn.radius = stoutness * horn.length;
  horn.thinness = 0.55f;
  horn.fullness = 0.8f;
  horn.curl = 2.2f;
  horn.recurve = 2.8f;
  horn.segments += 2;
  horn.strip = stripOf(Trim::Mane);
  return horn;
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

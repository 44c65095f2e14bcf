#include "monster/frills.h"

#include "creature/horn.h"
#include "monster/portrait.h"

namespace hatchery {
namespace {

constexpr int kRays = 5;

// The left frill, in the head's own axes.
HornParams rayOf(const Fitting& fitting, const Block& head, int ray, const Influence& influence) {
  const float rise = mix(-0.8f, 0.55f, shareOf(ray, kRays - 1));
  const vec3 outward{portable::cos(rise), portable::sin(rise), -0.12f};
  return {.root = outward * head.radii * 0.9f,
          .direction = outward,
          .curlsTowards = vec3(0, 0.9f, -1),
          .length = head.size * mix(0.62f, 1.12f, shareOf(ray, kRays - 1)),
          .radius = 0.055f * head.size,
          .fullness = 0.8f,
          .curl = 1,
          .sides = fitting.divisions(6),
          .segments = fitting.divisions(7),
          .strip = stripOf(Band::Ray),
          .influence = influence};
}

// The web between two rays. Its free edge sags between them.
Mesh buildWeb(const Fitting& fitting, const HornParams& lower, const HornParams& upper) {
  const int columns = fitting.divisions(7, 5);
  const int rows = fitting.divisions(5);
  const Path from = hornPath(lower);
  const Path to = hornPath(upper);
  Mesh web;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const float across = shareOf(column, columns - 1);
      const float along = shareOf(row, rows - 1) * (0.9f - across * (1 - across));
      web.vertices.push_back(
          {.position = mix(pointAlong(from, along), pointAlong(to, along), across),
           .uv = stripOf(Band::Web).uv(across, shareOf(row, rows - 1)),
           .influence = lower.influence});
    }
  }
  stitch(web, rows, columns, false);
  computeNormals(web);
  return web;
}

}  // namespace

void fitFrills(Fitting& fitting) {
  if (fitting.build.choice<Ears>("face.ears") != Ears::Frills) return;
  const int group = fitting.build.group("face");
  for (int index = 0; index < std::ssize(fitting.layout.blocks); ++index) {
    const Block& head = fitting.layout.blocks[index];
    if (head.prefab != Prefab::Head) continue;
    const bool shows = portraitOf(fitting.layout).holds(head.centre);
    const auto rayAt = [&](int ray) {
      return rayOf(fitting, head, ray, boundTo(fitting.nodes.blockNode(index)));
    };
    for (const Affine& side : {Affine{}, kMirror}) {
      const Affine placement = placed(head.centre, head.turn) * side;
      for (int ray = 0; ray < kRays; ++ray) {
        fitting.trim.soft.add(buildHorn(rayAt(ray)), placement, group, shows);
        if (ray > 0)
          fitting.trim.webs.add(buildWeb(fitting, rayAt(ray - 1), rayAt(ray)), placement, group,
                                shows);
      }
    }
  }
}

}  // namespace hatchery

#include "monster/frills.h"

#include <algorithm>

#include "creature/horn.h"
#include "monster/muscles.h"
#include "monster/portrait.h"
#include "monster/skulls.h"

namespace hatchery {
namespace {

// Rays with a web between them, in the XY plane of a ball of radius 1. Each pair of numbers is for
// the first ray and the last.
struct Fan {
  int rays;
  vec2 rise;  // radians
  vec2 length;
  float swell;  // what the middle ray's length gains
  float radius;
  float curl;  // towards the last ray
};
// clang-format off
constexpr Fan kEars[] = {{}, {4, {0, 0.75f}, {0.6f, 1.25f}, 0, 0.06f, 0.7f}, {6, {-0.9f, 0.7f}, {0.6f, 0.9f}, 0.2f, 0.06f, 0.6f}};
constexpr Fan kFins[] = {{}, {6, {1.05f, 2.5f}, {1.3f, 1.1f}, 1, 0.075f, 0.6f}, {4, {0.35f, 1.3f}, {1.9f, 3}, 0.3f, 0.09f, -1.1f}};
// clang-format on

HornParams rayOf(const Fitting& fitting, const Fan& fan, int ray, const Influence& influence) {
  const float share = shareOf(ray, fan.rays - 1);
  const float rise = mix(fan.rise.x, fan.rise.y, share);
  const vec3 outward{portable::cos(rise), portable::sin(rise), 0};
  return {.root = outward * 0.74f,
          .direction = outward,
          .curlsTowards = vec3(-outward.y, outward.x, 0),
          .length = mix(fan.length.x, fan.length.y, share) + 4 * fan.swell * share * (1 - share),
          .radius = fan.radius,
          .fullness = 0.6f,
          .curl = fan.curl,
          .sides = fitting.divisions(6),
          .segments = fitting.divisions(8),
          .strip = stripOf(Band::Ray),
          .influence = influence};
}

// The web between two rays. Its free edge sags between them.
Mesh buildWeb(const Fitting& fitting, const HornParams& lower, const HornParams& upper) {
  const int columns = fitting.divisions(10, 5);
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

void spread(Fitting& fitting, const Fan& fan, const Affine& placement, const Mount& mount) {
  const auto rayAt = [&](int ray) { return rayOf(fitting, fan, ray, mount.fixed); };
  for (int ray = 0; ray < fan.rays; ++ray) {
    fitting.trim.soft.add(buildHorn(rayAt(ray)), placement, mount.group, mount.isInPortrait);
    if (ray == 0) continue;
    fitting.trim.webs.add(buildWeb(fitting, rayAt(ray - 1), rayAt(ray)), placement, mount.group,
                          mount.isInPortrait);
  }
}

// A fan on each side, swept back by so many radians.
void spreadPair(Fitting& fitting, const Fan& fan, const Affine& ball, float sweep,
                const Mount& mount) {
  for (const Affine& side : {Affine{}, kMirror})
    spread(fitting, fan, ball * side * placed(vec3(0), turnAbout(kUp, sweep)), mount);
}

}  // namespace

void fitHeads(Fitting& fitting) {
  for (int index = 0; index < std::ssize(fitting.layout.blocks); ++index) {
    const Block& head = fitting.layout.blocks[index];
    if (head.prefab != Prefab::Head) continue;
    const Mount mount{boundTo(fitting.nodes.blockNode(index)),
                      {},
                      fitting.build.group("face"),
                      portraitOf(fitting.layout).holds(head.centre),
                      head.variation};
    loftStrokes(fitting, easelOf(head), crownOf(fitting.build.choice<Crown>("face.crown")), mount);
    spreadPair(fitting, kEars[fitting.build.count("face.ears")], head.space(), 0.3f, mount);
  }
}

void fitFins(Fitting& fitting) {
  const auto isBack = [](const Block& block) {
    return block.prefab == Prefab::Hump || block.prefab == Prefab::Ribs;
  };
  const std::vector<Block>& blocks = fitting.layout.blocks;
  const auto back = std::ranges::max_element(blocks, {}, [&](const Block& block) {
    return isBack(block) ? block.size + 0.1f * block.centre.y : 0;
  });
  if (!isBack(*back)) return;
  const Mount mount{
      .fixed = boundTo(fitting.nodes.blockNode(static_cast<int>(back - blocks.begin()))),
      .group = fitting.build.group("body")};
  const Fan& fan = kFins[fitting.build.count("body.fins")];
  const Affine ball = placed(back->centre, kNoTurn, vec3(back->thickness()));
  if (fitting.build.choice<Fins>("body.fins") == Fins::Wings) {
    spreadPair(fitting, fan, ball, 0.15f, mount);
  } else {
    spread(fitting, fan, ball * placed(vec3(0), turnAbout(kUp, -kPi / 2)), mount);
  }
}

}  // namespace hatchery

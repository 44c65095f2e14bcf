#include "monster/growths.h"

#include <algorithm>

#include "creature/horn.h"
#include "monster/portrait.h"

namespace hatchery {
namespace {

// A crop of blisters, the largest on top, like frogspawn.
void sculptSac(Sculpt& sculpt, const Block& block) {
  constexpr int kBlisters = 10;
  constexpr float kGoldenAngle = 2.4f;
  const Affine space = block.space();
  sculpt.add(Ellipsoid{space.point(kForward * -0.2f), block.radii * 0.8f, block.turn},
             0.2f * block.size, {Tissue::Muscle, vec2(0), 0.6f});
  for (int blister = 0; blister < kBlisters; ++blister) {
    const float height = mix(0.92f, -0.45f, shareOf(blister, kBlisters - 1));
    const vec3 way = turnAbout(kForward, kGoldenAngle * static_cast<float>(blister)) *
                     vec3(std::sqrt(1 - height * height), 0, height);
    const float size =
        (0.34f + 0.08f * (height + signedDraw(block.variation, blister))) * block.size;
    sculpt.add(Ellipsoid{space.point(way * 0.64f), vec3(size), block.turn * facing(way)},
               0.03f * block.size, {Tissue::Sac});
  }
}

// The muscle that a horn grows from.
const Block& hostOf(const Layout& layout, int index) {
  for (const Ligament& ligament : layout.ligaments) {
    if (ligament.blockA == index) return layout.blocks[ligament.blockB];
    if (ligament.blockB == index) return layout.blocks[ligament.blockA];
  }
  return layout.blocks[index];
}

// Horns on a head take their style in full; elsewhere they are spines, which rake backward.
HornParams hornOf(Fitting& fitting, int index) {
  const Block& block = fitting.layout.blocks[index];
  const Block& host = hostOf(fitting.layout, index);
  const vec3 direction = block.turn * kForward;
  const vec3 ahead = host.turn * kForward;

  HornParams horn{.root = block.centre,
                  .direction = direction,
                  .curlsTowards = block.turn * kUp,
                  .length = block.size * (1 + fitting.build["horns.length"] *
                                                  (1 + 0.12f * signedDraw(block.variation, 0))),
                  .radius = block.size,
                  .curl = 1.6f,
                  .sides = fitting.divisions(9, 4),
                  .segments = fitting.divisions(9),
                  .strip = stripOf(Band::Horn),
                  .influence = boundTo(fitting.nodes.blockNode(index))};
  if (host.prefab != Prefab::Head || block.size < 0.14f * host.size) {
    horn.length *= 0.8f;
    if (host.prefab == Prefab::Spindle) {
      horn.curlsTowards = ahead - kUp * 0.5f;
      horn.length *= 1.25f;
    } else if (host.prefab != Prefab::Head && host.prefab != Prefab::Sac) {
      horn.curlsTowards = -kForward - kUp * 0.3f;
    }
    return horn;
  }
  // Each bends across the face's plane, where the bend shows from the front.
  struct Sweep {
    vec3 start;    // added to the block's direction, in the head's axes on its left
    vec3 towards;  // likewise
    float curl, recurve, twist, length;
  };
  constexpr std::array<Sweep, 4> kSweeps{
      {{{0.5f, -0.5f, 0}, {0, 1, 0.35f}, 2.3f, 0, 0.3f, 1.2f},
       {{-0.2f, 0.6f, -0.2f}, {1, -0.2f, -0.45f}, 5, 0, 0.5f, 1.8f},
       {{-0.5f, 0.6f, 0}, {1, 0, -0.3f}, 3.4f, 4.4f, 0, 1.45f},
       {{0.3f, 0, -0.2f}, {-0.6f, 1, -0.3f}, 1.9f, 0, 0, 1.1f}}};
  const Sweep& sweep = kSweeps[fitting.build.count("horns.style")];
  const float side = dot(direction, host.turn * kLeft) > 0 ? 1 : -1;
  const Affine axes = placed(vec3(0), host.turn, {side, 1, 1});
  horn.direction += axes.direction(sweep.start);
  horn.curlsTowards = axes.direction(sweep.towards);
  horn.curl = sweep.curl;
  horn.recurve = sweep.recurve;
  horn.twist = side * sweep.twist;
  horn.length *= sweep.length;
  horn.sides = fitting.divisions(12, 4);
  horn.segments = fitting.divisions(14 * sweep.length);
  return horn;
}

// Two rows of cups along the inside of the curl.
Mesh buildSuckers(const Fitting& fitting, std::span<const vec3> path, vec3 up,
                  const std::function<TubeSection(float)>& sectionAt) {
  const int count = fitting.fineness < 0.45f ? 0 : 14;
  const std::vector<quat> frames = carryFrames(path, up);
  Mesh suckers;
  for (int sucker = 0; sucker < count; ++sucker) {
    const float along = mix(0.2f, 0.93f, shareOf(sucker, count - 1));
    const TubeSection section = sectionAt(along);
    const quat frame =
        frames[static_cast<size_t>(along * static_cast<float>(path.size() - 1) + 0.5f)];
    const vec3 outward = frame * vec3(sucker % 2 == 0 ? 0.45f : -0.45f, 0.9f, 0) * section.radii.x;
    const vec3 centre = pointAlong(path, along);
    const std::array stem{centre + outward * 0.8f, centre + outward * 1.28f};
    Mesh cup = buildTube(
        stem, {frame * kForward, fitting.divisions(8), stripOf(Band::Sucker)}, [&](float out) {
          return TubeSection{section.radii * mix(0.3f, 0.42f, out), section.influence};
        });
    Vertex& hollow = cup.vertices.back();
    hollow.position -= outward * 0.15f;
    hollow.uv.y = 0;
    append(suckers, cup);
  }
  return suckers;
}

}  // namespace

void sculptGrowth(Sculpt& sculpt, const Block& block) {
  if (block.prefab == Prefab::Sac) return sculptSac(sculpt, block);
  sculpt.add(Ellipsoid{block.centre, 0.88f * block.radii, block.turn}, 0.5f * block.size,
             {Tissue::Muscle, vec2(0), 0.2f});
}

void fitHorns(Fitting& fitting) {
  const Portrait portrait = portraitOf(fitting.layout);
  for (int index = 0; index < std::ssize(fitting.layout.blocks); ++index) {
    const Block& block = fitting.layout.blocks[index];
    if (block.prefab != Prefab::Horn) continue;
    fitting.trim.hard.add(buildHorn(hornOf(fitting, index)), {}, fitting.build.group("horns"),
                          portrait.holds(block.centre));
  }
}

void fitTentacles(Fitting& fitting) {
  constexpr int kSegments = Tentacle::kPoints - 1;
  for (int index = 0; index < std::ssize(fitting.layout.tentacles); ++index) {
    const Tentacle& tentacle = fitting.layout.tentacles[index];
    const auto sectionAt = [&](float along) {
      const float place = along * kSegments;
      const int segment = std::min(static_cast<int>(place), kSegments - 1);
      const float within = place - static_cast<float>(segment);
      const int other = std::clamp(within < 0.5f ? segment - 1 : segment + 1, 0, kSegments - 1);
      const Influence chain =
          blend(boundTo(fitting.nodes.tentacleNode(index, segment)),
                boundTo(fitting.nodes.tentacleNode(index, other)), std::abs(within - 0.5f));
      const float radius = mix(tentacle.radii[segment], tentacle.radii[segment + 1], within);
      return TubeSection{
          vec2(along < 1 ? radius : 0),
          blend(fitting.nodes.flesh(tentacle.points[0]), chain, smoothstep(0.4f, 1.2f, place))};
    };
    const Path path = smoothPath(tentacle.points, fitting.divisions(36, 8));
    // The side that it curls towards.
    const vec3 inner = tentacle.points[5] - tentacle.points[3];
    const vec3 bendAxis = cross(tentacle.points[3] - tentacle.points[2], inner);
    const vec3 up = normalizeOr(cross(bendAxis, path[1] - path[0]), kUp);
    Mesh mesh = buildTube(path, {up, fitting.divisions(12, 5), stripOf(Band::Tentacle)}, sectionAt);
    append(mesh, buildSuckers(fitting, path, up, sectionAt));
    fitting.trim.soft.add(mesh, {}, fitting.build.group("tentacles"), false);
  }
}

}  // namespace hatchery

#include "creature/eye.h"

#include <array>

#include "paint/canvas.h"
#include "paint/grain.h"
#include "paint/ramp.h"

namespace hatchery {
namespace {

// The elevation of the middle of a lid's margin, towards its own side.
float marginAngle(float cover) { return portable::asin(1 - 2 * cover) * 0.8f; }

}  // namespace

Mesh buildEyeball(int sides, const Influence& influence) {
  const auto vertexAt = [&](vec3 point) {
    // The back takes the texture's rim, so that no second pupil shows there.
    const vec2 flat = point.z > 0 ? vec2(point) : vec2(normalizeOr(reject(point, kForward), kUp));
    return Vertex{point, point, vec2(0.5f) + flat * vec2(0.5f, -0.5f), influence};
  };
  Mesh mesh;
  const int rings = sides / 2;
  for (int ring = 1; ring <= rings; ++ring) {
    const float fromBack = kPi * shareOf(ring, rings + 1);
    for (int side = 0; side < sides; ++side) {
      const float angle = kTau * shareOf(side, sides);
      const vec2 round = vec2(portable::cos(angle), portable::sin(angle)) * portable::sin(fromBack);
      mesh.vertices.push_back(vertexAt({round, -portable::cos(fromBack)}));
    }
  }
  stitch(mesh, rings, sides, true);
  cap(mesh, 0, sides, vertexAt(-kForward), false);
  cap(mesh, static_cast<size_t>(rings - 1) * sides, sides, vertexAt(kForward), true);
  return mesh;
}

Mesh buildLid(const LidParams& lid) {
  // The shell's section: radians back from the margin, height in thicknesses, and v.
  constexpr std::array<vec3, 9> kSection{{{0.05f, -0.3f, 0},
                                          {0, 0.45f, 0.08f},
                                          {0.07f, 0.95f, 0.16f},
                                          {0.24f, 1.1f, 0.3f},
                                          {0.5f, 0.85f, 0.5f},
                                          {0.95f, 0.85f, 0.7f},
                                          {1.45f, 0.8f, 0.85f},
                                          {1.95f, 0.6f, 1},
                                          {1.0f, -2.5f, 1}}};
  constexpr int kPoints = kSection.size();
  constexpr float kWidest = radians(80);
  constexpr float kCorner = radians(62);
  const auto vertexAt = [&](float aside, float elevation, float radius, vec2 uv) {
    const vec3 direction{portable::sin(aside), portable::cos(aside) * portable::sin(elevation),
                         portable::cos(aside) * portable::cos(elevation)};
    return Vertex{.position = direction * radius, .uv = uv, .influence = lid.influence};
  };

  Mesh shell;
  for (int slice = 0; slice <= lid.sides; ++slice) {
    const float across = shareOf(slice, lid.sides);
    const float aside = mix(kWidest, -kWidest, across);
    const float margin = marginAngle(lid.cover) * max(1 - square(square(aside / kCorner)), -0.4f);
    for (const vec3 point : kSection) {
      shell.vertices.push_back(vertexAt(aside, margin + point.x, 1 + point.y * lid.thickness,
                                        lid.strip.uv(across, point.z)));
    }
  }
  stitch(shell, lid.sides + 1, kPoints, true);
  cap(shell, 0, kPoints, vertexAt(kPi / 2, 0, 1, lid.strip.uv(0, 0.5f)), false);
  cap(shell, static_cast<size_t>(lid.sides) * kPoints, kPoints,
      vertexAt(-kPi / 2, 0, 1, lid.strip.uv(1, 0.5f)), true);
  computeNormals(shell);
  if (lid.isUpper) return shell;
  Mesh lower;
  append(lower, shell, {.y = -kUp});
  return lower;
}

float blinkAngle(float upperCover, float lowerCover) {
  constexpr float kOverlap = 0.06f;
  return marginAngle(upperCover) + marginAngle(lowerCover) + kOverlap;
}

SurfaceMaps paintEyeball(const IrisParams& iris, int side) {
  const Oklch deep{iris.colour.lightness - 0.2f, iris.colour.chroma + 0.03f,
                   hueTowards(iris.colour.hue, 20, 25)};
  const Ramp fromPupil{{0, shaded(iris.colour, 0.13f)},
                       {0.5f, iris.colour},
                       {0.85f, deep},
                       {1, {0.2f, 0.05f, deep.hue}}};
  const vec3 white = linearFromOklch(iris.white);
  const Grain grain(iris.variation);
  const float soft = 2.0f / static_cast<float>(side);
  // A slit comes to points, where a round pupil does not.
  const float slit =
      saturate(1 - min(iris.pupil.x, iris.pupil.y) / max(iris.pupil.x, iris.pupil.y));

  Canvas canvas(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const vec2 point = (vec2(x, y) + 0.5f) * soft - 1.0f;
      const float radius = length(point);
      const float fibre = grain(point.x / radius * 7, point.y / radius * 7);
      const float inIris = smoothstep(iris.size + soft, iris.size - soft, radius);
      vec3 colour = mix(white, fromPupil(radius / iris.size + 0.1f * fibre), inIris);
      colour *= mix(0.45f, 1.0f, smoothstep(-0.6f, 0.15f, point.y));  // the lid's shadow

      const vec2 inPupil = glm::abs(point) / iris.pupil;
      const float pupilEdge = mix(length(inPupil), inPupil.x + square(inPupil.y), slit);
      const float blur = soft / iris.pupil.x;
      colour = mix(vec3(0.002f), colour, smoothstep(1 - blur, 1 + blur, pupilEdge));
      canvas.put(x, y, {.colour = colour, .roughness = 0.12f, .glow = iris.glow * inIris});
    }
  }
  return std::move(canvas).finish();
}

}  // namespace hatchery

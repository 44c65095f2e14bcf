#include "monster/eyes.h"

#include "creature/eye.h"
#include "monster/mood.h"
#include "monster/portrait.h"
#include "monster/strokes.h"
#include "paint/grain.h"

namespace hatchery {
namespace {

// Reddens the white towards its rim, and threads it with veins.
void bloodshoot(Image& eyeball, const IrisParams& iris, float strength) {
  const Grain grain(iris.variation);
  const vec3 blood = linearFromOklch({0.5f, 0.18f, 22});
  for (int y = 0; y < eyeball.height; ++y) {
    for (int x = 0; x < eyeball.width; ++x) {
      const vec2 point = (vec2(x, y) + 0.5f) * (2.0f / static_cast<float>(eyeball.width)) - 1.0f;
      const float radius = length(point);
      const float outward = ramp(iris.size, 1, radius);
      if (outward <= 0) continue;
      const vec2 at = point * (4.5f / radius + 2.2f);
      const float vein = smoothstep(0.16f * outward, 0, std::abs(grain(at.x, at.y)));
      Rgba8& texel = eyeball.at(x, y);
      texel = srgb8FromLinear(mix(linearFromSrgb8(texel), blood,
                                  saturate(strength * vein + 0.6f * outward * square(outward))));
      texel.a = 0;
    }
  }
}

using enum Mark;
using enum Pigment;

// In eyeball radii, with X away from the nose. The hollow is wider than the eye, and dark.
// clang-format off
constexpr Stroke kOrbit[] = {
  {Mass,   Mask,   {0, 5, -55}, {0, 0, 100}, {}, {152, 140, 115}},
  {Hollow, Socket, {0, 0, 95}, {0, 0, 100}, {}, {148, 114, 120}},
};
constexpr Stroke kBrow[] = {
  {Belly, Mask,  {-135, 55, 62}, {10, 112, 58}, {175, 100, -75}, {34, 44, 24}},
  {Belly, Ridge, {-130, 105, 35}, {-50, 165, -15}, {70, 150, -130}, {20, 36, 16}},
  {Belly, Mask,  {-105, -85, 50}, {35, -120, 40}, {160, -45, -55}, {22, 33, 30}},
};
// An eye on the midline has both brows, which meet over it.
constexpr Stroke kSharedBrow[] = {
  {Belly, Mask,  {8, 68, 80}, {74, 96, 44}, {132, 74, -50}, {18, 30, 12}},
  {Belly, Meat,  {20, 100, 45}, {45, 118, -30}, {40, 80, -140}, {15, 32, 18}},
  {Belly, Mask,  {112, 72, -10}, {112, -40, 14}, {22, -110, 50}, {22, 30, 22}},
};
// clang-format on

}  // namespace

void sculptSocket(Sculpt& sculpt, Build& build, const Eye& eye, Tissue cover) {
  const bool isCentral = std::abs(eye.side) < 0.9f;
  Easel easel{placed(eye.centre, eye.turn, vec3(eye.side < 0 ? -1 : 1, 1, 1) * eye.radius),
              eye.radius, cover, isCentral};
  easel.softness = 3;
  sculptStrokes(sculpt, easel, kOrbit);
  easel.space.origin += easel.space.y * expressionOf(build.choice<Mood>("face.mood")).browLift;
  sculptStrokes(sculpt, easel, isCentral ? kSharedBrow : kBrow);
}

void fitEyes(Fitting& fitting) {
  const int group = fitting.build.group("eyes");
  for (int index = 0; index < std::ssize(fitting.layout.eyes); ++index) {
    const Eye& eye = fitting.layout.eyes[index];
    const Affine space = placed(eye.centre, eye.turn, vec3(eye.radius));
    const bool shows = portraitOf(fitting.layout).holds(eye.centre);
    const auto node = [&](EyePart part) { return boundTo(fitting.nodes.eyeNode(index, part)); };
    // The lids tilt with the mood, but the pupil stays upright.
    fitting.trim.eyeballs.add(
        buildEyeball(fitting.divisions(22, 8), node(EyePart::Ball)),
        placed(eye.centre, fitting.layout.blocks[eye.block].turn, vec3(eye.radius)), group, shows);
    for (const bool isUpper : {true, false}) {
      const Mesh lid =
          buildLid({.isUpper = isUpper,
                    .cover = isUpper ? eye.upperCover : eye.lowerCover,
                    .thickness = isUpper ? 0.13f : 0.1f,
                    .sides = fitting.divisions(14, 6),
                    .strip = stripOf(Band::Lid),
                    .influence = node(isUpper ? EyePart::UpperLid : EyePart::LowerLid)});
      fitting.trim.soft.add(lid, space, group, shows);
    }
  }
}

Task<SurfaceMaps> paintEyes(Build& build) {
  constexpr Oklch kWhite{0.93f, 0.035f, 88};
  constexpr Oklch kBlack{0.16f, 0.02f, 20};
  const Palette palette = paletteOf(build);
  const Oklch colour{max(palette.accent.lightness, 0.78f), palette.accent.chroma,
                     palette.accent.hue + build["eyes.hue"]};
  const std::array<IrisParams, 5> kinds{{
      {shaded(colour, -0.06f), kWhite, 0.58f, {0.24f, 0.24f}, 0.2f},
      {colour, kBlack, 0.93f, {0.15f, 0.66f}, 0.3f},
      {colour, kBlack, 0.9f, {0.5f, 0.17f}, 0.3f},
      {colour, kBlack, 0.74f, {0.2f, 0.2f}, 0.7f},
      {{0.84f, 0.05f, colour.hue}, kWhite, 0.36f, {0.09f, 0.09f}, 0.15f},
  }};
  IrisParams iris = kinds[build.count("eyes.pupil")];
  iris.variation = build.count("flesh.grain");
  SurfaceMaps maps = paintEyeball(iris, byDetail(build.detail(), 48, 160, 320));
  if (iris.white.lightness > 0.5f)
    bloodshoot(maps.colour, iris, 0.4f + 0.5f * build["flesh.veins"]);
  co_return maps;
}

}  // namespace hatchery

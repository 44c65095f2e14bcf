#include "monster/eyes.h"

#include "creature/eye.h"
#include "monster/mood.h"
#include "monster/planner.h"
#include "monster/portrait.h"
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

}  // namespace

void sculptSocket(Sculpt& sculpt, Build& build, const Layout& layout, const Eye& eye,
                  Tissue cover) {
  const Block& block = layout.blocks[eye.block];
  const float r = eye.radius;
  const Affine space = placed(eye.centre, eye.turn, vec3(r));
  const auto strand = [&](vec3 from, vec3 through, vec3 to, vec3 radii, float blend, Stuff stuff) {
    sculpt.add(Strand{space.point(from), space.point(through), space.point(to), radii * r},
               blend * r, stuff);
  };
  sculpt.add(Ellipsoid{block.centre, block.radii, eye.turn}, 0.3f * r,
             {Tissue::Pucker, vec2(0), 0.2f});
  sculpt.carve(Limb{space.point(kForward * 0.05f), space.point(kForward), 1.05f * r, 1.15f * r},
               0.2f * r, {Tissue::Pucker, vec2(0), 0});

  const Expression& expression = expressionOf(build.choice<Mood>("face.mood"));
  const float height = 1.08f + expression.browLift;
  const Stuff brow{cover, vec2(0.7f), 0.4f};
  // Muscles run back from the brow, so that it is a ledge and not a rod.
  for (const float x : {-0.55f, 0.0f, 0.55f}) {
    const float crest = height - 0.5f * x * x;
    strand({x, crest - 0.05f, 0.25f}, {1.1f * x, crest + 0.02f, -0.55f},
           {0.6f * x, crest - 0.65f, -1.4f}, {0.2f, 0.36f, 0.16f}, 0.08f,
           {Tissue::Muscle, vec2(0.3f)});
  }
  if (std::abs(eye.side) > 0.9f) {
    const float side = eye.side > 0 ? 1 : -1;
    strand({-1.15f * side, height - 0.42f, 0.4f}, {0.1f * side, height + 0.05f, 0.42f},
           {1.2f * side, height - 0.3f, -1}, {0.2f, 0.34f, 0.16f}, 0.3f, brow);
  } else {
    // An eye on the midline has both brows, which meet over it.
    const float dip = expression.tilt / 110;
    for (const float side : kSides) {
      strand({0.1f * side, height - dip, 0.52f}, {0.8f * side, height - 0.1f + dip / 2, 0.25f},
             {1.45f * side, height - 0.35f + dip, -0.6f}, {0.12f, 0.2f, 0.1f}, 0.3f,
             {Tissue::Muscle, vec2(0.5f), 0.4f});
    }
  }
  strand({-1.15f, -0.6f, 0}, {0, -1.2f, 0.35f}, {1.15f, -0.6f, 0}, {0.12f, 0.24f, 0.12f}, 0.08f,
         {Tissue::Muscle, vec2(0), 0.8f});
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
                    .thickness = isUpper ? 0.16f : 0.12f,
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
  const Oklch colour{max(palette.accent.lightness, 0.7f), palette.accent.chroma,
                     palette.accent.hue + build["eyes.hue"]};
  const std::array<IrisParams, 5> kinds{{
      {shaded(colour, -0.06f), kWhite, 0.6f, {0.26f, 0.26f}, 0.12f},
      {colour, kBlack, 0.93f, {0.15f, 0.66f}, 0.3f},
      {colour, kWhite, 0.74f, {0.5f, 0.17f}, 0.2f},
      {colour, kBlack, 0.52f, {0.13f, 0.13f}, 0.9f},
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

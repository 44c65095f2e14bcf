#include "dragon/trim.h"

#include <algorithm>

#include "dragon/scales.h"
#include "dragon/steps.h"
#include "paint/grain.h"
#include "paint/ramp.h"

namespace hatchery::dragon {
namespace {

// The share of a strip's width, on each side, that only keeps its neighbour from bleeding in.
constexpr float kGutter = 0.14f;

// How a strip is painted: a gradient along it, with streaks that run along and bands across.
struct Finish {
  Ramp colours;
  float roughness = 0.45f;
  float streaks = 0;
  float bands = 0;  // how many
  float bandDepth = 0;
  float glow = 0;
};

// Crest, fins and rays are a paler, softer version of the skin.
Oklch softened(Oklch colour) {
  return {mix(colour.lightness, 1, 0.25f), colour.chroma * 0.85f, colour.hue};
}

Finish finishOf(Trim trim, Build& genes, const Palette& palette) {
  const Oklch hide = palette.primary;
  const Oklch horn = palette.horn;
  const Oklch hornRoot{min(horn.lightness, hide.lightness) * 0.74f,
                       mix(horn.chroma, hide.chroma, 0.3f), hueTowards(horn.hue, 40, 30)};
  const Oklch hornTip = shaded(horn, horn.lightness < 0.5f ? 0.3f : 0.06f);
  switch (trim) {
    case Trim::Horn:
      return {{{0.1f, hornRoot}, {0.62f, horn}, {1, hornTip}},
              0.56f,
              1.3f,
              genes["horns.ridges"],
              0.6f};
    case Trim::Spike:
      return {{{0.2f, shaded(hide, -0.06f)}, {0.42f, hornRoot}, {0.72f, horn}, {1, hornTip}},
              0.38f,
              0.7f};
    case Trim::Tooth:
      return {{{0.1f, {0.55f, 0.09f, 45}}, {0.45f, {0.88f, 0.05f, 88}}, {1, {0.97f, 0.015f, 95}}},
              0.25f,
              0.2f,
              0,
              0,
              kMouthFill};
    case Trim::Crest:
      return {{{0.1f, shaded(hide, -0.12f)},
               {0.45f, softened(hide)},
               {0.85f, softened(palette.accent)}},
              0.5f,
              1};
    case Trim::Mane:
      return {{{0.05f, shaded(palette.accent, -0.26f)},
               {0.5f, palette.accent},
               {1, shaded(palette.accent, 0.17f)}},
              0.55f,
              2};
    case Trim::Crystal: {
      // Between cyan and violet, for any other would pass for leaves or carrots.
      const float hue = 250 - 55 * portable::sin(radians(hide.hue - 235));
      return {{{0, {0.4f, 0.16f, hue + 20}},
               {0.45f, {0.66f, 0.17f, hue}},
               {1, {0.92f, 0.08f, hue - 20}}},
              0.15f,
              0,
              0,
              0,
              0.75f};
    }
    case Trim::Tongue:
      return {{{0.1f, kThroatColour}, {0.5f, kGumColour}, {1, {0.72f, 0.14f, 10}}},
              0.25f,
              0.6f,
              0,
              0,
              1.5f * kMouthFill};
    case Trim::Throat:
      return {{{0, shaded(kGumColour, -0.26f)},
               {0.5f, shaded(kGumColour, -0.14f)},
               {1, shaded(kGumColour, -0.22f)}},
              0.5f,
              1.6f};
    case Trim::Lid:
      return {{{0.1f, {0.13f, 0.02f, hide.hue}},
               {0.24f, {hide.lightness * 0.7f, hide.chroma * 0.9f, hide.hue}},
               {0.55f, {hide.lightness * 0.52f, hide.chroma * 0.8f, hide.hue}}},
              0.75f,
              0.5f,
              7,
              0.3f};
    case Trim::Ray:
      return {{{0, hide}, {0.8f, shaded(hide, -0.04f)}, {0.9f, hornRoot}, {1, horn}},
              0.48f,
              0.4f,
              16,
              0.25f};
    case Trim::Toe:
    case Trim::Arm:
      return {{{0, shaded(hide, -0.02f)}, {1, palette.alteration}}, 0.48f, 0.3f, 6, 0.75f};
  }
  return {{{0, hide}, {1, hide}}};
}

Dab finishDab(const Finish& finish, const Grain& grain, vec2 place, float width) {
  const float streak = finish.streaks * (grain(place.x * 9, place.y * 2.5f) +
                                         0.5f * grain(place.x * 19, place.y * 6));
  const float band = fract(place.y * finish.bands + 0.03f * streak);
  const float groove = finish.bands > 0
                           ? finish.bandDepth * smoothstep(0.3f, 0, min(band, 3 * (1 - band))) *
                                 smoothstep(1, 0.7f, place.y)
                           : 0;
  return {.colour = scaleTone(finish.colours(place.y + 0.04f * streak),
                              max(1 + 0.11f * streak - groove, 0)),
          .height = width * (0.012f * streak - 0.035f * groove),
          .roughness = finish.roughness + 0.3f * groove,
          .glow = finish.glow * place.y};
}

}  // namespace

Strip stripOf(Trim trim) {
  const auto index = static_cast<float>(trim);
  return {(index + kGutter) / kTrimStrips, (index + 1 - kGutter) / kTrimStrips};
}

Task<SurfaceMaps> paintTrim(Build& genes) {
  constexpr vec2 kScalesOnArm{4.5f, 60};
  const int width = byDetail(genes.detail(), 20, 48, 96);
  Canvas canvas(width * kTrimStrips, byDetail(genes.detail(), 176, 448, 1024));
  const Palette palette(genes);
  const Grain grain(genes.count("skin.variation"));
  const vec3 gullet = linearFromOklch(kThroatColour);
  // The flank's pattern runs on up the wing's arm.
  constexpr int kArmColours = static_cast<int>(kScalesOnArm.y);
  const Skin skin(genes);
  std::vector<Hide> armColours;
  armColours.reserve(kArmColours);
  for (int row = 0; row < kArmColours; ++row) {
    const float outward = shareOf(row, kArmColours);
    armColours.push_back(skin.colour(-0.4f - 1.2f * outward, 0.34f + 0.12f * outward,
                                     latticeHash(row, 0, 4, skin.variation())));
  }
  const ScaleBrush brush(genes, static_cast<float>(width) * (1 - 2 * kGutter) / kScalesOnArm.x);
  for (int strip = 0; strip < kTrimStrips; ++strip) {
    const auto trim = static_cast<Trim>(strip);
    const Finish finish = finishOf(trim, genes, palette);
    for (int y = 0; y < canvas.height(); ++y) {
      for (int x = 0; x < width; ++x) {
        const vec2 place{ramp(kGutter, 1 - kGutter, shareOf(2 * x + 1, 2 * width)),
                         shareOf(2 * y + 1, 2 * canvas.height())};
        Dab dab;
        if (trim == Trim::Arm) {
          const ShingleHit hit = brush.find(place * kScalesOnArm);
          dab = brush.dab(hit, armColours[std::clamp(hit.row, 0, kArmColours - 1)],
                          grain(place.x * 20, place.y * 70));
        } else {
          dab = finishDab(finish, grain, place, static_cast<float>(width));
        }
        // The throat's strip starts at its front, which is the gullet.
        if (trim == Trim::Throat) {
          dab.colour = mix(dab.colour, gullet, smoothstep(0.3f, 0.04f, place.x));
          dab.glow = kMouthFill;
        }
        canvas.put(strip * width + x, y, dab);
      }
    }
    co_await Pause{};
  }
  co_return std::move(canvas).finish();
}

}  // namespace hatchery::dragon

#include <array>

#include "dragon/skin.h"
#include "dragon/steps.h"
#include "dragon/trim.h"
#include "paint/canvas.h"
#include "paint/grain.h"
#include "paint/ramp.h"

// Paints one panel of a wing and one of a fin. u runs from rib to rib, and v out to the free edge.
namespace hatchery::dragon {
namespace {

constexpr float kWingShare = 0.75f;  // of the texture's width
constexpr float kGutter = 0.012f;

class MembranePainter {
 public:
  explicit MembranePainter(Build& genes)
      : palette_(genes),
        membrane_(membraneColour(genes, palette_)),
        outward_{{0, shaded(palette_.primary, -0.08f)},
                 {0.18f, between(palette_.primary, membrane_)},
                 {0.48f, membrane_},
                 {1, shaded(membrane_, 0.08f)}},
        plumage_{{0, palette_.primary},
                 {0.32f, shaded(palette_.primary, 0.08f)},
                 {0.4f, shaded(palette_.belly, -0.12f)},
                 {0.62f, palette_.belly},
                 {0.69f, shaded(palette_.accent, -0.08f)},
                 {1, shaded(palette_.accent, 0.1f)}},
        besideRib_(linearFromOklch(shaded(palette_.primary, -0.1f))),
        dark_(linearFromOklch(shaded(palette_.secondary.lightness < palette_.primary.lightness
                                         ? palette_.secondary
                                         : palette_.primary,
                                     -0.06f))),
        pale_(linearFromOklch(palette_.belly)),
        grain_(genes.count("skin.variation")) {}

  [[nodiscard]] Dab dab(vec2 place, WingMarking marking, float texels) const {
    const float fromRib = min(place.x, 1 - place.x);
    const float pleat = grain_(place.x * 11, place.y * 1.3f);
    const float blotch = grain_(place.x * 4 + 9, place.y * 6);
    const float fine = grain_(place.x * 34, place.y * 5);
    // Veins leave the ribs and slant towards the edge.
    const float veinLine = std::abs(
        fract(place.y * 6.5f - fromRib * 4.5f + 0.22f * blotch + (place.x < 0.5f ? 0.4f : 0)) -
        0.5f);
    const float vein =
        smoothstep(0.075f * (1 - 1.6f * fromRib), 0, veinLine) * smoothstep(0.42f, 0.1f, fromRib);

    vec3 colour = outward_(place.y + 0.07f * pleat + 0.05f * blotch);
    colour = marked(colour, marking,
                    {place.x + 0.015f * blotch, place.y + 0.02f * pleat + 0.012f * fine});
    const float thick = smoothstep(0.2f, 0, fromRib + 0.03f * blotch);
    colour = mix(colour, besideRib_, 0.8f * thick);
    const float hem = smoothstep(0.965f, 0.99f, place.y);
    const float lit = 0.97f + 0.08f * pleat + 0.04f * fine - 0.26f * vein - 0.35f * hem;
    return {.colour = scaleTone(colour, lit),
            .height = texels *
                      (0.011f * pleat * place.y + 0.0016f * fine + 0.003f * vein + 0.03f * thick),
            .roughness = 0.62f,
            .translucency = 0.8f * (1 - thick) * (1 - 0.7f * vein) * (1 - hem)};
  }

  // u crosses the vane, with the shaft in its middle.
  [[nodiscard]] Dab featherDab(vec2 place, WingMarking marking, float texels) const {
    const float aside = std::abs(place.x - 0.5f);
    const float barb = grain_(place.x * 3, (place.y - 0.3f * aside) * 60);
    const float shaft = smoothstep(0.05f, 0.015f, aside);
    const vec3 colour = marked(plumage_(place.y + 0.03f * barb), marking,
                               {place.x, place.y - 0.12f * aside + 0.01f * barb});
    return {.colour = scaleTone(colour, 1.02f + 0.1f * barb + 0.4f * shaft -
                                            0.42f * smoothstep(0.34f, 0.5f, aside)),
            .height = texels * (0.002f * barb + 0.02f * shaft),
            .roughness = 0.6f,
            .translucency = 0.3f};
  }

 private:
  static Oklch membraneColour(Build& genes, const Palette& palette) {
    const std::array choices{
        palette.accent,
        Oklch{palette.belly.lightness - 0.08f, palette.belly.chroma + 0.02f, palette.belly.hue},
        shaded(palette.alteration, palette.primary.lightness < 0.6f ? 0.1f : -0.2f)};
    Oklch colour = choices[genes.count("colour.membranes")];
    // A wing stands behind the head, which it must not swallow.
    constexpr float kLeastGap = 0.16f;
    const float hide = palette.primary.lightness;
    colour.lightness = hide < 0.68f ? max(colour.lightness, hide + kLeastGap)
                                    : min(colour.lightness, hide - kLeastGap);
    return colour;
  }

  // Keeps its chroma, where a plain blend of far-apart hues would pass through grey.
  static Oklch between(Oklch from, Oklch to) {
    return {mix(from.lightness, to.lightness, 0.3f) - 0.05f, mix(from.chroma, to.chroma, 0.6f),
            hueTowards(to.hue, from.hue, 30)};
  }

  [[nodiscard]] vec3 marked(vec3 colour, WingMarking marking, vec2 place) const {
    switch (marking) {
      case WingMarking::Plain:
        return colour;
      case WingMarking::Edged:
        return mix(colour, dark_, smoothstep(0.76f, 0.9f, place.y));
      case WingMarking::Banded:
        return mix(
            mix(colour, pale_, smoothstep(0.3f, 0.6f, bump(0.76f, 0.07f, place.y))), dark_,
            smoothstep(0.3f, 0.6f, max(bump(0.62f, 0.08f, place.y), bump(0.95f, 0.16f, place.y))));
      case WingMarking::Eyed: {
        const float fromEye = length((place - vec2(0.5f, 0.72f)) / vec2(0.25f, 0.15f));
        colour = mix(colour, dark_,
                     max(smoothstep(1.08f, 0.96f, fromEye), smoothstep(0.88f, 0.96f, place.y)));
        return mix(colour, pale_, smoothstep(0.3f, 0.6f, bump(0.55f, 0.3f, fromEye)));
      }
    }
    return colour;
  }

  Palette palette_;
  Oklch membrane_;
  Ramp outward_;
  Ramp plumage_;
  vec3 besideRib_;
  vec3 dark_;
  vec3 pale_;
  Grain grain_;
};

}  // namespace

Strip stripOf(Webbing webbing) {
  return webbing == Webbing::Wing ? Strip{kGutter, kWingShare - kGutter}
                                  : Strip{kWingShare + kGutter, 1 - kGutter};
}

Task<SurfaceMaps> paintWebbing(Build& genes) {
  const int side = byDetail(genes.detail(), 112, 320, 768);
  const MembranePainter painter(genes);
  const auto marking = genes.choice<WingMarking>("wings.marking");
  const bool isFeathered = genes.choice<WingStyle>("wings.style") == WingStyle::Feathered;
  Canvas canvas(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const vec2 uv = (vec2(x, y) + 0.5f) / static_cast<float>(side);
      const bool isWing = uv.x < kWingShare;
      const Strip strip = stripOf(isWing ? Webbing::Wing : Webbing::Fin);
      const vec2 place{ramp(strip.firstU, strip.lastU, uv.x), uv.y};
      const float texels = (strip.lastU - strip.firstU) * static_cast<float>(side);
      canvas.put(x, y,
                 isWing && isFeathered
                     ? painter.featherDab(place, marking, texels)
                     : painter.dab(place, isWing ? marking : WingMarking::Plain, texels));
    }
    if (y % 128 == 0) co_await Pause{};
  }
  co_return std::move(canvas).finish();
}

}  // namespace hatchery::dragon

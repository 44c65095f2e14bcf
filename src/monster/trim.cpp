#include "monster/trim.h"

#include "paint/canvas.h"
#include "paint/grain.h"
#include "paint/ramp.h"

namespace hatchery {
namespace {

constexpr int kBands = static_cast<int>(Band::Tentacle) + 1;
constexpr float kBandMargin = 0.15f;  // of a band's width on each side, for mipmaps

Oklch withLightness(Oklch colour, float lightness, float chroma) {
  return {lightness, chroma, colour.hue};
}

class TrimPainter {
 public:
  TrimPainter(Build& build, float rows)
      : palette_(paletteOf(build)),
        grain_(build.count("flesh.grain")),
        rows_(rows),
        isGlass_(build.choice<HornStyle>("horns.style") == HornStyle::Glass),
        isGilded_(build.choice<Rarity>("colour.rarity") == Rarity::Gilded),
        horn_(hornRamp()),
        tooth_{{0.1f, {0.38f, 0.13f, 14}},
               {0.24f, {0.66f, 0.08f, 60}},
               {0.45f, {0.88f, 0.05f, 88}},
               {1, {0.97f, 0.02f, 95}}},
        shell_{{0, shaded(palette_.hide, -0.2f)},
               {0.4f, palette_.hide},
               {1, shaded(palette_.hide, palette_.hide.lightness > 0.63f ? -0.3f : 0.35f)}},
        gold_{{0, {0.5f, 0.11f, 60}}, {0.5f, {0.78f, 0.16f, 82}}, {1, {0.92f, 0.13f, 98}}},
        lid_{{0.05f, {0.42f, 0.15f, 15}},
             {0.16f, {0.16f, 0.05f, 10}},
             {0.32f, withLightness(palette_.muscle, 0.38f, 0.1f)},
             {0.6f, {0.18f, 0.06f, 10}}},
        tongue_{{0, {0.2f, 0.07f, 10}}, {0.35f, {0.45f, 0.16f, 14}}, {1, {0.64f, 0.13f, 8}}},
        flesh_{{0, shaded(palette_.muscle, -0.2f)},
               {0.4f, palette_.muscle},
               {0.8f, shaded(palette_.muscle, 0.2f)},
               {1, kSinew}} {}

  [[nodiscard]] Dab dab(Band band, float across, float along) const {
    const float streak = grain_(across * 9, along * 3);
    switch (band) {
      case Band::Cord:
        return {mix(flesh_(0.3f), flesh_(1), bump(0.5f, 0.5f, along + 0.12f * streak)),
                streak * rows_ / 200, 0.35f};
      case Band::Horn:
      case Band::Shell:
      case Band::Beak:
      case Band::Claw:
        return horn(band, across, along);
      case Band::Tooth:
        return {tooth_(along + 0.1f * streak), 0, 0.25f};
      case Band::OddTooth:
        return {(isGilded_ ? gold_ : tooth_)(along * 0.8f + 0.1f * streak), 0, 0.25f};
      case Band::Lid: {
        const float fold = std::abs(grain_(across * 2, along * 16));
        return {lid_(along) * (0.7f + 0.45f * fold + 0.12f * streak),
                (fold + 0.15f * streak) * rows_ / 55, 0.35f};
      }
      case Band::Tongue: {
        const float groove = smoothstep(0.1f, 0, across);
        const float bud = grain_(across * 10, along * 50);
        return {tongue_(along - 0.25f * groove + 0.12f * bud), (0.3f * bud - groove) * rows_ / 150,
                0.25f};
      }
      case Band::Spit:
        return {linearFromOklch({0.85f, 0.03f, palette_.accent.hue}), 0, 0.1f, 0.6f};
      case Band::Sucker:
        return {flesh_(0.1f + 0.9f * along), 0, 0.3f};
      case Band::Ray:
        return {flesh_(0.2f + 0.85f * along + 0.2f * streak), 0, 0.4f};
      case Band::Web: {
        const float thin = 4 * across * (1 - across) * along;
        const float vein = smoothstep(0.16f, 0, std::abs(grain_(across * 3, along * 7 + 4 * thin)));
        const float tone = smoothstep(0, 1.2f, thin + 0.5f * along + 0.2f * streak) - 0.4f * vein;
        return {mix(flesh_(0.1f), web_, saturate(tone)), (streak + vein) * rows_ / 300, 0.55f,
                0.2f + 0.4f * thin};
      }
      case Band::Tentacle:
        break;
    }
    const float ring = 0.7f - 0.7f * square(2 * fract(along * 16 + 0.3f * streak) - 1);
    const float underside = smoothstep(0.42f, 0.25f, across + 0.04f * streak);
    return {flesh_(0.04f + 0.42f * ring + 0.16f * streak + 0.35f * underside + 0.12f * along),
            ring * rows_ / 110, 0.35f};
  }

 private:
  [[nodiscard]] Ramp hornRamp() const {
    const Oklch muscle = palette_.muscle;
    if (isGlass_)
      return {{0.1f, shaded(palette_.accent, -0.4f)},
              {0.6f, palette_.accent},
              {1, withLightness(palette_.accent, 0.96f, 0.04f)}};
    return {{0.1f, withLightness(muscle, 0.28f, 0.05f)},
            {0.42f, {0.66f, 0.04f, 80}},
            {0.8f, {0.88f, 0.035f, 92}},
            {1, {0.94f, 0.02f, 90}}};
  }

  [[nodiscard]] Dab horn(Band band, float across, float along) const {
    const float streak = grain_(across * 11, along * 2);
    const float rings = band == Band::Horn && !isGlass_ ? smoothstep(0.9f, 0.4f, along) : 0;
    const float ring = rings * std::abs(grain_(across * 1.2f + 9, along * 22));
    if (band == Band::Shell || band == Band::Beak) {
      const float growth = std::abs(grain_(across * 1.5f, along * 14 + 3 * across));
      // A beak is a bird's yellow with a dark tip, so that it is never taken for a nose.
      const vec3 colour =
          band == Band::Beak
              ? gold_(0.4f + along) * mix(1.0f, 0.05f, ramp(0.6f, 0.85f, along + 0.1f * streak))
              : shell_(along + 0.1f * streak);
      return {colour * (0.7f + 0.25f * streak + 0.5f * growth),
              (growth + 0.6f * streak) * rows_ / 90, 0.5f};
    }
    const vec3 colour =
        (isGilded_ ? gold_ : horn_)(along + 0.08f * streak + 0.14f * (ring - 0.4f * rings));
    if (isGlass_) return {colour, 0, 0.15f, 0.5f, band == Band::Horn ? 0.4f * along : 0};
    return {colour, (ring + 0.25f * streak) * rows_ / 100, 0.6f};
  }

  Palette palette_;
  Grain grain_;
  float rows_;
  bool isGlass_;
  bool isGilded_;
  Ramp horn_;
  Ramp tooth_;
  Ramp shell_;
  Ramp gold_;
  Ramp lid_;
  Ramp tongue_;
  Ramp flesh_;
  vec3 web_ = linearFromOklch(palette_.hide);
};

}  // namespace

Strip stripOf(Band band) {
  const auto first = static_cast<float>(band);
  return {(first + kBandMargin) / kBands, (first + 1 - kBandMargin) / kBands};
}

Task<SurfaceMaps> paintTrim(Build& build) {
  const int columns = byDetail(build.detail(), 12, 32, 64);
  const int rows = 6 * columns;
  const TrimPainter painter(build, static_cast<float>(rows));
  Canvas canvas(columns * kBands, rows);
  for (int band = 0; band < kBands; ++band) {
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        const float across = ramp(kBandMargin, 1 - kBandMargin, shareOf(2 * x + 1, 2 * columns));
        canvas.put(band * columns + x, y,
                   painter.dab(static_cast<Band>(band), across, shareOf(y, rows - 1)));
      }
    }
    co_await Pause{};
  }
  co_return std::move(canvas).finish();
}

}  // namespace hatchery

#include "dragon/skin.h"

#include "base/noise.h"
#include "creature/variant.h"

namespace hatchery::dragon {
namespace {

vec3 oklabOf(Oklch colour) { return oklabFromLinear(linearFromOklch(colour)); }

// 1 at whole numbers, -1 halfway between.
float zigzag(float x) { return 4 * std::abs(fract(x) - 0.5f) - 1; }

}  // namespace

Palette::Palette(Build& genes)
    : primary{genes["colour.primaryLightness"], genes["colour.primaryChroma"],
              genes["colour.primaryHue"]},
      alteration(shaded(primary, 0.06f)),
      secondary{genes["colour.secondaryLightness"], genes["colour.secondaryChroma"],
                genes["colour.secondaryHue"]},
      belly{genes["colour.bellyLightness"], genes["colour.bellyChroma"], genes["colour.bellyHue"]},
      accent{genes["colour.accentLightness"], genes["colour.accentChroma"],
             genes["colour.accentHue"]},
      horn{genes["colour.hornLightness"], genes["colour.hornChroma"], genes["colour.hornHue"]} {
  alteration.hue += genes["colour.alteration"];
  if (genes.count("colour.albino") == 1) bleachAll();
  applyVariant(genes, {&primary, &accent, &belly, &secondary, &alteration});
}

void Palette::bleachAll() {
  // What little pigment is left still tints the pink and white.
  const auto bleach = [](Oklch& colour, Oklch bare) {
    colour = {mix(bare.lightness, colour.lightness, 0.06f), mix(bare.chroma, colour.chroma, 0.06f),
              hueTowards(bare.hue, colour.hue, 12)};
  };
  bleach(primary, {0.93f, 0.012f, 60});
  bleach(alteration, {0.9f, 0.03f, 25});
  bleach(secondary, {0.86f, 0.05f, 55});
  bleach(belly, {0.66f, 0.1f, 15});
  bleach(accent, {0.72f, 0.12f, 10});
  bleach(horn, {0.86f, 0.05f, 40});
}

vec3 Palette::glow() const {
  return linearFromOklch({max(accent.lightness, 0.72f), 0.2f, hueTowards(accent.hue, 90, 15)});
}

Skin::Skin(Build& genes)
    : bony_(genes["scales.bony"]),
      scheme_(genes.choice<Scheme>("skin.scheme")),
      patternSize_(genes["skin.patternSize"]),
      coverage_(genes["skin.coverage"]),
      variation_(genes.count("skin.variation")),
      skullZ_(genes["neck.length"]),
      tipZ_(-genes["body.length"] - genes["tail.length"]),
      glows_(genes.count("colour.glow") == 1) {
  const Palette palette(genes);
  back_ = oklabOf(shaded(palette.primary, -0.11f));
  primary_ = oklabOf(palette.primary);
  alteration_ = oklabOf(palette.alteration);
  secondary_ = oklabOf(palette.secondary);
  // No one backdrop could set off both black and white, least of all on the head.
  const float contrast = scheme_ == Scheme::Head ? 0.14f : 0.26f;
  secondary_.x = clamp(secondary_.x, primary_.x - contrast, primary_.x + contrast);
  horn_ = linearFromOklch(shaded(palette.horn, -0.06f));
}

// Above 0 where the secondary colour shows, and about 1 in the middle of a marking.
float Skin::marking(float z, float around) const {
  const float along = ramp(skullZ_, tipZ_, z);
  const vec2 place = vec2(around, z) / patternSize_;
  const auto cloud = [&](float across, float lengthwise) {
    return noise({place.x * across, place.y * lengthwise, 0.5f}, variation_);
  };
  const float bias = 2 * coverage_ - 1;
  const auto stripes = [&](float strength) {
    return zigzag(place.y * 1.7f + 0.35f * cloud(2.5f, 1)) + 0.5f * bias - 1.1f * around +
           1.7f * strength - 1.1f;
  };
  const auto ragged = [&](float inside) { return 1.3f * (inside + bias) + 0.9f * cloud(5, 2.5f); };
  switch (scheme_) {
    case Scheme::Mottled:
      return 2.2f * cloud(3.2f, 2.2f) + bias - 0.2f;
    case Scheme::Streaked:
      return 2.2f * cloud(6, 0.5f) + bias - 0.2f;
    case Scheme::HeadStripes:
      return stripes(1 - along);
    case Scheme::TailStripes:
      return stripes(0.3f + 0.8f * along);
    case Scheme::Head:
      return ragged(z - skullZ_ + 0.7f * patternSize_ - around);
    case Scheme::Ring:
      return ragged(1.2f * patternSize_ - std::abs(z - mix(skullZ_, tipZ_, 0.3f)));
    case Scheme::Tail:
      return ragged(mix(skullZ_, tipZ_, 0.5f) - z);
    case Scheme::Saddle:
      return 6 * (0.24f + 0.15f * bias - around) + 0.45f * zigzag(place.y * 1.8f);
    case Scheme::Diamonds:
      return 1.5f + bias - std::abs(7 * around - 1.7f * (zigzag(place.y * 1.1f) + 1)) * 1.7f;
    case Scheme::Bands:
      return 1.5f * zigzag(place.y * 1.05f + 0.5f * around) + bias - 0.35f;
    case Scheme::Spots:
      return 3 * cloud(4.5f, 3.2f) + bias - 0.75f;
    case Scheme::Line:
      return 1.1f + bias - 11 * std::abs(around - 0.4f) / patternSize_ + 0.4f * cloud(2, 2);
  }
  return 0;
}

Hide Skin::armoured(Hide hide, float share) const {
  return hide.towards(horn_ * (1 + 0.15f * hide.quirk), bony_ * share);
}

Oklch Skin::faceColour() const {
  constexpr int kSamples = 16;
  vec3 sum{0};
  for (int sample = 0; sample < kSamples; ++sample) {
    sum += colour(skullZ_ + shareOf(sample / 4, 4), 0.05f + 0.6f * shareOf(sample % 4, 4),
                  latticeHash(sample, 0, 0, 0))
               .colour;
  }
  return oklchFromLinear(sum / static_cast<float>(kSamples));
}

Hide Skin::colour(float z, float around, uint32_t luck) const {
  const float drift = noise({around * 2.5f, z * 0.9f, 7.5f}, variation_);
  vec3 oklab = mix(primary_, alteration_, smoothstep(0.2f, 0.85f, around + 0.45f * drift));
  const float nearHead = smoothstep(skullZ_ - 1.2f, skullZ_ + 0.3f, z);
  oklab = mix(back_, oklab, smoothstep(-0.05f, 0.4f, around + 0.15f * nearHead));
  // On the face a marking follows the forms: a cap, and a streak back from the eye.
  const float onFace =
      scheme_ == Scheme::Head ? 0 : smoothstep(skullZ_ - 0.05f, skullZ_ + 0.25f, z);
  const float mask = (variation_ % 2 == 0 ? 1 - 9 * around : 1 - 12 * std::abs(around - 0.27f)) -
                     2.5f * max(z - skullZ_ - 0.5f, 0) + coverage_ - 0.5f;
  const float marked = mix(marking(z, around), mask, onFace);
  oklab = mix(oklab, secondary_,
              smoothstep(-0.45f, 0.45f, marked) * (glows_ ? 0.25f : 1 - 0.4f * onFace));

  const vec3 chance = signedTriple(luck);
  oklab.x += 0.06f * nearHead - 0.05f * onFace * smoothstep(0.3f, 0.5f, around) +
             (0.05f - 0.025f * onFace) * chance.x * square(chance.x) +
             0.04f * noise({around * 7, z * 4, 3.5f}, variation_);
  // A black face would lose its forms.
  oklab.x += 0.6f * nearHead * max(0.46f - oklab.x, 0);
  // Only the heart of a marking glows.
  const float glow = glows_ ? smoothstep(0.25f, 0.75f, marked) *
                                  (1 - 0.85f * smoothstep(skullZ_ - 0.2f, skullZ_ + 0.2f, z))
                            : 0;
  return {glm::clamp(linearFromOklab(oklab), 0.0f, 1.0f), glow, chance.y};
}

}  // namespace hatchery::dragon

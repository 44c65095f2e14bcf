#pragma once
#include "dragon/skin.h"
#include "paint/canvas.h"
#include "paint/shingles.h"

namespace hatchery::dragon {

// Paints the overlapping scales of body and limbs.
class ScaleBrush {
 public:
  ScaleBrush(Build& genes, float texelsPerScale)
      : relief_(genes["scales.relief"]),
        texelsPerScale_(texelsPerScale),
        lineWidth_(max(0.06f, 1.2f / texelsPerScale)),
        glow_(Palette(genes).glow()) {
    const auto shape = genes.choice<ScaleShape>("scales.shape");
    pointedness_ = shape == ScaleShape::Round ? 0.0f : 0.42f;
    keel_ = shape == ScaleShape::Keeled ? 1 : 0;
  }

  [[nodiscard]] ShingleHit find(vec2 point) const { return findShingle(point, pointedness_); }

  // `grain` is fine noise in -1..1.
  [[nodiscard]] Dab dab(const ShingleHit& hit, Hide hide, float grain) const {
    // Colour and height fall to the gap from both sides, so that no edge is sharper than a texel.
    const float onScale = smoothstep(0, lineWidth_ * 0.7f, hit.inside);
    const float outOfGap = smoothstep(0, lineWidth_ * 1.2f, hit.clear) * onScale;
    const float bevel = smoothstep(0, 0.2f, hit.inside);
    const float keel = keel_ * smoothstep(0.16f, 0, hit.aside) * hit.along;
    const float lit = mix(0.1f, 0.66f, outOfGap) +
                      0.4f * smoothstep(0, 0.42f, hit.clear) * onScale +
                      (0.4f - 0.25f * hide.quirk) * (1 - bevel) * outOfGap * hit.along +
                      0.25f * keel + 0.07f * grain;
    const float height = (0.17f + 0.08f * hide.quirk) * hit.along + 0.06f * bevel -
                         0.16f * square(hit.aside) + 0.05f * keel;
    const float glow =
        hide.glow * outOfGap * mix(0.35f, 1, bevel * smoothstep(0.05f, 0.3f, hit.clear));
    return {.colour = mix(scaleTone(hide.colour, mix(1, lit, min(relief_, 1))), glow_, glow),
            .height = height * smoothstep(0, 1.8f * lineWidth_, min(hit.inside, hit.clear)) *
                      relief_ * texelsPerScale_,
            .roughness = mix(0.85f, 0.48f + 0.06f * grain + 0.12f * hide.quirk, outOfGap),
            .glow = glow};
  }

 private:
  float relief_;
  float texelsPerScale_;
  float lineWidth_;  // in scale widths
  vec3 glow_;
  float pointedness_;
  float keel_;
};

}  // namespace hatchery::dragon

#include "export/token.h"

#include "export/composite.h"

namespace hatchery {
namespace {

// As shares of half the picture's side.
constexpr float kOuterRadius = 0.99f;
constexpr float kInnerRadius = 0.87f;
constexpr float kSubjectRadius = 0.84f;
constexpr float kShadeDepth = 0.09f;

constexpr vec3 kLight{-0.45f, 0.65f, 0.61f};

float farthestFromTheMiddle(const Camera& camera, std::span<const vec3> points) {
  const vec2 spread = camera.spread(1);
  float farthest = 0;
  for (const vec3 point : points) {
    const vec3 local = camera.local(point);
    farthest = max(farthest, length(vec2(local) / (spread * -local.z)));
  }
  return farthest;
}

// Gold for a creature with warm colours, and otherwise silver.
Oklch metalFor(const Colours& colours) {
  const bool isWarm =
      colours.body.chroma > 0.04f && (colours.body.hue < 165 || colours.body.hue > 320);
  return isWarm ? Oklch{0.7f, 0.11f, 78} : Oklch{0.72f, 0.022f, 255};
}

// The rim's section is a broad bead between two narrow ones. `across` is 0 inside and 1 outside.
Rgba8 rimColour(Oklch metal, vec2 outwards, float across) {
  constexpr float kNarrow = 0.24f;
  const bool isBroad = across > kNarrow && across < 1 - kNarrow;
  const float along = isBroad         ? ramp(kNarrow, 1 - kNarrow, across)
                      : across < 0.5f ? ramp(0, kNarrow, across)
                                      : ramp(1 - kNarrow, 1, across);
  const float tilt = (2 * along - 1) * 0.8f;
  const vec3 normal(outwards * tilt, std::sqrt(1 - square(tilt)));
  const float lit = dot(normal, kLight);
  const float glint = portable::pow(dot(normal, normalize(kLight + vec3(0, 0, 1))), 30);
  const float groove = smoothstep(0.6f, 1, std::abs(2 * along - 1));
  const float sheen = dot(outwards, normalize(vec2(kLight)));
  const float change = 0.34f * (lit - 0.62f) + 0.14f * glint - 0.17f * groove + 0.07f * sheen +
                       0.1f * (square(sheen) - 0.5f) - (isBroad ? 0 : 0.05f);
  return srgb8FromLinear(linearFromOklch(shaded(metal, change)));
}

Rgba8 faded(Rgba8 pixel, float share) {
  pixel.a = byteFromUnit(shareOf(pixel.a, 255) * share);
  return pixel;
}

}  // namespace

void frameForToken(Stage& stage, Framing framing) {
  constexpr float kMarginStep = 0.01f;
  constexpr int kMostSteps = 30;
  const Subject subject = subjectOf(stage.creature(), stage.frame().figures[0].pose);
  const std::vector<vec3>& shown = framing == Framing::Portrait ? subject.head : subject.body;
  for (int step = 0; step < kMostSteps; ++step) {
    const float margin = kMarginStep * static_cast<float>(step);
    stage.setView({1, framing, {margin, margin * 1.2f, margin, margin * 0.8f}});
    stage.settleCamera();
    if (farthestFromTheMiddle(stage.frame().camera, shown) <= kSubjectRadius) return;
  }
}

void mintToken(Image& picture, const Colours& colours) {
  const Oklch metal = metalFor(colours);
  const float half = shareOf(picture.width, 2);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const vec2 place = (vec2(x, y) + 0.5f - half) * vec2(1, -1) / half;
      const float radius = max(length(place), 1e-6f);
      const auto beyond = [&](float edge) { return saturate((radius - edge) * half + 0.5f); };
      Rgba8& pixel = picture.at(x, y);
      const float shade = square(ramp(kInnerRadius - kShadeDepth, kInnerRadius, radius));
      if (shade > 0) pixel = over(faded({8, 5, 14, pixel.a}, 0.55f * shade), pixel);
      if (beyond(kInnerRadius) == 0) continue;
      const Rgba8 rim = rimColour(metal, place / radius, ramp(kInnerRadius, kOuterRadius, radius));
      pixel = faded(over(faded(rim, beyond(kInnerRadius)), pixel), 1 - beyond(kOuterRadius));
      if (pixel.a == 0) pixel = {};
    }
  }
}

}  // namespace hatchery

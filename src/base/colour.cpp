#include "base/colour.h"

namespace hatchery {
namespace {

bool isInGamut(vec3 colour) {
  constexpr float kSlack = 1e-4f;
  return min(colour.x, min(colour.y, colour.z)) >= -kSlack &&
         max(colour.x, max(colour.y, colour.z)) <= 1 + kSlack;
}

}  // namespace

// The matrices are Björn Ottosson's definition of Oklab.
vec3 oklabFromLinear(vec3 colour) {
  const vec3 cones{portable::cbrt(dot(colour, vec3(0.4122214708f, 0.5363325363f, 0.0514459929f))),
                   portable::cbrt(dot(colour, vec3(0.2119034982f, 0.6806995451f, 0.1073969566f))),
                   portable::cbrt(dot(colour, vec3(0.0883024619f, 0.2817188376f, 0.6299787005f)))};
  return {dot(cones, vec3(0.2104542553f, 0.7936177850f, -0.0040720468f)),
          dot(cones, vec3(1.9779984951f, -2.4285922050f, 0.4505937099f)),
          dot(cones, vec3(0.0259040371f, 0.7827717662f, -0.8086757660f))};
}

vec3 linearFromOklab(vec3 oklab) {
  const vec3 roots{dot(oklab, vec3(1, 0.3963377774f, 0.2158037573f)),
                   dot(oklab, vec3(1, -0.1055613458f, -0.0638541728f)),
                   dot(oklab, vec3(1, -0.0894841775f, -1.2914855480f))};
  const vec3 cones = roots * roots * roots;
  return {dot(cones, vec3(4.0767416621f, -3.3077115913f, 0.2309699292f)),
          dot(cones, vec3(-1.2684380046f, 2.6097574011f, -0.3413193965f)),
          dot(cones, vec3(-0.0041960863f, -0.7034186147f, 1.7076147010f))};
}

Oklch oklchFromLinear(vec3 colour) {
  const vec3 oklab = oklabFromLinear(colour);
  const float hue = degrees(portable::atan2(oklab.z, oklab.y));
  return {oklab.x, length(vec2(oklab.y, oklab.z)), hue < 0 ? hue + 360 : hue};
}

vec3 linearFromOklch(Oklch colour) {
  const float lightness = saturate(colour.lightness);
  const vec2 hue{portable::cos(radians(colour.hue)), portable::sin(radians(colour.hue))};
  const auto withChroma = [&](float chroma) {
    return linearFromOklab({lightness, hue.x * chroma, hue.y * chroma});
  };
  float fitting = max(colour.chroma, 0);
  if (!isInGamut(withChroma(fitting))) {
    constexpr int kHalvings = 12;
    float stride = fitting;
    fitting = 0;
    for (int halving = 0; halving < kHalvings; ++halving) {
      stride /= 2;
      if (isInGamut(withChroma(fitting + stride))) fitting += stride;
    }
  }
  return glm::clamp(withChroma(fitting), 0.0f, 1.0f);
}

float hueTowards(float hue, float goal, float limit) {
  const float shortWay = (fract((goal - hue) / 360 + 0.5f) - 0.5f) * 360;
  return hue + clamp(shortWay, -limit, limit);
}

Oklch shaded(Oklch colour, float change) {
  constexpr float kSunHue = 90;
  constexpr float kShadeHue = 280;
  constexpr float kDegreesPerLightness = 70;
  return {saturate(colour.lightness + change), colour.chroma,
          hueTowards(colour.hue, change > 0 ? kSunHue : kShadeHue,
                     std::abs(change) * kDegreesPerLightness)};
}

float decodeSrgb(float encoded) {
  return encoded <= 0.04045f ? encoded / 12.92f : portable::pow((encoded + 0.055f) / 1.055f, 2.4f);
}

float encodeSrgb(float linear) {
  return linear <= 0.0031308f ? linear * 12.92f : 1.055f * portable::pow(linear, 1 / 2.4f) - 0.055f;
}

vec3 linearFromSrgb8(Rgba8 pixel) {
  const auto channel = [](uint8_t byte) { return decodeSrgb(static_cast<float>(byte) / 255); };
  return {channel(pixel.r), channel(pixel.g), channel(pixel.b)};
}

Rgba8 srgb8FromLinear(vec3 colour) {
  const auto channel = [](float linear) { return byteFromUnit(encodeSrgb(linear)); };
  return {channel(colour.x), channel(colour.y), channel(colour.z), 255};
}

}  // namespace hatchery

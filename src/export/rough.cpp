#include "export/rough.h"

#include <algorithm>
#include <array>

#include "export/shades.h"

namespace hatchery {
namespace {

constexpr int kSpots = Rough::kFineness * Rough::kFineness;
constexpr float kLeastCover = 0.36f;  // under a half, so that horns and fingers stay whole
constexpr int kLeastEyeSpots = 2;
constexpr float kEdgePixels = 3.5f;  // a step in depth that gets a line

// One of the fine pixels that make up a rough one.
struct Spot {
  vec3 oklab{0};
  float weight = 0;
  DepthMap::Sample depth;
};
using Spots = std::array<Spot, kSpots>;

float likeness(const Spot& first, const Spot& second) {
  constexpr float kLikeEnough = 0.2f;
  return bump(0, kLikeEnough, length(first.oklab - second.oklab));
}

// The spot that most others are like. Light ones count for more: they are teeth, horns and claws.
const Spot& leaderOf(const Spots& spots) {
  return *std::ranges::max_element(spots, {}, [&](const Spot& spot) {
    float following = 0;
    for (const Spot& other : spots) following += likeness(spot, other) * other.weight;
    return spot.weight * following * (0.4f + spot.oklab.x);
  });
}

// An eye is mostly dark lid and pupil, but it is remembered by its iris.
const Spot& irisOf(const Spots& spots) {
  return *std::ranges::max_element(spots, {}, [](const Spot& spot) {
    return spot.depth.isEye ? spot.oklab.x + 2 * length(vec2(spot.oklab.y, spot.oklab.z)) : -1;
  });
}

Rough::Pixel pixelOf(const Spots& spots, float& closeness) {
  float cover = 0;
  int eyeSpots = 0;
  for (const Spot& spot : spots) {
    cover += spot.weight / kSpots;
    eyeSpots += spot.depth.isEye ? 1 : 0;
  }
  if (cover < kLeastCover) return {};
  const bool isEye = eyeSpots >= kLeastEyeSpots;
  const Spot& leader = !isEye              ? leaderOf(spots)
                       : eyeSpots < kSpots ? irisOf(spots)
                                           : spots[kSpots / 2];
  vec4 sum(leader.oklab * 1e-3f, 1e-3f);
  for (const Spot& spot : spots)
    sum += vec4(spot.oklab, 1) * (likeness(leader, spot) * spot.weight);
  const float atTheMiddle = spots[kSpots / 2].depth.closeness;
  closeness = atTheMiddle > 0 ? atTheMiddle : leader.depth.closeness;
  return {.oklab = vec3(sum) / sum.w, .isSolid = true, .isEye = isEye};
}

// A surface that is only steep has a neighbour as far behind as the other is in front.
void markEdges(Rough& rough, std::span<const float> closeness, float pixelSpread) {
  for (int y = 1; y < rough.height - 1; ++y) {
    for (int x = 1; x < rough.width - 1; ++x) {
      const int at = y * rough.width + x;
      const float own = closeness[at];
      if (own == 0) continue;
      for (const int way : {1, -1, rough.width, -rough.width}) {
        const float rise = closeness[at + way] - own;
        const float fall = closeness[at - way] > 0 ? max(own - closeness[at - way], 0) : 0;
        if (rise - fall > kEdgePixels * pixelSpread * own) rough.pixels[at].isBehindAnEdge = true;
      }
    }
  }
}

// A line above an eye and at its corners sets it off, as its lid would in a larger picture.
void markLids(Rough& rough) {
  for (size_t at = 1; at + rough.width < rough.pixels.size(); ++at) {
    Rough::Pixel& pixel = rough.pixels[at];
    const bool isAtACorner = rough.pixels[at - 1].isEye || rough.pixels[at + 1].isEye;
    if (isAtACorner || rough.pixels[at + rough.width].isEye) pixel.isBehindAnEdge = true;
  }
}

// Draws each colour towards the neighbours that are like it, so that they gather into patches.
void calm(Rough& rough) {
  constexpr float kLikeEnough = 0.17f;
  const std::vector<Rough::Pixel> before = rough.pixels;
  const int width = rough.width;
  for (int at = width + 1; at + width + 1 < std::ssize(before); ++at) {
    if (!before[at].isSolid || before[at].isEye) continue;
    vec4 sum(before[at].oklab, 1);
    for (const int way : {1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width}) {
      const Rough::Pixel& other = before[at + way];
      if (!other.isSolid || other.isBehindAnEdge != before[at].isBehindAnEdge) continue;
      sum += vec4(other.oklab, 1) * bump(0, kLikeEnough, length(other.oklab - before[at].oklab));
    }
    rough.pixels[at].oklab = vec3(sum) / sum.w;
  }
}

}  // namespace

Rough roughOf(const Image& fine, const DepthMap& depths) {
  constexpr int kSide = Rough::kFineness;
  Rough rough{fine.width / kSide, fine.height / kSide};
  std::vector<float> closeness;
  for (int y = 0; y < rough.height; ++y) {
    for (int x = 0; x < rough.width; ++x) {
      Spots spots;
      for (int spot = 0; spot < kSpots; ++spot) {
        const size_t at =
            static_cast<size_t>(y * kSide + spot / kSide) * fine.width + x * kSide + spot % kSide;
        const Rgba8 pixel = fine.pixels[at];
        if (pixel.a > 0) spots[spot] = {oklabOf(pixel), shareOf(pixel.a, 255), depths.samples[at]};
      }
      rough.pixels.push_back(pixelOf(spots, closeness.emplace_back()));
    }
  }
  markEdges(rough, closeness, depths.pixelSpread * kSide);
  markLids(rough);
  calm(rough);
  return rough;
}

Material smoothed(Material material) {
  constexpr uint8_t kFlat = 128;
  constexpr uint8_t kLeastRoughness = 150;
  SurfaceMaps maps = *material.maps;
  for (Rgba8& texel : maps.relief.pixels) {
    texel = {kFlat, kFlat, std::max(texel.b, kLeastRoughness), texel.a};
  }
  material.maps = std::make_shared<const SurfaceMaps>(std::move(maps));
  material.wetness /= 4;
  return material;
}

}  // namespace hatchery

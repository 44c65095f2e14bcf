#include "legibility.h"

#include <algorithm>

namespace hatchery {
namespace {

using glm::ivec2;

constexpr float kClearLightnessGap = 0.15f;
// A surface that is this share farther away lies behind the head, and is not its own neck.
constexpr float kDepthStep = 0.03f;

float lightnessAt(const Image& picture, ivec2 at) {
  return oklabFromLinear(linearFromSrgb8(picture.at(at.x, at.y))).x;
}

// The area between the top edge of the picture and the lowest string stretched under the points,
// which are in order of x.
float areaAboveHull(const std::vector<vec2>& points) {
  std::vector<vec2> hull;
  for (const vec2 point : points) {
    while (hull.size() >= 2 &&
           cross(vec3(hull.back() - hull.end()[-2], 0), vec3(point - hull.back(), 0)).z >= 0) {
      hull.pop_back();
    }
    hull.push_back(point);
  }
  float area = 0;
  for (size_t i = 1; i < hull.size(); ++i) {
    area += (hull[i].x - hull[i - 1].x) * (hull[i].y + hull[i - 1].y) / 2;
  }
  return area;
}

float hullArea(const PartMap& map) {
  std::vector<vec2> bottoms;
  std::vector<vec2> mirroredTops;
  for (int x = 0; x <= map.side; ++x) {
    int top = map.side;
    int bottom = 0;
    for (int y = 0; y < map.side; ++y) {
      const bool touches = (x > 0 && map.at(x - 1, y).part) || (x < map.side && map.at(x, y).part);
      if (!touches) continue;
      top = std::min(top, y);
      bottom = y + 1;
    }
    if (bottom == 0) continue;
    bottoms.emplace_back(x, bottom);
    mirroredTops.emplace_back(x, -top);
  }
  return areaAboveHull(bottoms) + areaAboveHull(mirroredTops);
}

// Compares pixels one step back from each side of the edge, clear of its anti-aliasing.
float clearOutlineShare(const PartMap& map, const Image& picture) {
  int edges = 0;
  int clear = 0;
  for (int y = 2; y < map.side - 2; ++y) {
    for (int x = 2; x < map.side - 2; ++x) {
      const PartPixel& here = map.at(x, y);
      if (here.part == nullptr || !here.part->inPortrait) continue;
      for (const ivec2 out : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
        const PartPixel& beyond = map.at(x + out.x, y + out.y);
        const bool isHead = beyond.part != nullptr && beyond.part->inPortrait;
        if (isHead || beyond.depth < here.depth * (1 + kDepthStep)) continue;
        const ivec2 back = ivec2(x, y) - out;
        const ivec2 inside = map.at(back.x, back.y).part != nullptr ? back : ivec2(x, y);
        const float gap =
            lightnessAt(picture, inside) - lightnessAt(picture, ivec2(x, y) + 2 * out);
        ++edges;
        if (std::abs(gap) >= kClearLightnessGap) ++clear;
      }
    }
  }
  return static_cast<float>(clear) / static_cast<float>(std::max(edges, 1));
}

}  // namespace

Legibility measureLegibility(const Creature& creature, const PartMap& map, const Image& picture) {
  std::vector<float> lightnesses;
  int eyePixels = 0;
  for (int y = 0; y < map.side; ++y) {
    for (int x = 0; x < map.side; ++x) {
      const Part* part = map.at(x, y).part;
      if (part == nullptr) continue;
      lightnesses.push_back(lightnessAt(picture, {x, y}));
      if (creature.surfaces[part->surface].material.isEye) ++eyePixels;
    }
  }
  if (lightnesses.empty()) return {};
  std::ranges::sort(lightnesses);
  const size_t hundredth = lightnesses.size() / 100;
  const auto area = static_cast<float>(lightnesses.size());
  return {
      .coverage = area / static_cast<float>(map.pixels.size()),
      .solidity = area / hullArea(map),
      .lightnessRange = lightnesses[lightnesses.size() - 1 - hundredth] - lightnesses[hundredth],
      .eyePixels = eyePixels,
      .clearOutline = clearOutlineShare(map, picture)};
}

}  // namespace hatchery

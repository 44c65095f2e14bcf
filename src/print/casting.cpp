#include "print/casting.h"

#include <optional>

#include "print/relief.h"

namespace hatchery {
namespace {

// In cells.
constexpr float kEmbossedSide = 1.9f;
constexpr float kPlainSide = 6;
constexpr float kDeepestRelief = 1.3f;

constexpr float kReliefGain = 1.7f;  // paint has shading to help it, and plastic has none

struct Corner {
  vec3 position;
  vec3 normal;
  vec2 uv;
  float embossing;  // 0-1
};

float squaredGap(const Corner& a, const Corner& b) {
  return dot(a.position - b.position, a.position - b.position);
}

// On the curve that their normals imply, so that no facets show.
Corner between(const Corner& a, const Corner& b) {
  const vec3 span = b.position - a.position;
  const vec3 bulge = b.normal * dot(span, b.normal) - a.normal * dot(span, a.normal);
  return {(a.position + b.position) / 2.0f + bulge * (min(a.embossing, b.embossing) / 8),
          normalizeOr(a.normal + b.normal, a.normal), (a.uv + b.uv) / 2.0f,
          (a.embossing + b.embossing) / 2};
}

// Halves a triangle until its pieces are small. Cracks between them are far too fine to show.
struct Embosser {
  Clay& clay;
  const Relief* relief;
  float texel;  // millimetres

  void add(const Corner& a, const Corner& b, const Corner& c) const {
    const float side = squaredGap(a, b);
    if (squaredGap(b, c) > max(side, squaredGap(c, a))) return split(b, c, a);
    if (squaredGap(c, a) > side) return split(c, a, b);
    split(a, b, c);
  }

  // The longest side is from a to b.
  void split(const Corner& a, const Corner& b, const Corner& c) const {
    const float longest = clay.cell() * (relief != nullptr ? kEmbossedSide : kPlainSide);
    if (!(squaredGap(a, b) > square(longest))) return clay.addCore(raised(a), raised(b), raised(c));
    const Corner middle = between(a, b);
    add(a, middle, c);
    add(middle, b, c);
  }

  [[nodiscard]] vec3 raised(const Corner& corner) const {
    if (relief == nullptr) return corner.position;
    const float most = kDeepestRelief * clay.cell();
    const float height = relief->heightAt(corner.uv) * texel * kReliefGain;
    return corner.position +
           corner.normal * (corner.embossing * height / std::sqrt(1 + square(height / most)));
  }
};

// The width of a texel on a triangle, the narrow way if it is stretched.
float texelOn(const std::array<Corner, 3>& corners, vec2 size) {
  const vec3 first = corners[1].position - corners[0].position;
  const vec3 second = corners[2].position - corners[0].position;
  const vec2 firstUv = (corners[1].uv - corners[0].uv) * size;
  const vec2 secondUv = (corners[2].uv - corners[0].uv) * size;
  const float area = std::abs(firstUv.x * secondUv.y - firstUv.y * secondUv.x);
  return min(length(first * secondUv.y - second * firstUv.y),
             length(second * firstUv.x - first * secondUv.x)) /
         max(area, 1e-6f);
}

}  // namespace

void cast(const Figurine& figurine, std::span<const CorePoint> core, Clay& clay) {
  std::optional<Relief> relief;
  const SurfaceMaps* maps = nullptr;  // that it was made from
  for (const Figurine::Patch& patch : figurine.patches) {
    if (!patch.material.isSheet && patch.material.maps.get() != maps) {
      relief.emplace(patch.material);
      maps = patch.material.maps.get();
    }
    for (auto index = patch.indices.begin(); index != patch.indices.end(); index += 3) {
      std::array<Corner, 3> corners;
      float embossing = 0;
      for (int corner = 0; corner < 3; ++corner) {
        const Figurine::Point& point = figurine.points[index[corner]];
        const float share = smoothstep(0.4f, 1, core[index[corner]].bulk);
        corners[corner] = {core[index[corner]].position, point.normal, point.uv, share};
        embossing += share;
      }
      const bool isEmbossed = embossing > 0 && !patch.material.isSheet;
      const Embosser embosser{clay, isEmbossed ? &*relief : nullptr,
                              isEmbossed ? texelOn(corners, relief->size()) : 0};
      embosser.add(corners[0], corners[1], corners[2]);
    }
  }
}

}  // namespace hatchery

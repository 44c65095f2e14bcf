#include "monster/mouth.h"

#include "monster/planner.h"

namespace hatchery {

MouthShape::MouthShape(Build& build, const Layout& layout, const Mouth& mouth)
    : block_(&layout.blocks[mouth.block]),
      fromMuzzle_(block_->space()),
      toMuzzle_(inverse(fromMuzzle_)),
      gape_(0.62f * mouth.gape),
      corner_(radians(mix(64.0f, 84.0f, build["mouth.snout"]))),
      underbite_(0.17f * build["mouth.underbite"]),
      smile_(build["mouth.smile"]),
      sneer_(build["body.lopsidedness"] * signedDraw(block_->variation, 0)) {}

float MouthShape::midline(float across) const {
  return 0.36f * smile_ * (across * across - 0.35f) + 0.12f * sneer_ * across;
}

float MouthShape::opening(float across) const {
  const float fullness = std::sqrt(max(1 - across * across, 0));
  return gape_ * block_->radii.y * fullness * mix(0.55f, 1.0f, fullness) *
         (1 + 0.4f * sneer_ * across);
}

vec3 MouthShape::at(float across, float up, float depth) const {
  // The lower jaw does most of the gaping.
  const float y = midline(across) + (up - 0.2f) * opening(across) / block_->radii.y;
  const float ring = std::sqrt(max(1 - 0.7f * y * y, 0.2f)) * (1 - depth);
  const float angle = across * corner_;
  const float jut = max(-up * underbite_, 0) * (1 - across * across);
  return fromMuzzle_.point({ring * portable::sin(angle), y, ring * portable::cos(angle) + jut});
}

Influence MouthShape::withJaws(vec3 point, const Influence& flesh, int upperNode,
                               int lowerNode) const {
  const vec3 local = toMuzzle_.point(point);
  const float grip = smoothstep(1.6f, 1.2f, length(local)) * smoothstep(0, 0.65f, local.z);
  if (grip <= 0) return flesh;
  const float height = local.y - midline(clamp(local.x / portable::sin(corner_), -1, 1));
  const float hold = grip * smoothstep(0.95f, 0.45f, height);  // the eyes must stay where they are
  return blend(
      flesh, blend(boundTo(lowerNode), boundTo(upperNode), smoothstep(-0.22f, 0.1f, height)), hold);
}

namespace {

constexpr Stuff kThroat{Tissue::Throat, vec2(0), 0};

vec3 upOf(const MouthShape& mouth) { return mouth.block().turn * kUp * mouth.block().size; }

void sculptMuzzle(Sculpt& sculpt, const MouthShape& mouth, Tissue cover) {
  const Block& block = mouth.block();
  const float w = block.size;
  const vec3 up = upOf(mouth);
  const Stuff skin{cover, vec2(0), 0.25f};
  sculpt.add(Ellipsoid{block.centre, block.radii, block.turn}, 0.2f * w, skin);
  for (const float side : kSides) {
    const auto on = [&](float across, float jaw, float depth, float rise) {
      return mouth.at(across * side, jaw, depth) + up * rise;
    };
    // The jawbone, the roll over the upper lip, and the cheek that a grin pushes up.
    sculpt.add(Strand{on(0.1f, -1, 0.19f, -0.2f), on(0.65f, -1, 0.16f, -0.2f),
                      on(1.3f, 0, 0.14f, -0.3f), vec3(0.24f, 0.21f, 0.17f) * w},
               0.06f * w, {cover, vec2(0.5f), 0.5f});
    sculpt.add(Strand{on(0.08f, 1, 0.16f, 0.15f), on(0.5f, 1, 0.14f, 0.16f),
                      on(0.95f, 1, 0.12f, 0.1f), vec3(0.18f, 0.19f, 0.1f) * w},
               0.06f * w, skin);
    sculpt.add(Strand{on(0.55f, 1, 0.22f, 0.3f), on(1.14f, 0, 0.04f, 0.16f),
                      on(1.2f, 0, 0.1f, -0.25f), vec3(0.1f, 0.2f, 0.08f) * w},
               0.04f * w, {cover, vec2(0.6f), 0.8f});
  }
}

void hollowOut(Sculpt& sculpt, const MouthShape& mouth) {
  constexpr int kSpans = 6;
  const Block& block = mouth.block();
  for (int span = 0; span < kSpans; ++span) {
    const float from = mix(-0.94f, 0.94f, shareOf(span, kSpans));
    const float to = mix(-0.94f, 0.94f, shareOf(span + 1, kSpans));
    sculpt.carve(Limb{mouth.at(from, 0, 0.01f), mouth.at(to, 0, 0.01f), mouth.opening(from),
                      mouth.opening(to)},
                 0, kThroat);
  }
  const vec3 radii{0.72f * block.size, mouth.opening(0) + 0.04f * block.size, 0.7f * block.radii.z};
  sculpt.carve(Ellipsoid{mouth.at(0, 0, 0.62f), radii, block.turn}, 0.08f * block.size, kThroat);
}

// The lips are drawn back a little, to bare the gums.
void sculptLips(Sculpt& sculpt, const MouthShape& mouth, float thickness, Tissue cover) {
  const float w = mouth.block().size;
  for (const float jaw : kSides) {
    const float plump = (jaw > 0 ? 0.075f : 0.095f) * thickness;
    for (const float side : kSides) {
      const auto edge = [&](float across, float depth, float beyond) {
        return mouth.at(across * side, jaw, depth) + upOf(mouth) * (jaw * beyond);
      };
      sculpt.add(Strand{edge(0, 0.07f, 0.02f), edge(0.5f, 0.08f, 0.02f), edge(0.95f, 0.1f, 0),
                        vec3(0.1f, 0.09f, 0.05f) * w},
                 0.02f * w, {Tissue::Gum});
      sculpt.add(Strand{edge(0, 0, 0.05f + plump), edge(0.55f, -0.01f, 0.07f + 1.1f * plump),
                        edge(1, 0, 0), vec3(0.95f, 1, 0.7f) * (plump * w)},
                 0.03f * w, {cover == Tissue::Bone ? cover : Tissue::Lip, vec2(0), 0.45f});
    }
  }
}

void sculptNose(Sculpt& sculpt, const MouthShape& mouth, Tissue cover) {
  const Block& block = mouth.block();
  const float w = block.size;
  for (const float side : kSides) {
    const vec3 nostril = mouth.at(0.11f * side, 1, 0.13f) + upOf(mouth) * 0.33f;
    const vec3 flare = block.turn * vec3(0.08f * side, 0.06f, -0.06f) * w;
    const vec3 opening = block.turn * vec3(0.01f * side, 0, 0.1f) * w;
    sculpt.add(Limb{nostril, nostril + flare, 0.125f * w, 0.115f * w}, 0.07f * w,
               {cover, vec2(0), 0.4f});
    sculpt.carve(Limb{nostril + opening, nostril + flare + opening, 0.065f * w, 0.05f * w},
                 0.02f * w, kThroat);
  }
}

}  // namespace

void sculptMouth(Sculpt& sculpt, Build& build, const MouthShape& mouth, Tissue cover) {
  sculptMuzzle(sculpt, mouth, cover);
  hollowOut(sculpt, mouth);
  sculptLips(sculpt, mouth, build["mouth.lips"], cover);
  sculptNose(sculpt, mouth, cover);
}

}  // namespace hatchery

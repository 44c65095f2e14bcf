#include "monster/mouth.h"

#include "monster/planner.h"

namespace hatchery {
namespace {

constexpr float kCornerAngle = radians(63);  // round the muzzle from its front

}  // namespace

MouthShape::MouthShape(Build& build, const Layout& layout, const Mouth& mouth)
    : block_(&layout.blocks[mouth.block]),
      fromMuzzle_(block_->space()),
      toMuzzle_(inverse(fromMuzzle_)),
      gape_(0.62f * mouth.gape),
      smile_(build["mouth.smile"]),
      sneer_(build["body.lopsidedness"] * signedDraw(block_->variation, 0)) {}

float MouthShape::midline(float across) const {
  return 0.36f * smile_ * (across * across - 0.35f) + 0.12f * sneer_ * across;
}

float MouthShape::opening(float across) const {
  const float fullness = std::sqrt(max(1 - across * across, 0));
  return gape_ * block_->radii.y * fullness * (0.5f + 0.5f * fullness) * (1 + 0.4f * sneer_ * across);
}

vec3 MouthShape::at(float across, float up, float depth) const {
  // The lower jaw does most of the gaping.
  const float y = midline(across) + (up - 0.2f) * opening(across) / block_->radii.y;
  const float ring = std::sqrt(max(1 - 0.7f * y * y, 0.2f)) * (1 - depth);
  const float angle = across * kCornerAngle;
  return fromMuzzle_.point({ring * portable::sin(angle), y, ring * portable::cos(angle)});
}

Influence MouthShape::withJaws(vec3 point, const Influence& flesh, int upperNode, int lowerNode) const {
  const vec3 local = toMuzzle_.point(point);
  const float grip = smoothstep(1.6f, 1.2f, length(local)) * smoothstep(0, 0.65f, local.z);
  if (grip <= 0) return flesh;
  const float height = local.y - midline(clamp(local.x / portable::sin(kCornerAngle), -1, 1));
  const float hold = grip * smoothstep(0.95f, 0.45f, height);  // the eyes must stay where they are
  return blend(flesh, blend(boundTo(lowerNode), boundTo(upperNode), smoothstep(-0.22f, 0.1f, height)), hold);
}

void sculptMouth(Sculpt& sculpt, Build& build, const MouthShape& mouth, Tissue cover) {
  const Block& block = mouth.block();
  const float w = block.size;
  const vec3 up = block.turn * kUp * w;
  const vec3 ahead = block.turn * kForward * w;
  const Stuff skin{cover, vec2(0), 0};
  const Stuff throat{Tissue::Throat, vec2(0), 0};
  sculpt.add(Ellipsoid{block.centre, block.radii, block.turn}, 0.2f * w, skin);
  const Stuff fold{cover, vec2(0.6f), 0.6f};
  sculpt.add(Strand{mouth.at(-0.8f, -1, 0.3f) - up * 0.15f, mouth.at(0, -1, 0.27f) - up * 0.2f,
                    mouth.at(0.8f, -1, 0.3f) - up * 0.15f, vec3(0.17f, 0.27f, 0.17f) * w},
             0.1f * w, skin);
  for (const float side : kSides) {
    sculpt.add(Strand{mouth.at(0.45f * side, 1, 0.2f) + up * 0.27f, mouth.at(1.12f * side, 0, 0.06f) + up * 0.14f,
                      mouth.at(1.1f * side, 0, 0.18f) - up * 0.36f, vec3(0.09f, 0.18f, 0.08f) * w},
               0.05f * w, fold);
  }

  constexpr int kSpans = 6;
  for (int span = 0; span < kSpans; ++span) {
    const float from = mix(-0.94f, 0.94f, shareOf(span, kSpans));
    const float to = mix(-0.94f, 0.94f, shareOf(span + 1, kSpans));
    sculpt.carve(Limb{mouth.at(from, 0, 0.03f), mouth.at(to, 0, 0.03f), mouth.opening(from), mouth.opening(to)}, 0, throat);
  }
  sculpt.carve(Ellipsoid{mouth.at(0, 0, 0.62f), vec3(0.72f * w, mouth.opening(0) + 0.05f * w, 0.6f * w), block.turn},
               0.08f * w, throat);

  const float lip = 0.075f * w * build["mouth.lips"];
  for (const float jaw : kSides) {
    const float plump = jaw > 0 ? lip : 1.25f * lip;
    for (const float side : kSides) {
      const auto edge = [&](float across, float depth, float beyond) {
        return mouth.at(across * side, jaw, depth) + up * (jaw * beyond / w);
      };
      sculpt.add(Strand{edge(0, 0.14f, 0), edge(0.5f, 0.14f, 0), edge(0.95f, 0.14f, 0), vec3(0.085f, 0.08f, 0.05f) * w},
                 0.02f * w, {Tissue::Gum});
      sculpt.add(Strand{edge(0, 0.01f, 0.9f * plump), edge(0.55f, 0, 1.1f * plump), edge(1, 0.01f, 0),
                        vec3(0.95f, 1, 0.7f) * plump},
                 0.02f * w, {Tissue::Lip, vec2(0), 0.6f});
    }
  }
  for (const float side : kSides) {
    const vec3 nostril = mouth.at(0.1f * side, 1, 0.1f) + up * 0.17f + up * (lip / w);
    const vec3 flare = block.turn * vec3(0.06f * side, 0.07f, -0.05f) * w;
    sculpt.add(Limb{nostril, nostril + flare, 0.1f * w, 0.09f * w}, 0.06f * w, skin);
    sculpt.carve(Limb{nostril + ahead * 0.09f, nostril + flare + ahead * 0.08f, 0.05f * w, 0.04f * w}, 0.03f * w, throat);
  }
}

}  // namespace hatchery

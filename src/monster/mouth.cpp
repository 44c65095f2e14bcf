#include "monster/mouth.h"

#include "monster/planner.h"

namespace hatchery {

MouthShape::MouthShape(Build& build, const Layout& layout, const Mouth& mouth)
    : block_(&layout.blocks[mouth.block]),
      fromMuzzle_(block_->space()),
      toMuzzle_(inverse(fromMuzzle_)),
      gape_(0.62f * mouth.gape),
      corner_(radians(mix(68.0f, 88.0f, physiqueOf(build).skull().snout))),
      taper_(physiqueOf(build).skull().taper),
      underbite_(0.2f * block_->size / block_->radii.z *
                 (physiqueOf(build).skull().underbite + build["mouth.underbite"])),
      snarl_(build["mouth.snarl"]),
      smile_(build["mouth.smile"]),
      sneer_(build["body.lopsidedness"] * signedDraw(block_->variation, 0)) {}

float MouthShape::midline(float across) const {
  return 0.3f * smile_ * (across * across - 0.6f) + 0.17f * sneer_ * across;
}

float MouthShape::opening(float across) const {
  const float fullness = std::sqrt(max(1 - across * across, 0));
  return gape_ * block_->radii.y * fullness * mix(0.55f, 1.0f, fullness) *
         (1 + 0.6f * sneer_ * across);
}

vec3 MouthShape::at(float across, float up, float depth) const {
  // The lower jaw does most of the gaping.
  const float y = midline(across) + (up - 0.2f) * opening(across) / block_->radii.y;
  const float ring = std::sqrt(max(1 - 0.45f * y * y, 0.2f)) * (1 - depth);
  const float angle = across * corner_;
  const float jut = max(-up * underbite_, 0) * (1 - across * across);
  const float ahead = ring * portable::cos(angle);
  return fromMuzzle_.point(
      {ring * portable::sin(angle) * (1 - taper_ * max(ahead, 0)), y, ahead + jut});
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

// Two jaws that reach out from a stump, and the muscles that work them.
void sculptMuzzle(Sculpt& sculpt, const MouthShape& mouth, Tissue cover) {
  const Block& block = mouth.block();
  const float w = block.size;
  const float stoutness = block.radii.y / (0.92f * w);  // broad jaws are no deeper than narrow ones
  const auto on = [&](float across, float jaw, float depth, float rise) {
    return mouth.at(across, jaw, depth) + upOf(mouth) * (rise * stoutness);
  };
  const auto strand = [&](vec3 from, vec3 through, vec3 to, vec3 radii, float blend, Stuff stuff) {
    sculpt.add(Strand{from, through, to, radii * (w * stoutness)}, blend * w, stuff);
  };
  const Stuff skin{cover, vec2(0, 0.8f), 0.3f};
  const float inset = 0.2f * w / block.radii.z;  // a depth that is the same on any length of snout
  const vec3 back = block.turn * kForward * -w;
  sculpt.add(
      Ellipsoid{block.centre + back * 0.1f, vec3(1.02f * w, block.radii.y, 0.82f * w), block.turn},
      0.2f * w, {Tissue::Muscle, vec2(0), 0.3f});
  strand(on(0, 1, 1.05f, 0.3f), on(0, 1, 0.6f, 0.24f), on(0, 1, 1.2f * inset, 0.2f),
         {0.5f, 0.33f, 0.22f}, 0.1f, skin);
  strand(on(0, -1, 1, -0.12f), on(0, -1, 0.6f, -0.16f), on(0, -1, 1.3f * inset, -0.17f),
         {0.36f, 0.25f, 0.2f}, 0.08f, {});
  for (const float jaw : kSides) {  // the palate and the floor
    const vec3 radii{1.05f * length(mouth.at(0.6f, jaw, 0.12f) - mouth.at(-0.6f, jaw, 0.12f)) / 2,
                     0.24f * w, 0.62f * block.radii.z};
    sculpt.add(Ellipsoid{on(0, jaw, 0.68f, 0.19f * jaw), radii, block.turn}, 0.06f * w,
               jaw > 0 ? skin : Stuff{});
  }
  for (const float side : kSides) {
    strand(on(side, 1, 0.42f, 0.3f), on(0.55f * side, 1, 0.38f, 0.2f),
           on(0.15f * side, 1, 1.2f * inset, 0.17f), {0.38f, 0.28f, 0.2f}, 0.07f, skin);
    strand(on(side, -1, 0.4f, -0.24f), on(0.55f * side, -1, 0.36f, -0.16f),
           on(0.15f * side, -1, 1.3f * inset, -0.15f), {0.3f, 0.22f, 0.17f}, 0.06f, skin);
    strand(on(1.05f * side, 0, 0.14f, -0.3f) + back * 0.25f, on(0.62f * side, -1, 0.12f, -0.19f),
           on(0.08f * side, -1, 0.8f * inset, -0.19f), {0.22f, 0.16f, 0.18f}, 0.05f,
           {cover, vec2(0.5f), 0.6f});
    // From the cheekbone to the lip, and round the corner of the mouth.
    strand(on(side, 1, 0.2f, 0.62f) + back * 0.1f, on(0.72f * side, 1, 0.14f, 0.34f),
           on(0.4f * side, 1, 0.07f, 0.17f), {0.12f, 0.17f, 0.06f}, 0.03f,
           {Tissue::Muscle, vec2(0.3f, 0.7f)});
    strand(on(side, 0, 0.1f, 0.5f) + back * 0.3f, on(side, 0, -0.02f, 0.08f) + back * 0.2f,
           on(side, 0, 0.08f, -0.42f) + back * 0.14f, {0.09f, 0.19f, 0.09f}, 0.03f,
           {Tissue::Muscle, vec2(0.7f)});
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
  const vec3 radii{0.72f * block.size, mouth.opening(0), 0.7f * block.radii.z};
  sculpt.carve(Ellipsoid{mouth.at(0, 0, 0.62f), radii, block.turn}, 0.08f * block.size, kThroat);
}

// A lip is only a thin edge of the face's own stuff, drawn back a little from the gums.
void sculptLips(Sculpt& sculpt, const MouthShape& mouth, Tissue cover) {
  const float w = mouth.block().size;
  for (const float jaw : kSides) {
    const float curl = jaw > 0 ? 0.1f * mouth.snarl() : 0;
    for (const float side : kSides) {
      const auto edge = [&](float across, float depth, float beyond) {
        return mouth.at(across * side, jaw, depth) + upOf(mouth) * (jaw * beyond);
      };
      sculpt.add(Strand{edge(0, 0.1f * w / mouth.block().radii.z, 0.06f), edge(0.5f, 0.1f, 0.06f),
                        edge(0.92f, 0.13f, 0.03f), vec3(0.11f, 0.11f, 0.06f) * w},
                 0.02f * w, {Tissue::Gum});
      sculpt.add(Strand{edge(0, 0.02f, 0.09f), edge(0.5f, 0.02f, 0.1f + curl), edge(1, 0.02f, 0),
                        vec3(0.065f, 0.06f, 0.03f) * w},
                 0.05f * w, {cover, vec2(0), 0.3f});
    }
  }
}

// A beast's slits, set wide on top of the snout.
void sculptNose(Sculpt& sculpt, const MouthShape& mouth, Tissue cover) {
  const Block& block = mouth.block();
  const float w = block.size;
  for (const float side : kSides) {
    const vec3 nostril = mouth.at(0, 1, 0.17f * w / block.radii.z) +
                         block.turn * vec3(0.12f * side * w, 0.31f * block.radii.y, 0);
    const vec3 flare = block.turn * vec3(0.1f * side, 0.09f, -0.13f) * w;
    const vec3 opening = block.turn * vec3(0.03f * side, 0.035f, 0.085f) * w;
    sculpt.add(Limb{nostril, nostril + flare, 0.1f * w, 0.11f * w}, 0.09f * w,
               {cover, vec2(0), 0.3f});
    sculpt.carve(Limb{nostril + opening, nostril + flare + opening, 0.04f * w, 0.055f * w},
                 0.02f * w, kThroat);
  }
}

}  // namespace

void sculptMouth(Sculpt& sculpt, const MouthShape& mouth, Tissue cover) {
  sculptMuzzle(sculpt, mouth, cover);
  hollowOut(sculpt, mouth);
  sculptLips(sculpt, mouth, cover);
  sculptNose(sculpt, mouth, cover);
}

}  // namespace hatchery

#include "monster/mouth.h"

#include "monster/planner.h"

namespace hatchery {

MouthShape::MouthShape(Build& build, const Layout& layout, const Mouth& mouth, Tissue cover)
    : block(layout.blocks[mouth.block]),
      style(styleOf(build.choice<Skull>("face.skull"))),
      smile_(style.isRound() ? 0 : build["mouth.smile"]),
      sneer_(build["mouth.snarl"] * signedDraw(block.variation, 0)) {
  const float unit = block.size / kMouthPerHead;
  const vec3 scale = vec3(1, 1, build["mouth.snout"]) * unit;
  const vec3 jut = kForward * (style.isRound() ? 1 : 1 + 0.12f * build["mouth.underbite"]);
  easel = {placed(mouth.hinge, mouth.turn, scale), unit, cover, true,
           placed(mouth.hinge, mouth.turn * turnAbout(kLeft, mouth.gape),
                  scale * (vec3(1, 1, 0) + jut))};
  toUpper_ = inverse(easel.space);
  toLower_ = inverse(easel.jaw);
}

Strand MouthShape::rim(float jaw, float side) const {
  const auto at = [&](int index, float lift) {
    const vec3 point = fromHundredths((jaw > 0 ? style.upper : style.lower)[index]);
    return (jaw > 0 ? easel.space : easel.jaw).point({point.x * side, point.y + lift, point.z});
  };
  const float curl = jaw > 0 ? 0.09f * max(side * sneer_, 0) : 0;
  return {at(0, 0.08f * smile_), at(1, curl - 0.03f * smile_), at(2, 0), vec3(easel.unit)};
}

vec3 MouthShape::bite(float jaw, vec3 point) const {
  if (!style.isRound()) return normalize(jaw > 0 ? -easel.space.y : easel.jaw.y);
  return normalize(mix(rim(1, 1).from, rim(-1, -1).from, 0.5f) - point);
}

Influence MouthShape::withJaws(vec3 point, const Influence& flesh, int upperNode,
                               int lowerNode) const {
  const vec3 upper = toUpper_.point(point);
  const float tip = fromHundredths(style.upper[2]).z + 0.5f;
  if (dot(upper, upper) > square(tip + 0.3f)) return flesh;
  const vec3 lower = toLower_.point(point);
  const float midline = style.isRound() ? fromHundredths(style.upper[0]).y : 0;
  const float height = (upper.y + lower.y) / 2 - midline;
  const vec3 own = height > 0 ? upper : lower;
  // The eyes must stay where they are, and so must a chest that the chin touches.
  const float grip = smoothstep(0.05f, 0.5f, own.z) * smoothstep(tip + 0.2f, tip, own.z) *
                     smoothstep(1.15f, 0.9f, std::abs(own.x)) * smoothstep(0.55f, 0.2f, upper.y) *
                     smoothstep(-0.95f, -0.65f, lower.y - midline);
  if (grip <= 0) return flesh;
  const float soft = style.isRound() ? 0.5f : 0.08f;
  return blend(
      flesh, blend(boundTo(lowerNode), boundTo(upperNode), smoothstep(-soft, soft, height)), grip);
}

namespace {

constexpr Stuff kThroat{Tissue::Throat, vec2(0), 0};

// Clears the space between the jaws, and lays the palate and the floor.
void hollowOut(Sculpt& sculpt, const MouthShape& mouth) {
  const float unit = mouth.easel.unit;
  const auto slab = [&](vec3 tip, vec3 aside, float depth, vec3 shift) {
    const vec3 hinge = mouth.easel.space.origin;
    return Ellipsoid{mix(hinge, tip, 0.55f) + shift,
                     {length(aside) / 2, depth, 0.42f * length(tip - hinge)},
                     facing(tip - hinge, mouth.easel.space.y)};
  };
  const vec3 top = mouth.rim(1, 0).to;
  const vec3 bottom = mouth.rim(-1, 0).to;
  sculpt.add(slab(mix(top, bottom, 0.5f), mouth.easel.space.x * 1.5f,
                  0.1f * unit + 0.3f * length(top - bottom), vec3(0)),
             0.08f * unit, kThroat);
  sculpt.carveLast();
  for (const float jaw : kSides) {
    const vec3 tip = jaw > 0 ? top : bottom;
    const vec3 aside = mouth.rim(jaw, 1).at(0.4f) - mouth.rim(jaw, -1).at(0.4f);
    const vec3 away = mouth.bite(jaw, tip) * -unit;
    sculpt.add(slab(tip, aside, 0.12f * unit, away * 0.1f), 0.04f * unit, kThroat);
    sculpt.add(slab(tip, aside * 0.95f, 0.17f * unit, away * 0.21f), 0.04f * unit,
               {jaw > 0 ? mouth.easel.cover : Tissue::Muscle, vec2(0), 0.3f});
  }
}

// The rim, moved `depth` away from the bite and given these radii.
Strand behind(const MouthShape& mouth, float jaw, float side, float depth, vec3 radii) {
  Strand strand = mouth.rim(jaw, side);
  const Strand middle = mouth.rim(jaw, 0);
  const auto move = [&](vec3& point, vec3 central) {
    point = mix(point, central, 0.6f * depth) - mouth.bite(jaw, point) * (depth * mouth.easel.unit);
  };
  move(strand.from, middle.from);
  move(strand.through, middle.through);
  move(strand.to, middle.to);
  strand.radii *= radii;
  return strand;
}

}  // namespace

// There are no lips: bare gums, on the face's own stuff above and on muscle below.
void sculptMouth(Sculpt& sculpt, const MouthShape& mouth) {
  sculptStrokes(sculpt, mouth.easel, jawRoot());
  if (!mouth.style.isRound()) {
    hollowOut(sculpt, mouth);
    for (const float side : kSides) {
      sculptStrand(sculpt, mouth.easel, behind(mouth, 1, side, 0.18f, {0.19f, 0.17f, 0.16f}),
                   Pigment::Mask);
      sculptStrand(sculpt, mouth.easel, behind(mouth, -1, side, 0.17f, {0.21f, 0.16f, 0.13f}),
                   Pigment::Meat);
    }
    sculptStrokes(sculpt, mouth.easel, jawSinews());
  }
  sculptStrokes(sculpt, mouth.easel, mouth.style.features);
  for (const float jaw : kSides) {
    for (const float side : kSides) {
      sculptStrand(sculpt, mouth.easel, behind(mouth, jaw, side, 0.05f, {0.08f, 0.09f, 0.09f}),
                   mouth.style.isRound() ? Pigment::Throat : Pigment::Gum);
    }
  }
}

}  // namespace hatchery

#include "monster/tissue.h"

namespace hatchery {
namespace {

constexpr Oklch kBlood{0.33f, 0.13f, 22};
constexpr Oklch kGum{0.44f, 0.13f, 10};

// A rounded hill between each two zeros of `noise`, with a sharp valley at each.
float corded(float noise) {
  const float share = min(2 * std::abs(noise), 1);
  return share * (2 - share);
}

Dab mixDabs(const Dab& from, const Dab& to, float share) {
  return {mix(from.colour, to.colour, share), mix(from.height, to.height, share),
          mix(from.roughness, to.roughness, share), mix(from.translucency, to.translucency, share),
          mix(from.glow, to.glow, share)};
}

Oklch between(Oklch from, Oklch to, float share) {
  return oklchFromLinear(mix(linearFromOklch(from), linearFromOklch(to), share));
}

// A dark orange would be brown, so it turns red instead.
Oklch flushed(Oklch colour) {
  const float orange = bump(55, 45, colour.hue);
  return {colour.lightness, colour.chroma + 0.05f * orange, colour.hue - 22 * orange};
}

}  // namespace

// Where a spot lies on its patch.
struct TissuePainter::Place {
  vec2 ring;    // the unit direction from the centre line
  float along;  // -1 to 1
  float width;  // the distance from that line, as a share of the patch's radius

  // From -1 to 1, once round the ring, and roughly evenly.
  [[nodiscard]] float turn() const {
    const float half = 0.5f - 0.5f * ring.x / (std::abs(ring.x) + std::abs(ring.y) + 1e-9f);
    return ring.y < 0 ? -half : half;
  }
};

Fibres::Fibres(const Patch& patch, uint32_t seed)
    : stuff(patch.stuff),
      middle((patch.line.from + patch.line.to) / 2.0f),
      along(normalizeOr(patch.line.to - middle, kUp)),
      outward(normalizeOr(reject(patch.line.bow() + perpendicular(along) * 1e-5f, along), kLeft)),
      aside(cross(along, outward)),
      bow(length(patch.line.bow())),
      radius(patch.line.radii.y),
      halfLength(max(length(patch.line.to - middle), 1e-4f)),
      luck(signedTriple(seed)) {
  along /= halfLength;
}

TissuePainter::TissuePainter(Build& build, const Shell& shell)
    : palette_(paletteOf(build)),
      grain_(build.count("flesh.grain")),
      perGrain_(1 / shell.grain),

      tendons_(mix(0.26f, 0.46f, build["flesh.tendons"])),
      veins_(build["flesh.veins"]),
      warts_(build["flesh.warts"]),

      isStitched_(build.choice<Rarity>("colour.rarity") == Rarity::Stitched),
      muscle_{{0, between(shaded(palette_.muscle, -0.3f), kBlood, 0.7f)},
              {0.2f, flushed(shaded(palette_.muscle, -0.13f))},
              {0.5f, palette_.muscle},
              {0.8f, shaded(palette_.muscle, 0.11f)},
              {1, between(shaded(palette_.muscle, 0.18f), kSinew, 0.5f)}},
      sinew_{{0, palette_.muscle},
             {0.4f, between(shaded(palette_.muscle, 0.12f), kSinew, 0.35f)},
             {1, palette_.isGlowing ? palette_.accent : kSinew}},
      hide_{{0, between(shaded(palette_.hide, -0.3f), kBlood, 0.4f)},
            {0.32f, flushed(shaded(palette_.hide, -0.15f))},
            {0.72f, palette_.hide},
            {1, between(shaded(palette_.hide, 0.08f), kSinew, 0.3f)}},
      bone_{{0, between(palette_.muscle, {0.45f, 0.08f, 50}, 0.8f)},
            {0.55f, {0.8f, 0.04f, 88}},
            {1, shaded(kSinew, 0.02f)}},
      gum_{{0, {0.1f, 0.03f, 10}},
           {0.4f, {0.26f, 0.1f, 15}},
           {1, between(kGum, palette_.muscle, 0.2f)}},
      sac_{{0, palette_.muscle},
           {0.5f, between(palette_.muscle, shaded(palette_.accent, -0.12f), 0.6f)},
           {1, between(palette_.accent, kSinew, 0.2f)}},
      bruise_(linearFromOklch(between(flushed(shaded(palette_.muscle, -0.18f)), kBlood, 0.4f))),
      crease_(linearFromOklch(shaded(kBlood, -0.07f))),
      vein_(linearFromOklch(
          {0.75f * palette_.muscle.lightness, 0.12f, hueTowards(palette_.muscle.hue, 310, 50)})),
      glow_(palette_.isGlowing ? 1 : 0) {}

// Noise of the position itself, from two slanted planes so that it streaks in no direction.
float TissuePainter::speckle(vec3 position, float scale) const {
  const vec3 p = position * (scale * perGrain_);
  return (grain_(p.x + 0.4f * p.z, p.y - 0.3f * p.z) + grain_(p.z - 0.4f * p.y, p.x + 0.5f * p.y)) /
         2;
}

// Some cells of a lattice each hold a ball.
float TissuePainter::wart(vec3 position) const {
  const vec3 scaled =
      (position + vec3(position.y, position.z, position.x) * 0.4f) * (0.42f * perGrain_);
  const vec3 cell = glm::floor(scaled);
  const vec3 luck = signedTriple(
      latticeHash(static_cast<int>(cell.x), static_cast<int>(cell.y), static_cast<int>(cell.z), 0));
  const float radius = 0.4f * saturate(warts_ * 1.6f + luck.x * 0.6f - 0.2f);
  const vec3 offset =
      scaled - cell - 0.5f - vec3(luck.y, luck.z, luck.y * luck.z) * (0.5f - radius);
  return max(square(radius) - dot(offset, offset), 0) * 6;
}

void TissuePainter::addVeins(Dab& dab, const Spot& spot, float strength) const {
  constexpr float kTwigReach = 0.26f;
  const float width = 0.034f * saturate(veins_ + 0.25f + 1.2f * spot.mottle);
  if (width <= 0 || std::abs(spot.veins.x) > kTwigReach) return;
  // Twigs grow only near trunks.
  const float twig = 1.5f * width * smoothstep(kTwigReach, 0, std::abs(spot.veins.x)) + 1e-6f;
  const float vein = max(smoothstep(width, 0, std::abs(spot.veins.x)),
                         0.7f * smoothstep(twig, 0, std::abs(spot.veins.y))) *
                     strength * ramp(0, 0.015f, width);
  dab.colour = mix(dab.colour, vein_, vein * (0.35f + 0.45f * veins_));
  dab.height += 0.1f * vein;
}

Dab TissuePainter::muscle(const Spot& spot, const Fibres& fibres, const Place& place) const {
  // Bundles run from end to end like meridians, each as narrow as a card can show.
  constexpr float kBundlesPerGrain = 2.3f;  // of radius, on half of the way round
  const float slide = place.along * fibres.halfLength * perGrain_ * 0.08f;
  const vec2 at =
      place.ring * (0.6f + fibres.radius * perGrain_ * 0.6f) + vec2(fibres.luck) * 16.0f + slide;
  const float coarse = grain_(at.x, at.y);
  const float apart = smoothstep(0.1f, 0.75f, place.width);
  const float across =
      place.turn() * std::floor(1.5f + kBundlesPerGrain * fibres.radius * perGrain_) +
      0.45f * coarse;
  const float bundle = mix(0.66f, 1 - square(2 * fract(across) - 1), apart);
  const float fine =
      spot.fineness() > 0 ? grain_(at.x * 6, at.y * 6 + 9 * slide) * spot.fineness() * apart : 0;

  const float freedom = place.along < 0 ? fibres.stuff.tendon.x : fibres.stuff.tendon.y;
  const float streaks = std::abs(place.along) + 0.06f * fine + 0.14f * (bundle - 0.66f + coarse);
  const float tendon =
      freedom < 0 ? smoothstep(0.85f, 0.25f, streaks)
                  : smoothstep(0, 0.42f, streaks - 1 + tendons_ * freedom) * min(2 * freedom, 1);
  const float tone = 0.56f * bundle + 0.2f * coarse * apart + 0.2f * fine + 0.08f * fibres.luck.z +
                     0.14f * spot.mottle + 0.06f * spot.upward;
  Dab dab{muscle_(tone),
          (0.17f * bundle + 0.03f * fine + 0.04f * spot.flush) * (1 - 0.55f * tendon),
          0.42f - 0.1f * bundle};
  // Light scatters through flesh, so that a torso in its head's shadow keeps its colour.
  dab.glow = 0.04f + (0.07f + 0.6f * glow_) * tendon;
  if (tendon > 0)
    dab.colour =
        mix(dab.colour, sinew_(tendon * (0.8f + 0.2f * bundle + 0.1f * fine)), min(3 * tendon, 1));
  addVeins(dab, spot, 0.55f * (1 - tendon));
  return dab;
}

// Rows of rounded scales that overlap.
Dab TissuePainter::hide(const Spot& spot, const Fibres& fibres, const Place& place) const {
  const float across = place.turn() * std::floor(1.9f + 1.5f * fibres.radius * perGrain_);
  const float aside = square(2 * fract(across + 0.3f * spot.flush) - 1);
  const float rows = 0.52f * place.along * fibres.halfLength * perGrain_ + 0.4f * spot.flush +
                     0.5f * std::floor(across + 0.3f * spot.flush) + 0.3f * aside;
  const float rise = fract(rows);
  const float scale =
      mix(0.7f, smoothstep(-0.25f, 0.6f, rise) * smoothstep(1, 0.86f, rise) * (1 - square(aside)),
          smoothstep(0.15f, 0.7f, place.width));
  const float lump = wart(spot.position);
  const float tone =
      0.14f + 0.52f * scale + 0.26f * spot.mottle + 0.16f * spot.upward + 0.4f * lump;
  Dab dab{hide_(tone), 0.17f * scale + 0.36f * lump, 0.66f};
  if (isStitched_) {
    const float thread =
        bump(0.5f, 0.3f, fract(dot(spot.position, vec3(0.5f, 0.6f, 0.4f)) * perGrain_));
    const float stitch = smoothstep(0.02f + 0.09f * thread, 0.07f * thread, std::abs(spot.veins.x));
    dab = mixDabs(dab, {crease_ * 0.3f, 0.1f * thread}, stitch * mix(0.4f, 1.0f, spot.fineness()));
  }
  return dab;
}

// Dry and matte, streaked along its length and stained where it cracks.
Dab TissuePainter::bone(const Spot& spot, const Fibres& fibres, const Place& place) const {
  const vec2 at = place.ring * (1 + fibres.radius * perGrain_ * 0.9f) +
                  place.along * fibres.halfLength * perGrain_ * 0.16f;
  const float streak = grain_(at.x, at.y) * saturate(1.6f * place.width);
  const float stain = speckle(spot.position, 0.8f);
  const float crack = smoothstep(0.05f, 0, std::abs(spot.veins.y + 0.1f * stain)) *
                      saturate(3 * spot.mottle + 0.4f);
  const float tone =
      0.6f + 0.3f * stain + 0.26f * streak + 0.2f * spot.mottle + 0.2f * spot.upward - 0.7f * crack;
  return {bone_(tone), 0.16f * stain + 0.14f * streak - 0.1f * crack, 0.72f, 0, 0.04f};
}

Dab TissuePainter::sac(const Spot& spot, const Place& place) const {
  const vec2 at = place.ring * 2.6f + spot.veins * 2.4f + 0.7f * place.along;
  const float fade = smoothstep(1.3f, -0.2f, place.along);
  const float vein =
      smoothstep(0.34f * fade + 1e-4f, 0, std::abs(grain_(at.x, at.y))) * min(3 * fade, 1);
  const float ripeness = smoothstep(-0.7f, 0.9f, place.along + 0.7f * speckle(spot.position, 0.6f));
  return {mix(sac_(0.2f + 0.8f * ripeness), muscle_(0.4f), 0.85f * vein),
          0.16f * vein + 0.2f * ripeness, 0.28f, 0.35f * (1 - vein),
          ripeness * (1 - vein) * (0.03f + 0.4f * glow_)};
}

Dab TissuePainter::paint(const Spot& spot, const Fibres& fibres) const {
  const vec3 offset = spot.position - fibres.middle;
  const float along = dot(offset, fibres.along);
  const vec2 off{dot(offset, fibres.outward) - fibres.bow * (1 - min(along * along, 1)),
                 dot(offset, fibres.aside)};
  const float away = length(off) + 1e-9f;
  const Place place{off / away, along, away / fibres.radius};
  const auto hoops = [&](float perGrain) {
    return corded(grain_(along * fibres.halfLength * perGrain_ * perGrain + 9 * fibres.luck.x,
                         0.5f * place.ring.x + 0.3f * place.ring.y));
  };
  switch (fibres.stuff.tissue) {
    case Tissue::Muscle:
      return muscle(spot, fibres, place);
    case Tissue::Hide:
      return hide(spot, fibres, place);
    case Tissue::Sac:
      return sac(spot, place);
    case Tissue::Bone:
      return bone(spot, fibres, place);
    case Tissue::Gut: {
      const float hoop = hoops(0.7f);
      Dab dab{mix(muscle_(0.45f + 0.45f * hoop), sinew_(0.6f), 0.25f + 0.4f * spot.mottle),
              0.13f * hoop, 0.25f};
      addVeins(dab, spot, 0.7f);
      return dab;
    }
    case Tissue::Socket:
      return {gum_(0.16f), 0, 0.8f};
    case Tissue::Pucker: {
      const vec2 at = place.ring * 5.0f + vec2(fibres.luck) * 16.0f;
      const float fold = corded(grain_(at.x, at.y + 0.4f * along));
      return {muscle_(0.06f + 0.36f * fold + 0.1f * spot.flush - 0.2f * saturate(along)),
              fibres.radius * perGrain_ * (0.03f * fold + 0.02f * spot.flush), 0.45f};
    }
    case Tissue::Gum:
      return {gum_(0.75f + 0.2f * hoops(0.8f)), 0, 0.22f};
    case Tissue::Throat:
      break;
  }
  return {gum_(0.4f + 0.2f * spot.flush), 0.2f * spot.flush, 0.5f, 0, 0.06f};
}

Dab TissuePainter::dab(const Spot& spot, const Fibres& first, const Fibres& second,
                       float lead) const {
  const float seam = lead * perGrain_ / max(0.5f, 2.5f / spot.relief);
  // A dark line parts unlike tissues.
  const bool areUnlike = first.stuff.tissue != second.stuff.tissue &&
                         std::max(first.stuff.tissue, second.stuff.tissue) < Tissue::Pucker;
  const float depth = areUnlike ? 1 : min(first.stuff.seam, second.stuff.seam);
  Dab dab = paint(spot, first);
  if (seam < 1) {
    const float nearness = square(1 - seam);
    // A dark crease hides the change from one to the other.
    if (depth < 0.55f) dab = mixDabs(dab, paint(spot, second), nearness / 2);
    dab.colour = mix(dab.colour, crease_, 0.9f * nearness * depth);
    dab.height = mix(dab.height, -0.08f, nearness * depth);
  }
  // Blood pools towards the creases and in patches, which rounds each form as a painter would.
  const float pooling =
      0.5f * depth * square(ramp(1.2f, 0, lead * perGrain_)) +
      (first.stuff.tissue == Tissue::Muscle ? 0.25f : 0.1f) * saturate(-1.3f * spot.mottle);
  if (first.stuff.tissue < Tissue::Gum)
    dab.colour =
        mix(dab.colour, bruise_, pooling * (first.stuff.tissue == Tissue::Bone ? 0.7f : 1));
  // Nothing on the body competes with the face.
  const bool isMuscle = first.stuff.tissue == Tissue::Muscle;
  dab.colour *= isMuscle ? mix(0.8f, 0.98f, spot.focus) : mix(0.66f, 1.1f, spot.focus);
  dab.height *= spot.relief;
  return dab;
}

}  // namespace hatchery

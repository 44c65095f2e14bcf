#include "geometry/field_sampler.h"

#include <algorithm>
#include <ranges>

namespace hatchery {
namespace {

constexpr float kFarAway = 1e6f;
constexpr float kTiny = 1e-12f;  // keeps the very centre of a shape from dividing by zero

Float4 along(vec3 axis, const Points4& offset) {
  return offset.x * axis.x + offset.y * axis.y + offset.z * axis.z;
}

Points4 offsetFrom(vec3 origin, const Points4& points) {
  return {points.x - origin.x, points.y - origin.y, points.z - origin.z};
}

// A comparison and a choice: WebAssembly's own minimum spends several instructions on NaNs.
Float4 least(Float4 a, Float4 b) { return xsimd::select(b < a, b, a); }
Float4 most(Float4 a, Float4 b) { return xsimd::select(a < b, b, a); }

vec3 profileOf(const HullSection& section) {
  return {section.halfWidth, (section.top + section.bottom) / 2,
          (section.top - section.bottom) / 2};
}

// Fritsch and Butland's slope, which never overshoots. The ends are level, to meet the caps.
vec3 slopeAt(std::span<const HullSection> sections, size_t index) {
  vec3 slope{0};
  if (index == 0 || index + 1 == sections.size()) return slope;
  const auto chord = [&](size_t from) {
    return (profileOf(sections[from + 1]) - profileOf(sections[from])) /
           (sections[from + 1].z - sections[from].z);
  };
  const vec3 before = chord(index - 1);
  const vec3 after = chord(index);
  for (int part = 0; part < 3; ++part) {
    const float product = before[part] * after[part];
    if (product > 0) slope[part] = 2 * product / (before[part] + after[part]);
  }
  return slope;
}

}  // namespace

FieldSampler::FieldSampler(const Field& field) {
  shapes_.reserve(field.shapes.size());
  float widestBlend = 0;
  for (const FieldShape& source : field.shapes) {
    everyShape_.push_back(static_cast<uint16_t>(shapes_.size()));
    Shape& shape = shapes_.emplace_back();
    shape.blend = source.blend;
    shape.bulge = source.blend > 0 ? 0.25f / source.blend : 0;
    shape.carves = source.carves;
    shape.bounds = std::visit([&](const auto& form) { return prepare(form, shape); }, source.form);
    widestBlend = max(widestBlend, source.blend);
    if (source.carves) continue;
    bounds_.include(shape.bounds.low);
    bounds_.include(shape.bounds.high);
  }
  // However many fillets pile up, they add less than the widest one's width.
  bounds_.low -= widestBlend;
  bounds_.high += widestBlend;
}

Box FieldSampler::prepare(const Ellipsoid& ellipsoid, Shape& shape) {
  const vec3 radii = ellipsoid.radii;
  const Affine axes = placed(vec3(0), ellipsoid.turn, radii);
  const vec3 inverse = 1.0f / radii;
  const vec3 scale = inverse * inverse;
  const float depth = min(radii.x, min(radii.y, radii.z));
  shape.form = ReadyEllipsoid{
      ellipsoid.centre, {axes.x * scale.x, axes.y * scale.y, axes.z * scale.z}, inverse, depth};
  shape.depthTrust = depth / max(radii.x, max(radii.y, radii.z));
  const vec3 squared = axes.x * axes.x + axes.y * axes.y + axes.z * axes.z;
  const vec3 reach{std::sqrt(squared.x), std::sqrt(squared.y), std::sqrt(squared.z)};
  return {ellipsoid.centre - reach, ellipsoid.centre + reach};
}

Box FieldSampler::prepare(const Limb& limb, Shape& shape) {
  const float span = length(limb.to - limb.from);
  const float gain = limb.toRadius - limb.fromRadius;
  if (std::abs(gain) >= span * 0.999f) {  // one ball holds the other
    shape.form =
        ReadyLimb{gain > 0 ? limb.to : limb.from, kUp, 0, max(limb.fromRadius, limb.toRadius)};
  } else {
    const float taper = gain / span;
    shape.form = ReadyLimb{limb.from, (limb.to - limb.from) / span,        span, limb.fromRadius,
                           taper,     taper / std::sqrt(1 - taper * taper)};
  }
  return {glm::min(limb.from - limb.fromRadius, limb.to - limb.toRadius),
          glm::max(limb.from + limb.fromRadius, limb.to + limb.toRadius)};
}

Box FieldSampler::prepare(const Strand& strand, Shape& shape) {
  const vec3 axis = normalizeOr(strand.to - strand.from, kUp);
  const vec3 bow = strand.bow();
  const vec3 outward = dot(bow, bow) > 1e-9f ? normalize(bow) : perpendicular(axis);
  const vec3 radii = strand.radii;
  const vec3 middle = (strand.from + strand.to) / 2.0f;
  shape.form = ReadyStrand{middle,
                           {axis, outward, cross(axis, outward)},
                           max(length(strand.to - middle), 1e-5f),
                           length(bow),
                           {radii.y, (radii.z - radii.x) / 2, (radii.x + radii.z) / 2 - radii.y}};
  // Far inside a sharp bend, two steps may stop short of the nearest point.
  shape.gapTrust = 1 - min(0.25f * length(bow) / max(length(strand.to - middle), 1e-5f), 0.3f);
  shape.depthTrust = 0.75f;
  const float thickest = 1.125f * max(radii.x, max(radii.y, radii.z));  // a quadratic's overshoot
  return {glm::min(strand.from, strand.to) + glm::min(bow, 0.0f) - thickest,
          glm::max(strand.from, strand.to) + glm::max(bow, 0.0f) + thickest};
}

Box FieldSampler::prepare(const Hull& hull, Shape& shape) {
  const std::span<const HullSection> sections = hull.sections;
  ReadyHull ready{{},           sections.back().z, hull.boxiness, hull.narrowing,
                  hull.backCap, hull.frontCap};
  for (size_t index = 0; index + 1 < sections.size(); ++index) {
    const float span = sections[index + 1].z - sections[index].z;
    const vec3 start = profileOf(sections[index]);
    const vec3 rise = profileOf(sections[index + 1]) - start;
    const vec3 leaving = slopeAt(sections, index) * span;
    const vec3 arriving = slopeAt(sections, index + 1) * span;
    ready.spans.push_back({sections[index].z,
                           1 / span,
                           {start, leaving, 3.0f * rise - 2.0f * leaving - arriving,
                            leaving + arriving - 2.0f * rise}});
  }
  shape.form = std::move(ready);
  shape.depthTrust = 0.3f;
  Box box;
  for (const HullSection& section : sections) {
    const float width = section.halfWidth * max(1, 1 - hull.narrowing);
    box.include({-width, section.bottom, section.z - hull.backCap});
    box.include({width, section.top, section.z + hull.frontCap});
  }
  return box;
}

// One Newton step towards the surface: exact for a ball, and close near any ellipsoid.
inline Float4 FieldSampler::measure(const ReadyEllipsoid& ellipsoid, const Points4& points) {
  const Points4 offset = offsetFrom(ellipsoid.centre, points);
  Float4 level(0.0f);
  Float4 slope(0.0f);
  for (int axis = 0; axis < 3; ++axis) {
    const Float4 share = along(ellipsoid.axes[axis], offset);
    const Float4 squared = share * share + kTiny;
    level += squared;
    slope += squared * square(ellipsoid.inverseRadii[axis]);
  }
  return most((level - xsimd::sqrt(level)) / xsimd::sqrt(slope), Float4(-ellipsoid.depth));
}

// The distance to the nearest of all the balls between the two ends.
inline Float4 FieldSampler::measure(const ReadyLimb& limb, const Points4& points) {
  const Points4 offset = offsetFrom(limb.from, points);
  const Float4 ahead = along(limb.axis, offset);
  const Points4 aside{offset.x - ahead * limb.axis.x, offset.y - ahead * limb.axis.y,
                      offset.z - ahead * limb.axis.z};
  const Float4 asideSquared = aside.x * aside.x + aside.y * aside.y + aside.z * aside.z;
  const Float4 ball =
      least(most(ahead + xsimd::sqrt(asideSquared) * limb.lean, Float4(0.0f)), Float4(limb.length));
  return xsimd::sqrt(asideSquared + (ahead - ball) * (ahead - ball)) -
         (ball * limb.taper + limb.fromRadius);
}

// Two Newton steps find the nearest point of the centre line.
inline Float4 FieldSampler::measure(const ReadyStrand& strand, const Points4& points) {
  const Points4 offset = offsetFrom(strand.middle, points);
  const Float4 ahead = along(strand.axes[0], offset);
  const Float4 above = along(strand.axes[1], offset) - strand.bow;
  const Float4 aside = along(strand.axes[2], offset);
  const auto onStrand = [](Float4 place) {
    return least(most(place, Float4(-1.0f)), Float4(1.0f));
  };
  Float4 place = onStrand(ahead * (1 / strand.halfLength));
  for (int step = 0; step < 2; ++step) {
    const Float4 fall = place * (2 * strand.bow);
    const Float4 height = above + place * place * strand.bow;
    const Float4 pull = (ahead - place * strand.halfLength) * strand.halfLength - height * fall;
    const Float4 stiffness =
        fall * fall + square(strand.halfLength) + most(height, Float4(0.0f)) * (2 * strand.bow);
    place = onStrand(place + pull / stiffness);
  }
  const Float4 x = ahead - place * strand.halfLength;
  const Float4 y = above + place * place * strand.bow;
  return xsimd::sqrt(x * x + y * y + aside * aside) -
         ((place * strand.radius.z + strand.radius.y) * place + strand.radius.x);
}

// Like the ellipsoid, with radii and a centre that change along Z.
Float4 FieldSampler::measure(const ReadyHull& hull, const Points4& points) {
  const Float4 z = least(most(points.z, Float4(hull.spans.front().z)), Float4(hull.frontZ));
  std::array<Float4, 3> profile{};
  std::array<Float4, 3> slope{};
  Float4::batch_bool_type pending(true);
  for (auto span = hull.spans.rbegin(); span != hull.spans.rend() && xsimd::any(pending); ++span) {
    const auto within = pending && z >= Float4(span->z);
    if (!xsimd::any(within)) continue;
    pending = pending && !within;
    const Float4 t = (z - span->z) * span->inverseLength;
    for (int part = 0; part < 3; ++part) {
      const auto& [a, b, c, d] = span->cubic;
      const Float4 value = ((t * d[part] + c[part]) * t + b[part]) * t + a[part];
      const Float4 rate = (t * (3 * d[part]) + 2 * c[part]) * t + b[part];
      profile[part] = xsimd::select(within, value, profile[part]);
      slope[part] = xsimd::select(within, rate * span->inverseLength, slope[part]);
    }
  }
  const Float4 perHeight = 1.0f / profile[2];
  const Float4 y = (points.y - profile[1]) * perHeight;
  const Float4 rise = least(most(y * 0.5f + 0.5f, Float4(0.0f)), Float4(1.0f));
  const Float4 perWidth = 1.0f / (profile[0] * (1.0f - rise * rise * hull.narrowing));
  const Float4 perCap =
      xsimd::select(points.z < z, Float4(1 / hull.backCap), Float4(1 / hull.frontCap));
  const Float4 xx = points.x * points.x * perWidth * perWidth + kTiny;
  const Float4 yy = y * y + kTiny;
  const Float4 zz = (points.z - z) * (points.z - z) * perCap * perCap;

  const Float4 round = xx + yy;
  const Float4 level = round + (xsimd::sqrt(xx * xx + yy * yy) - round) * hull.boxiness + zz;
  const Float4 drift = xx * slope[0] * perWidth + (yy * slope[2] + y * slope[1]) * perHeight;
  const Float4 steepness = xx * perWidth * perWidth + yy * perHeight * perHeight +
                           zz * perCap * perCap + drift * drift / most(level, Float4(1.0f));
  return (xsimd::sqrt(level) - 1.0f) * xsimd::sqrt((round + zz) / steepness);
}

inline Float4 FieldSampler::measure(const Shape& shape, const Points4& points) {
  if (const auto* strand = std::get_if<ReadyStrand>(&shape.form)) return measure(*strand, points);
  if (const auto* limb = std::get_if<ReadyLimb>(&shape.form)) return measure(*limb, points);
  if (const auto* hull = std::get_if<ReadyHull>(&shape.form)) return measure(*hull, points);
  return measure(*std::get_if<ReadyEllipsoid>(&shape.form), points);
}

// The quadratic smooth minimum; carving is the same on the field turned inside out.
inline Float4 FieldSampler::merge(Float4 before, Float4 own, const Shape& shape) {
  const Float4 base = shape.carves ? -before : before;
  const Float4 overlap = most(shape.blend - xsimd::abs(base - own), Float4(0.0f));
  const Float4 merged = least(base, own) - overlap * overlap * shape.bulge;
  return shape.carves ? -merged : merged;
}

Float4 FieldSampler::distances(const Points4& points, ShapeList shapes) const {
  Float4 merged(kFarAway);
  for (const uint16_t index : shapes) {
    merged = merge(merged, measure(shapes_[index], points), shapes_[index]);
  }
  return merged;
}

Float4 FieldSampler::shapeDistances(const Points4& points, int shape) const {
  return measure(shapes_[shape], points);
}

float FieldSampler::distance(vec3 point) const {
  return distances({point.x, point.y, point.z}, everyShape_).first();
}

// The four lanes are the corners of a tetrahedron.
FieldSample FieldSampler::sample(vec3 point, float spacing, ShapeList shapes) const {
  const float half = spacing / 2;
  std::array<float, 4> corners;
  distances({Float4(1, -1, -1, 1) * half + point.x, Float4(-1, -1, 1, 1) * half + point.y,
             Float4(-1, 1, -1, 1) * half + point.z},
            shapes)
      .store_unaligned(corners.data());
  const auto [a, b, c, d] = corners;
  return {(a + b + c + d) / 4, vec3(a - b - c + d, c + d - a - b, b + d - a - c) / (4 * half)};
}

vec3 FieldSampler::normal(vec3 point) const {
  constexpr float kSpacingShare = 3e-4f;
  const float spacing = length(bounds_.size()) * kSpacingShare;
  return normalizeOr(sample(point, spacing, everyShape_).gradient, kUp);
}

vec3 FieldSampler::exit(vec3 inside, vec3 direction) const {
  constexpr int kMostSteps = 256;
  constexpr int kHalvings = 12;
  const float leastStep = length(bounds_.size()) / kMostSteps;
  float within = 0;
  float beyond = 0;
  for (int step = 0; step < kMostSteps; ++step) {
    const float here = distance(inside + direction * beyond);
    if (here >= 0) break;
    within = beyond;
    beyond += max(-here / 2, leastStep);
  }
  for (int halving = 0; halving < kHalvings; ++halving) {
    const float middle = (within + beyond) / 2;
    (distance(inside + direction * middle) < 0 ? within : beyond) = middle;
  }
  return inside + direction * ((within + beyond) / 2);
}

float FieldSampler::narrow(vec3 centre, float radius, ShapeList shapes,
                           std::vector<uint16_t>& kept) {
  // A shape can reach the surface through a later shape's fillet, so the later ones go first.
  kept.clear();
  gaps_.clear();
  float widest = 0;
  for (const uint16_t index : std::views::reverse(shapes)) {
    const Shape& shape = shapes_[index];
    const float estimate = measure(shape, {centre.x, centre.y, centre.z}).first();
    const float gap = estimate * (estimate < 0 ? shape.depthTrust : shape.gapTrust);
    if (gap > radius + max(shape.blend, widest)) continue;
    if (gap < radius + shape.blend / 2) widest = max(widest, shape.blend);
    gaps_.push_back(gap);
    kept.push_back(index);
  }
  Float4 merged(kFarAway);
  for (size_t place = kept.size(); place-- > 0;)
    merged = merge(merged, gaps_[place], shapes_[kept[place]]);
  std::ranges::reverse(kept);
  return merged.first();
}

float Field::distance(vec3 point) const { return FieldSampler(*this).distance(point); }

vec3 Field::normal(vec3 point) const { return FieldSampler(*this).normal(point); }

vec3 Field::exit(vec3 inside, vec3 direction) const {
  return FieldSampler(*this).exit(inside, direction);
}

}  // namespace hatchery

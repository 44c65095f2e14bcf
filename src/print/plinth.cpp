#include "print/plinth.h"

#include "base/noise.h"
#include "base/vector.h"
#include "print/neighbours.h"

namespace hatchery {
namespace {

// As shares of the figurine's diagonal.
constexpr float kHeight = 0.02f;
constexpr float kLeastRadius = 0.13f;
constexpr float kMargin = 0.03f;
constexpr float kTouching = 0.008f;
constexpr float kHover = 0.009f;  // the most that a flyer is held above the plinth
constexpr float kStone = 0.06f;

constexpr float kLeastHeight = 3;  // millimetres

struct Mass {
  vec3 centre{0};
  float volume = 0;
};

// Where solids overlap they count twice, which moves it little.
Mass massOf(const Figurine& figurine) {
  const vec3 origin = figurine.bounds().centre();
  Mass mass;
  for (const Figurine::Patch& patch : figurine.patches) {
    if (patch.material.isSheet) continue;
    for (auto index = patch.indices.begin(); index != patch.indices.end(); index += 3) {
      const auto at = [&](int corner) { return figurine.points[index[corner]].position - origin; };
      const float volume = dot(at(0), cross(at(1), at(2))) / 6;
      mass.centre += (at(0) + at(1) + at(2)) * (volume / 4);
      mass.volume += volume;
    }
  }
  mass.volume = max(mass.volume, 1);
  const Box bounds = figurine.bounds();
  return {glm::clamp(origin + mass.centre / mass.volume, bounds.low, bounds.high), mass.volume};
}

// Whether enough of it touches the ground, near enough under its weight.
bool holdsUp(std::span<const vec3> footing, const Mass& mass) {
  Box box;
  for (const vec3 point : footing) box.include(point);
  const float bulk = portable::cbrt(mass.volume);
  return !footing.empty() && min(box.size().x, box.size().z) > 0.2f * bulk &&
         length(level(mass.centre - glm::clamp(mass.centre, box.low, box.high))) < 0.5f * bulk;
}

// The ellipse round some points that has the proportions of their box, when that is turned so.
Oval ovalAround(std::span<const vec3> points, quat turn) {
  Box box;
  for (const vec3 point : points) box.include(reversed(turn) * level(point));
  vec3 radii = box.size() / 2.0f + kUp;
  // One that is nearly round looks better quite round.
  const float longer = max(radii.x, radii.z);
  if (min(radii.x, radii.z) > 0.8f * longer) radii = {longer, 1, longer};
  float farthest = 0;
  for (const vec3 point : points)
    farthest = max(farthest, length((reversed(turn) * level(point) - box.centre()) / radii));
  return {turn * box.centre(), turn, radii * farthest};
}

// It is turned only if that makes it much smaller.
Oval tightestOval(std::span<const vec3> points) {
  constexpr int kTurns = 12;
  const auto areaOf = [](const Oval& oval) { return oval.radii.x * oval.radii.z; };
  Oval best = ovalAround(points, kNoTurn);
  float least = 0.9f * areaOf(best);
  for (int turn = 1; turn < kTurns; ++turn) {
    const Oval oval = ovalAround(points, turnAbout(kUp, kPi / 2 * shareOf(turn, kTurns)));
    if (areaOf(oval) >= least) continue;
    least = areaOf(oval);
    best = oval;
  }
  return best;
}

struct Flagstone {
  float edge = 0;  // how far the nearest joint is, in stones
  float luck = 0;  // -1 to 1
};

Flagstone flagstoneAt(vec2 place, uint32_t variation) {
  const glm::ivec2 home(glm::floor(place));
  std::array<vec3, 9> sites;
  size_t nearest = 0;
  for (size_t index = 0; index < sites.size(); ++index) {
    const glm::ivec2 cell = home + glm::ivec2(index % 3, index / 3) - 1;
    const vec3 luck = signedTriple(latticeHash(cell.x, cell.y, 0, variation));
    sites[index] = {vec2(cell) + 0.5f + 0.36f * vec2(luck) - place, luck.z};
    if (length(vec2(sites[index])) < length(vec2(sites[nearest]))) nearest = index;
  }
  Flagstone stone{1, sites[nearest].z};
  const vec2 own(sites[nearest]);
  for (size_t index = 0; index < sites.size(); ++index) {
    const vec2 other(sites[index]);
    if (index != nearest)
      stone.edge = min(stone.edge, dot(own + other, normalize(other - own)) / 2);
  }
  return stone;
}

// Where two solids overlap, with the edge between them rounded by `radius`.
float roundedOverlap(float a, float b, float radius) {
  return length(glm::max(vec2(a, b) + radius, 0.0f)) + min(max(a, b) + radius, 0) - radius;
}

}  // namespace

Plinth::Plinth(Figurine& figurine, float cell, uint32_t variation)
    : variation_(variation),
      size_(length(figurine.bounds().size())),
      cell_(cell),
      height_(max(kHeight * size_, kLeastHeight)) {
  const float lowest = figurine.bounds().low.y;
  const bool isAloft = lowest > kTouching * size_;
  // Feet sink into the stone, which gives them a hold.
  const float clearance = isAloft ? min(lowest, kHover * size_) : min(lowest, 0) - cell;
  figurine.place(1, kUp * (height_ + max(clearance, -height_ / 2) - lowest));

  const Mass mass = massOf(figurine);
  std::vector<vec3> footing;
  for (const Figurine::Point& point : figurine.points) {
    if (point.position.y < height_ + kTouching * size_) footing.push_back(point.position);
  }
  if (!holdsUp(footing, mass)) {
    raiseSpire(figurine, mass.centre, mass.volume);
    for (const vec3 way : {kLeft, kForward, -kLeft, -kForward})
      footing.push_back(spire_->tip + way * spire_->footRadius);
  }
  // It must not topple when the table is knocked.
  const float steadying = max(kLeastRadius * size_ - kMargin * size_, 0.4f * mass.centre.y);
  for (const vec3 way : {kLeft, kForward, -kLeft, -kForward})
    footing.push_back(mass.centre + way * steadying);
  oval_ = tightestOval(footing);
  oval_.radii += kMargin * size_;
}

// It meets the underside of the largest shell where that is sturdy, low, and near the centre of
// mass.
void Plinth::raiseSpire(const Figurine& figurine, vec3 centre, float volume) {
  std::vector<Box> shells(figurine.points.size());
  uint32_t body = 0;
  for (const Figurine::Point& point : figurine.points) {
    if (point.role == Figurine::Role::Sheet) continue;
    shells[point.shell].include(point.position);
    if (length(shells[point.shell].size()) > length(shells[body].size())) body = point.shell;
  }
  const float bulk = portable::cbrt(volume);
  const float sturdy = 0.1f * bulk;
  const Neighbours neighbours(figurine, sturdy);
  const Figurine::Point* best = figurine.points.data();
  float least = 1e30f;
  for (const Figurine::Point& point : figurine.points) {
    float cost = 0.6f * length(level(point.position - centre)) + point.position.y +
                 0.1f * size_ * point.normal.y;
    if (point.shell != body || cost >= least) continue;
    cost += 3 * size_ * (1 - neighbours.depthAt(point) / sturdy);
    if (cost >= least) continue;
    least = cost;
    best = &point;
  }
  // A tall one is slim, so as not to spoil the outline.
  const float stoutness = mix(0.09f, 0.058f, ramp(0, 0.8f * bulk, best->position.y - height_));
  const float radius = max(stoutness * bulk, 3.5f * cell_);
  spire_ = {best->position - best->normal * radius + kUp * (0.5f * radius), radius, 2.3f * radius};
}

Box Plinth::bounds() const {
  const Affine axes = placed(vec3(0), oval_.turn, oval_.radii);
  const vec3 reach = level(glm::sqrt(axes.x * axes.x + axes.z * axes.z));
  return {oval_.centre - reach, oval_.centre + reach + kUp * (1.2f * height_)};
}

// Near enough the distance to the ellipse, where that is small.
float Plinth::rimDistance(vec3 place) const {
  const vec3 radii = oval_.radii;
  const vec3 scaled = reversed(oval_.turn) * level(place - oval_.centre) / radii;
  const float out = length(scaled);
  return out < 0.1f ? -0.9f * min(radii.x, radii.z) : out * (out - 1) / length(scaled / radii);
}

// A plain, bevelled rim round flagstones of slightly different heights.
float Plinth::heightAt(vec3 place) const {
  const float in = -rimDistance(place);
  const float bevel = 0.45f * height_;
  const float rim = bevel + 0.45f * height_;
  if (in < rim) return height_ - max(bevel - in, 0);
  const float stoneSize = kStone * size_;
  const vec2 wander(noise(place * (1.5f / stoneSize), variation_),
                    noise(place * (1.5f / stoneSize), variation_ + 1));
  const Flagstone stone =
      flagstoneAt(vec2(place.x, place.z) / stoneSize + 0.08f * wander, variation_);
  const float fromJoint = min(stone.edge * stoneSize, std::abs(in - rim - 2.5f * cell_));
  const float top = in < rim + 2.5f * cell_ ? 0 : 0.09f * height_ * (1 + stone.luck);
  return height_ + mix(-1.5f * cell_, top, smoothstep(0, 2.5f * cell_, fromJoint));
}

void Plinth::cast(Clay& clay) const {
  clay.addSolid(bounds(), [&](vec3 place) {
    return [rim = rimDistance(place), top = heightAt(place), edge = 1.5f * cell_](float y) {
      return max(roundedOverlap(rim, y - top, edge), -y);
    };
  });
  if (spire_) castSpire(clay);
}

// A weathered needle of rock that flares at its foot.
void Plinth::castSpire(Clay& clay) const {
  const Spire& spire = *spire_;
  const vec3 reach = level(vec3(1.5f * spire.footRadius));
  const Box bounds{level(spire.tip) - reach + kUp * (0.7f * height_), spire.tip + reach};
  clay.addSolid(bounds, [&](vec3 place) {
    return [&, out = level(place - spire.tip)](float y) {
      const float down = ramp(spire.tip.y, height_, y);
      const float foot = ramp(height_ + 1.6f * spire.footRadius, height_, y) * down;
      const float radius =
          mix(spire.tipRadius, spire.footRadius, 0.1f * down + 0.9f * square(foot));
      if (length(out) > 1.4f * radius + 2 * cell_) return radius;
      const vec3 way = normalizeOr(out, kLeft);
      const float ridges =
          std::abs(noise(way * 1.4f + kUp * (0.12f * y / spire.tipRadius), variation_));
      const float ledges = noise(way * 0.7f + kUp * (0.7f * y / spire.tipRadius), variation_ + 1);
      const float side = length(out) - radius * (1.1f + down * (0.16f * ledges - 0.5f * ridges));
      return roundedOverlap(0.85f * side, y - spire.tip.y, 0.7f * spire.tipRadius);
    };
  });
}

}  // namespace hatchery

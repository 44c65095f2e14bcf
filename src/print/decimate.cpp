// Collapses edges onto one of their ends, by Garland and Heckbert's quadrics.
#include "print/decimate.h"

#include <algorithm>

#include "geometry/incidence.h"

namespace hatchery {
namespace {

using Triangle = std::array<uint32_t, 3>;

constexpr uint32_t kGone = UINT32_MAX;
constexpr int kMostPasses = 9;
constexpr float kLeastAgreement = 0.75f;  // the cosine of the most that a triangle may tip
constexpr float kLeastPlumpness = 0.06f;  // twice its area, over the square of its sides

// The squares of the distances to some planes, summed by area, of a point measured from a vertex.
struct Quadric {
  vec3 squares{0};
  vec3 products{0};  // xy, yz and zx
  vec3 linear{0};
  float constant = 0;
  float area = 0;

  [[nodiscard]] vec3 times(vec3 p) const {
    return squares * p + products * vec3(p.y, p.z, p.x) +
           vec3(products.z * p.z, products.x * p.x, products.y * p.y);
  }
  [[nodiscard]] float at(vec3 p) const { return dot(times(p) + 2.0f * linear, p) + constant; }

  // `offset` leads from the other's vertex to this one's.
  void add(const Quadric& other, vec3 offset) {
    squares += other.squares;
    products += other.products;
    linear += other.linear + other.times(offset);
    constant += other.at(offset);
    area += other.area;
  }
};

class Decimator {
 public:
  Decimator(Solid& solid, float tolerance)
      : points_(solid.points),
        triangles_(solid.triangles),
        tolerance_(tolerance),
        quadrics_(points_.size()),
        states_(points_.size(), State::Open) {
    for (const Triangle& triangle : triangles_) {
      const vec3 across = areaOf(triangle);
      const vec3 normal = normalizeOr(across, kUp);
      const Quadric plane{.squares = across * normal,
                          .products = across * vec3(normal.y, normal.z, normal.x),
                          .area = length(across)};
      for (const uint32_t corner : triangle) quadrics_[corner].add(plane, vec3(0));
    }
  }

  void pass() {
    const Incidence fans(points_.size(), triangles_);
    for (uint32_t point = 0; point < points_.size(); ++point) {
      if (states_[point] == State::Open) tryToRemove(point, fans);
    }
    std::ranges::replace(states_, State::Grown, State::Open);
    std::erase_if(triangles_, [](const Triangle& triangle) { return triangle[0] == kGone; });
  }

 private:
  enum class State : uint8_t {
    Open,
    Grown,    // in this pass, so its fan is out of date
    Settled,  // removed, or every edge from it costs too much
  };

  [[nodiscard]] vec3 areaOf(const Triangle& t) const {
    return cross(points_[t[1]] - points_[t[0]], points_[t[2]] - points_[t[0]]);
  }

  // Each neighbour follows the point in exactly one triangle.
  void findRing(uint32_t point, const Incidence& fans, std::vector<uint32_t>& ring) const {
    ring.clear();
    for (const int index : fans.at(point)) {
      const Triangle& t = triangles_[index];
      if (t[0] != kGone) ring.push_back(t[0] == point ? t[1] : (t[1] == point ? t[2] : t[0]));
    }
  }

  void tryToRemove(uint32_t point, const Incidence& fans) {
    findRing(point, fans, ring_);
    const Quadric& quadric = quadrics_[point];
    const float most = square(tolerance_) * quadric.area;
    bool isAnyCheap = false;
    uint32_t best = kGone;
    float least = 1e30f;
    for (const uint32_t other : ring_) {
      const vec3 edge = points_[other] - points_[point];
      const float error = quadric.at(edge);
      if (error > most) continue;
      isAnyCheap = true;
      // Short edges go first where all are flat, which keeps the triangles plump.
      const float cost = (error + most) * dot(edge, edge);
      if (cost >= least || states_[other] == State::Grown || !isSafe(point, other, fans)) continue;
      least = cost;
      best = other;
    }
    if (!isAnyCheap) states_[point] = State::Settled;
    if (best != kGone) collapse(point, best, fans);
  }

  bool isSafe(uint32_t point, uint32_t onto, const Incidence& fans) {
    for (const int index : fans.at(point)) {
      Triangle t = triangles_[index];
      if (t[0] == kGone || std::ranges::count(t, onto) > 0) continue;
      const vec3 before = areaOf(t);
      std::ranges::replace(t, point, onto);
      const vec3 after = areaOf(t);
      const float area = length(after);
      float sides = 0;
      for (size_t side = 0; side < 3; ++side) {
        const vec3 span = points_[t[side]] - points_[t[(side + 1) % 3]];
        sides += dot(span, span);
      }
      if (dot(before, after) <= kLeastAgreement * length(before) * area ||
          area < kLeastPlumpness * sides) {
        return false;
      }
    }
    // With a third neighbour in common, the surface would be pinched together.
    findRing(onto, fans, otherRing_);
    const auto isShared = [&](uint32_t other) { return std::ranges::count(ring_, other) > 0; };
    return std::ranges::count_if(otherRing_, isShared) == 2;
  }

  void collapse(uint32_t point, uint32_t onto, const Incidence& fans) {
    for (const int index : fans.at(point)) {
      Triangle& t = triangles_[index];
      if (std::ranges::count(t, onto) > 0) t[0] = kGone;
      std::ranges::replace(t, point, onto);
    }
    quadrics_[onto].add(quadrics_[point], points_[onto] - points_[point]);
    states_[point] = State::Settled;
    states_[onto] = State::Grown;
  }

  const std::vector<vec3>& points_;
  std::vector<Triangle>& triangles_;
  float tolerance_;
  std::vector<Quadric> quadrics_;
  std::vector<State> states_;
  std::vector<uint32_t> ring_;
  std::vector<uint32_t> otherRing_;
};

}  // namespace

Solid decimated(Mesh mesh, float tolerance) {
  Solid solid;
  for (const Vertex& vertex : mesh.vertices) solid.points.push_back(vertex.position);
  for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3)
    solid.triangles.push_back({corner[0], corner[1], corner[2]});
  mesh = {};
  Decimator decimator(solid, tolerance);
  for (int pass = 0; pass < kMostPasses; ++pass) decimator.pass();
  return solid;
}

}  // namespace hatchery

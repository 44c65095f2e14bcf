#pragma once
#include <array>
#include <span>
#include <vector>

#include "base/simd.h"
#include "geometry/field.h"

namespace hatchery {

// Four points, one in each lane.
struct Points4 {
  Float4 x;
  Float4 y;
  Float4 z;
};

struct FieldSample {
  float distance = 0;
  vec3 gradient{0};
};

// Indices of a field's shapes, in rising order.
using ShapeList = std::span<const uint16_t>;

// A copy of a field, prepared for sampling at many points.
class FieldSampler {
 public:
  explicit FieldSampler(const Field& field);

  [[nodiscard]] ShapeList everyShape() const { return everyShape_; }
  // Holds the whole surface.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  [[nodiscard]] const Box& shapeBounds(int shape) const { return shapes_[shape].bounds; }

  [[nodiscard]] Float4 distances(const Points4& points, ShapeList shapes) const;
  [[nodiscard]] Float4 shapeDistances(const Points4& points, int shape) const;
  [[nodiscard]] float distance(vec3 point) const;
  // From differences over `spacing`, so features smaller than that are averaged.
  [[nodiscard]] FieldSample sample(vec3 point, float spacing, ShapeList shapes) const;
  [[nodiscard]] vec3 normal(vec3 point) const;
  // Where a ray that starts inside first leaves. `direction` is a unit vector.
  [[nodiscard]] vec3 exit(vec3 inside, vec3 direction) const;

  // Puts in `kept` those of `shapes` that can move the surface within the ball. Gives a cautious
  // distance at its centre: beyond `radius` either way, the ball holds no surface.
  float narrow(vec3 centre, float radius, ShapeList shapes, std::vector<uint16_t>& kept);

 private:
  struct ReadyEllipsoid {
    vec3 centre;
    std::array<vec3, 3> axes;  // each divided by its radius
    vec3 inverseRadii;
    float depth;
  };
  struct ReadyLimb {
    vec3 from;
    vec3 axis;
    float length;
    float fromRadius;
    float taper;  // radius gained along each unit of length
    float lean;   // how far along the axis the nearest ball lies, for each unit off it
  };
  struct ReadyStrand {
    vec3 middle;
    std::array<vec3, 3> axes;  // along it, towards its bow, and across
    float halfLength;
    float bow;
    vec3 radius;  // a quadratic, in a place that runs from -1 to 1
  };
  struct HullSpan {
    float z;
    float inverseLength;
    std::array<vec3, 4> cubic;  // of half width, middle height and half height
  };
  struct ReadyHull {
    std::vector<HullSpan> spans;
    float frontZ, boxiness, narrowing, backCap, frontCap;
  };
  struct Shape {
    std::variant<ReadyEllipsoid, ReadyLimb, ReadyStrand, ReadyHull> form;
    Box bounds;
    float blend = 0;
    float bulge = 0;       // 1 / (4 blend)
    float depthTrust = 1;  // the true depth is at least this share of the estimate
    float gapTrust = 1;    // likewise for the distance from outside
    bool carves = false;
  };

  static Box prepare(const Ellipsoid& ellipsoid, Shape& shape);
  static Box prepare(const Limb& limb, Shape& shape);
  static Box prepare(const Strand& strand, Shape& shape);
  static Box prepare(const Hull& hull, Shape& shape);
  static Float4 measure(const ReadyEllipsoid& ellipsoid, const Points4& points);
  static Float4 measure(const ReadyLimb& limb, const Points4& points);
  static Float4 measure(const ReadyStrand& strand, const Points4& points);
  static Float4 measure(const ReadyHull& hull, const Points4& points);
  static Float4 measure(const Shape& shape, const Points4& points);
  static Float4 merge(Float4 before, Float4 own, const Shape& shape);

  std::vector<Shape> shapes_;
  std::vector<uint16_t> everyShape_;
  Box bounds_;
  std::vector<float> gaps_;  // scratch for narrow()
};

}  // namespace hatchery

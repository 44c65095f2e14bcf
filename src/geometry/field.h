#pragma once
#include <variant>
#include <vector>

#include "base/task.h"
#include "geometry/mesh.h"

namespace hatchery {

struct Ellipsoid {
  vec3 centre{0};
  vec3 radii{1};
  quat turn = kNoTurn;
};

// Two balls and the cone that wraps them.
struct Limb {
  vec3 from{0};
  vec3 to{0};
  float fromRadius = 1;
  float toRadius = 1;
};

// A bent cord that swells or narrows in the middle: a muscle's belly, a tendon, a lip or a brow.
// Its centre line is a parabola, and should bow by less than half its length.
struct Strand {
  vec3 from{0};
  vec3 through{0};  // only its offset from the line between the ends counts
  vec3 to{0};
  vec3 radii{1};  // at the start, the middle and the end

  // From the middle of that line to the middle of the strand.
  [[nodiscard]] vec3 bow() const { return reject(through - from, normalizeOr(to - from, kUp)); }
  [[nodiscard]] vec3 at(float share) const {
    return mix(from, to, share) + bow() * (4 * share * (1 - share));
  }
};

// A cross-section of a Hull.
struct HullSection {
  float z = 0;
  float halfWidth = 1;
  float bottom = -1;  // y
  float top = 1;      // y
};

// Runs smoothly along Z through its sections, centred on x = 0, and is rounded off beyond each end.
struct Hull {
  std::vector<HullSection> sections;  // at least two, by rising z
  float boxiness = 0.5f;              // 0 is an ellipse, 1 a superellipse of exponent 4
  float narrowing = 0;                // the share of its width that a section loses at the top
  float backCap = 0.1f;               // how far the rounding reaches beyond the first section
  float frontCap = 0.1f;              // and beyond the last
};

struct FieldShape {
  std::variant<Ellipsoid, Limb, Strand, Hull> form;
  float blend = 0;      // width of the fillet with the shapes before it
  bool carves = false;  // takes its form away from the shapes before it
};

// A signed-distance field: shapes merged in order. Negative inside.
struct Field {
  std::vector<FieldShape> shapes;

  void add(decltype(FieldShape::form) form, float blend) {
    shapes.push_back({std::move(form), blend, false});
  }
  void carve(decltype(FieldShape::form) form, float blend) {
    shapes.push_back({std::move(form), blend, true});
  }

  // For many points, a FieldSampler is much quicker than these three.
  [[nodiscard]] float distance(vec3 point) const;
  [[nodiscard]] vec3 normal(vec3 point) const;
  // Where a ray that starts inside first leaves. `direction` is a unit vector.
  [[nodiscard]] vec3 exit(vec3 inside, vec3 direction) const;
};

struct MeshingOptions {
  float cell = 0.02f;  // the usual length of an edge
  // Meshes only x >= 0, with the cut's vertices exactly on x = 0 and their normals in that plane.
  // The field at x < 0 is taken to be the mirror image, so paired shapes need adding only once.
  bool leftHalfOnly = false;
  // Draws vertices onto creases and ridges, at the cost of a fifth more time.
  bool findsCreases = true;
};

// A watertight, outward-facing surface with shared vertices and the field's own normals.
[[nodiscard]] Task<Mesh> meshField(const Field& field, MeshingOptions options);

}  // namespace hatchery

#pragma once
#include <set>

#include "geometry/lattice.h"
#include "physics/body.h"
#include "physics/world.h"

namespace hatchery {

// Flesh as dense as water, with a spring along every edge. Its particles are in group 0.
inline SoftBody softBodyOf(const Field& field, float cell, float compliance = 1e-4f) {
  const Lattice lattice(field, cell);
  SoftBody body;
  for (size_t i = 0; i < lattice.points.size(); ++i) {
    body.addParticle(lattice.points[i], 1000 * cell * cell * cell, max(lattice.depths[i], 0), 0);
  }
  body.tetrahedra = lattice.tetrahedra;
  body.volumeCompliances.resize(body.tetrahedra.size());
  std::set<Spring> edges;
  for (const Tetrahedron& corners : body.tetrahedra) {
    for (const uint32_t a : corners) {
      for (const uint32_t b : corners) {
        if (a < b) edges.insert({a, b});
      }
    }
  }
  for (const auto& [a, b] : edges) body.addSpring(a, b, compliance);
  return body;
}

// A flattened ball, 1 m across and 0.6 m high, which does not roll.
inline SoftBody softBun(vec3 centre) {
  Field field;
  field.add(Ellipsoid{centre, {0.5f, 0.3f, 0.5f}}, 0);
  return softBodyOf(field, 0.125f);
}

inline std::vector<vec3> positionsOf(const Body& body) {
  std::vector<vec3> positions;
  for (uint32_t i = 0; i < body.size(); ++i) positions.push_back(body.position(i));
  return positions;
}

inline float volumeShare(const SoftBody& rest, std::span<const vec3> positions) {
  double now = 0;
  double before = 0;
  for (const Tetrahedron& corners : rest.tetrahedra) {
    now += sixVolume(positions, corners);
    before += sixVolume(rest.positions, corners);
  }
  return static_cast<float>(now / before);
}

inline int invertedCount(const SoftBody& rest, std::span<const vec3> positions) {
  int count = 0;
  for (const Tetrahedron& corners : rest.tetrahedra)
    count += sixVolume(positions, corners) > 0 ? 0 : 1;
  return count;
}

// NaN if any particle's speed is.
inline float topSpeed(const Body& body) {
  float top = 0;
  for (uint32_t i = 0; i < body.size(); ++i) {
    const float speed = length(body.velocity(i));
    if (std::isnan(speed)) return speed;
    top = max(top, speed);
  }
  return top;
}

inline void run(World& world, float seconds) {
  for (long step = std::lround(seconds * kStepsPerSecond); step > 0; --step) world.step();
}

}  // namespace hatchery

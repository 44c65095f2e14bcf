#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/math.h"
#include "base/result.h"

namespace hatchery {

inline constexpr int kDefaultSubsteps = 10;

// How far from the origin, in metres, anything may be put. Floats grow too coarse beyond it.
inline constexpr float kWorldReach = 1000;

using Spring = std::array<uint32_t, 2>;
using Tetrahedron = std::array<uint32_t, 4>;

// A soft body at rest. Rest lengths and volumes are those of `positions`.
struct SoftBody {
  std::vector<vec3> positions;
  std::vector<float> inverseMasses;  // 1/kg; 0 pins a particle
  std::vector<Spring> springs;
  std::vector<float> springCompliances;  // m/N
  std::vector<Tetrahedron> tetrahedra;
  std::vector<float> volumeCompliances;  // of six times the volume, in m^5/N
  int substeps = kDefaultSubsteps;

  // Each of these is empty or has an entry for each particle.
  std::vector<float> radii;  // metres. A particle of radius 0 meets only the ground and props
  // Particles of one group never collide with each other. With no groups, no particles do.
  std::vector<uint16_t> groups;

  uint32_t addParticle(vec3 position, float mass, float radius, int group);
  void addSpring(uint32_t a, uint32_t b, float compliance);
};

// A soft body as it comes from outside: flat lists of unchecked numbers.
struct SoftBodyLists {
  std::span<const double> positions;
  std::span<const double> inverseMasses;
  std::span<const double> springs;
  std::span<const double> springCompliances;
  std::span<const double> tetrahedra;
  std::span<const double> volumeCompliances;
  double substeps = kDefaultSubsteps;
};

// Fails with the name of the list and the entry at fault.
[[nodiscard]] Result<SoftBody> readSoftBody(const SoftBodyLists& lists);

// Flat x, y, z triples, each finite and within kWorldReach.
[[nodiscard]] Result<std::vector<vec3>> readPositions(std::span<const double> xyz);

// Whether the point is finite and within kWorldReach along each axis.
[[nodiscard]] bool isInWorld(vec3 point);

// Of its first particles, at `positions`. It means nothing if any of them is pinned.
[[nodiscard]] vec3 centreOfMass(const SoftBody& body, std::span<const vec3> positions);

// Signed: positive where d lies on the side from which a, b, c run anticlockwise.
inline float sixVolume(vec3 a, vec3 b, vec3 c, vec3 d) { return dot(cross(b - a, c - a), d - a); }

inline float sixVolume(std::span<const vec3> points, const Tetrahedron& corners) {
  return sixVolume(points[corners[0]], points[corners[1]], points[corners[2]], points[corners[3]]);
}

}  // namespace hatchery

#include "physics/soft_body.h"

#include <algorithm>
#include <optional>
#include <string>

namespace hatchery {
namespace {

constexpr size_t kMostParticles = 200'000;
constexpr int kMostSubsteps = 100;
// Batching takes time in proportion to the constraints on the busiest particle.
constexpr int kMostConstraintsOnParticle = 250;
constexpr double kMostInverseMass = 1e12;
constexpr double kMostCompliance = 1e12;

Failure faultAt(const char* list, size_t entry, const std::string& fault) {
  return {list + ("[" + std::to_string(entry) + "] ") + fault};
}

bool isWholeWithin(double value, double least, double most) {
  return value >= least && value <= most && value == std::floor(value);
}

std::optional<Failure> readAmounts(const char* name, std::span<const double> list, size_t count,
                                   double most, std::vector<float>& amounts) {
  if (list.size() != count) {
    return Failure{name + (" has " + std::to_string(list.size())) + " entries but needs " +
                   std::to_string(count)};
  }
  for (size_t i = 0; i < count; ++i) {
    if (!(list[i] >= 0 && list[i] <= most)) return faultAt(name, i, "must be from 0 to 1e12");
    amounts.push_back(static_cast<float>(list[i]));
  }
  return {};
}

template <size_t N>
std::optional<Failure> readCorners(const char* name, std::span<const double> list, size_t particles,
                                   std::vector<std::array<uint32_t, N>>& constraints) {
  if (list.size() % N != 0) {
    return Failure{name + (" must have " + std::to_string(N)) + " particle indices for each"};
  }
  std::vector<int> uses(particles);
  constraints.resize(list.size() / N);
  for (size_t i = 0; i < list.size(); ++i) {
    if (!isWholeWithin(list[i], 0, static_cast<double>(particles) - 1)) {
      return faultAt(name, i, "must be a particle index below " + std::to_string(particles));
    }
    const auto particle = static_cast<uint32_t>(list[i]);
    std::array<uint32_t, N>& corners = constraints[i / N];
    if (std::count(corners.begin(), corners.begin() + i % N, particle) > 0) {
      return faultAt(name, i, "joins a particle to itself");
    }
    if (++uses[particle] > kMostConstraintsOnParticle) {
      return faultAt(
          name, i,
          "passes the limit of " + std::to_string(kMostConstraintsOnParticle) + " on one particle");
    }
    corners[i % N] = particle;
  }
  return {};
}

}  // namespace

uint32_t SoftBody::addParticle(vec3 position, float mass, float radius, int group) {
  positions.push_back(position);
  inverseMasses.push_back(1 / mass);
  radii.push_back(radius);
  groups.push_back(static_cast<uint16_t>(group));
  return static_cast<uint32_t>(positions.size() - 1);
}

void SoftBody::addSpring(uint32_t a, uint32_t b, float compliance) {
  springs.push_back({a, b});
  springCompliances.push_back(compliance);
}

vec3 centreOfMass(const SoftBody& body, std::span<const vec3> positions) {
  vec3 moment(0);
  float mass = 0;
  for (size_t i = 0; i < positions.size(); ++i) {
    moment += (positions[i] - positions[0]) / body.inverseMasses[i];
    mass += 1 / body.inverseMasses[i];
  }
  return positions[0] + moment / mass;
}

bool isInWorld(vec3 point) {
  return std::abs(point.x) <= kWorldReach && std::abs(point.y) <= kWorldReach &&
         std::abs(point.z) <= kWorldReach;
}

Result<std::vector<vec3>> readPositions(std::span<const double> xyz) {
  if (xyz.empty() || xyz.size() % 3 != 0) {
    return Failure{"positions must have x, y and z for each of one or more particles"};
  }
  if (xyz.size() / 3 > kMostParticles) {
    return Failure{"positions passes the limit of " + std::to_string(kMostParticles) +
                   " particles"};
  }
  std::vector<vec3> points(xyz.size() / 3);
  for (size_t i = 0; i < xyz.size(); ++i) {
    if (!(std::abs(xyz[i]) <= static_cast<double>(kWorldReach))) {
      return faultAt("positions", i, "must be a number within 1000 m of the origin");
    }
    points[i / 3][static_cast<int>(i % 3)] = static_cast<float>(xyz[i]);
  }
  return points;
}

Result<SoftBody> readSoftBody(const SoftBodyLists& lists) {
  Result<std::vector<vec3>> positions = readPositions(lists.positions);
  if (!positions) return positions.failure();
  if (!isWholeWithin(lists.substeps, 1, kMostSubsteps)) {
    return Failure{"substeps must be a whole number from 1 to " + std::to_string(kMostSubsteps)};
  }
  SoftBody body{.positions = std::move(*positions), .substeps = static_cast<int>(lists.substeps)};
  const size_t count = body.positions.size();
  std::optional<Failure> fault = readAmounts("inverseMasses", lists.inverseMasses, count,
                                             kMostInverseMass, body.inverseMasses);
  if (!fault) fault = readCorners("springs", lists.springs, count, body.springs);
  if (!fault) fault = readCorners("tetrahedra", lists.tetrahedra, count, body.tetrahedra);
  if (!fault) {
    fault = readAmounts("springCompliances", lists.springCompliances, body.springs.size(),
                        kMostCompliance, body.springCompliances);
  }
  if (!fault) {
    fault = readAmounts("volumeCompliances", lists.volumeCompliances, body.tetrahedra.size(),
                        kMostCompliance, body.volumeCompliances);
  }
  if (fault) return *fault;
  return body;
}

}  // namespace hatchery

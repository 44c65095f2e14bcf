#include "monster/soft_tissue.h"

#include <algorithm>

#include "base/order.h"
#include "geometry/field_sampler.h"
#include "geometry/incidence.h"

namespace hatchery {
namespace {

constexpr float kDensity = 1000;  // kg/m^3

// In pascals, for a monster whose scale is 1 m. They grow with the scale, so that a giant sags and
// dents by the same share of itself as a runt, and only wobbles more slowly.
constexpr float kMuscleModulus = 14e3f;
constexpr float kBulkModulus = 330e3f;

// Stiffness, as a multiple of muscle's.
constexpr float kLigamentStiffness = 0.2f;
constexpr float kSacStiffness = 0.45f;
constexpr float kBoneStiffness = 12;
constexpr float kBendingStiffness = 0.25f;  // of a spring that passes over a neighbour

constexpr float kLigamentTone = 0.2f;
constexpr float kBoneRadius = 0.35f;  // of its block's thickness

// In cells.
constexpr float kBlockSkin = 0.3f;       // flesh this far outside a block is still part of it
constexpr float kDeepestContact = 1.5f;  // deeper particles never touch anything
constexpr float kLeastContact = 0.2f;

constexpr float kLightestPoint = 0.3f;  // of a whole cell's mass
constexpr float kLegShare = 0.09f;      // of the flesh's mass, for four or more legs together
constexpr int kRootSprings = 14;
constexpr float kRootStiffness = 6;
constexpr float kTentacleBendingRate = 22;  // radians a second
constexpr float kHipBearing = 0.55f;        // the share of the support that enters at the hips

class Weaver {
 public:
  Weaver(const MonsterNodes& nodes, float softness)
      : layout_(*nodes.layout),
        lattice_(nodes.lattice),
        scale_(nodes.scale),
        muscleCompliance_(softness / (kMuscleModulus * nodes.scale * nodes.lattice.cell)) {}

  SoftTissue weave(const MonsterSkeleton& skeleton) {
    addFlesh(skeleton);
    addStretchSprings();
    addBendingSprings();
    ++lastGroup_;  // one for all legs, or a swinging foot would kick a planted one along
    for (const Leg& leg : layout_.legs) addLeg(leg);
    for (const Tentacle& tentacle : layout_.tentacles) addTentacle(tentacle);
    balance();
    shareOutSupport();
    return std::move(tissue_);
  }

 private:
  [[nodiscard]] int blockAt(const FieldSampler& sampler, vec3 point) const {
    int nearest = SoftTissue::kLigament;
    float least = kBlockSkin * lattice_.cell;
    const Points4 points{Float4(point.x), Float4(point.y), Float4(point.z)};
    for (int index = 0; index < std::ssize(layout_.blocks); ++index) {
      const Block& block = layout_.blocks[index];
      const vec3 offset = point - block.centre;
      if (dot(offset, offset) > square(2 * block.size + lattice_.cell)) continue;
      const float distance = sampler.shapeDistances(points, index).get(0);
      if (distance >= least) continue;
      least = distance;
      nearest = index;
    }
    return nearest;
  }

  [[nodiscard]] float stiffnessAt(vec3 point, int index, const MonsterSkeleton& skeleton) const {
    if (index == SoftTissue::kLigament) return kLigamentStiffness;
    const Block& block = layout_.blocks[index];
    if (block.prefab == Prefab::Sac) return kSacStiffness;
    if (block.prefab == Prefab::Horn) return kBoneStiffness;
    if (!block.isMuscle() || block.prefab == Prefab::Paunch) return 1;
    const Bone& bone =
        skeleton.bones[std::ranges::find(skeleton.blocks, index) - skeleton.blocks.begin()];
    return bone.distanceTo(point) < kBoneRadius * block.thickness() ? kBoneStiffness : 1;
  }

  void addFlesh(const MonsterSkeleton& skeleton) {
    SoftBody& body = tissue_.body;
    const float cell = lattice_.cell;
    std::vector<float> masses(lattice_.points.size());
    body.tetrahedra = lattice_.tetrahedra;
    for (const Tetrahedron& corners : body.tetrahedra) {
      const float volume = sixVolume(lattice_.points, corners) / 6;
      for (const uint32_t corner : corners) masses[corner] += kDensity * volume / 4;
      body.volumeCompliances.push_back(36 * volume / (kBulkModulus * scale_));
    }
    const FieldSampler sampler(layout_.flesh);
    for (size_t i = 0; i < masses.size(); ++i) {
      const vec3 point = lattice_.points[i];
      const int block = blockAt(sampler, point);
      const float mass = max(masses[i], kLightestPoint * kDensity * cell * cell * cell);
      const float depth = lattice_.depths[i] / cell;
      const float radius = depth > kLeastContact && depth < kDeepestContact ? depth * cell : 0;
      body.addParticle(point, mass, clamp(point.y, 0, radius), block + 1);
      fleshMass_ += mass;
      tissue_.blocks.push_back(block);
      tissue_.tones.push_back(block == SoftTissue::kLigament ? kLigamentTone : 1);
      compliances_.push_back(muscleCompliance_ / stiffnessAt(point, block, skeleton));
    }
    lastGroup_ = static_cast<int>(layout_.blocks.size());
  }

  // Each half of a spring is made of the tissue at that end.
  void addFleshSpring(uint32_t a, uint32_t b, float stiffness) {
    tissue_.body.addSpring(a, b, (compliances_[a] + compliances_[b]) / (2 * stiffness));
  }

  // The neighbours in range are those that share a tetrahedron, so none lies across a gap.
  void addStretchSprings() {
    const Incidence volumesAt(lattice_.points.size(), lattice_.tetrahedra);
    std::vector<uint32_t> joinedTo(lattice_.points.size(), ~0U);
    for (uint32_t a = 0; a < lattice_.points.size(); ++a) {
      for (const int volume : volumesAt.at(a)) {
        for (const uint32_t b : lattice_.tetrahedra[volume]) {
          if (b > a && std::exchange(joinedTo[b], a) != a) addFleshSpring(a, b, 1);
        }
      }
    }
  }

  void addBendingSprings() {
    for (uint32_t middle = 0; middle < lattice_.points.size(); ++middle) {
      for (size_t side = 0; side < 6; side += 2) {
        const uint32_t a = lattice_.neighbours[middle][side];
        const uint32_t b = lattice_.neighbours[middle][side + 1];
        if (a != middle && b != middle) addFleshSpring(a, b, kBendingStiffness);
      }
    }
  }

  // Ties a chain's first particle to the nearest flesh round it, reached through the lattice.
  void root(uint32_t particle) {
    const vec3 place = tissue_.body.positions[particle];
    std::vector<uint32_t> near{lattice_.embed(place).nodes[0]};
    for (size_t next = 0; next < near.size() && std::ssize(near) < 6 * kRootSprings; ++next) {
      for (const uint32_t point : lattice_.neighbours[near[next]]) {
        if (std::ranges::find(near, point) == near.end()) near.push_back(point);
      }
    }
    std::vector<double> distances;
    for (const uint32_t point : near) {
      distances.push_back(static_cast<double>(length(lattice_.points[point] - place)));
    }
    const std::vector<int> order = ascendingOrder(distances);
    for (int i = 0; i < kRootSprings && i < std::ssize(order); ++i) {
      tissue_.body.addSpring(particle, near[order[i]], muscleCompliance_ / kRootStiffness);
    }
  }

  uint32_t addLink(vec3 position, float mass, float radius, float tone) {
    tissue_.tones.push_back(tone);
    return tissue_.body.addParticle(position, mass, clamp(position.y, 0, radius), lastGroup_);
  }

  // Thigh and shin are rigid. Muscles move a leg by pulls of its own, so it has no tone.
  void addLeg(const Leg& leg) {
    const float mass =
        kLegShare * fleshMass_ / (3 * max(4, static_cast<float>(layout_.legs.size())));
    const uint32_t hip = addLink(leg.hip, mass, 0, 0);
    const uint32_t knee = addLink(leg.knee, mass, 0.55f * leg.girth, 0);
    const uint32_t ankle = addLink(leg.ankle, mass, leg.footRadius, 0);
    root(hip);
    tissue_.body.addSpring(hip, knee, 0);
    tissue_.body.addSpring(knee, ankle, 0);
    tissue_.body.addSpring(hip, ankle, scale_ / (mass * kTentacleBendingRate));
    tissue_.legs.push_back(hip);
  }

  void addTentacle(const Tentacle& tentacle) {
    const float mass = fleshMass_ / static_cast<float>(lattice_.points.size());
    const float bending = scale_ / (mass * square(kTentacleBendingRate));
    ++lastGroup_;
    const uint32_t first = addLink(tentacle.points[0], mass, 0, 0);
    root(first);
    for (uint32_t i = 1; i < Tentacle::kPoints; ++i) {
      const float along = static_cast<float>(i - 1) / (Tentacle::kPoints - 2);
      const float tone = mix(1.6f, 0.22f, std::sqrt(along));
      addLink(tentacle.points[i], mass * mix(1.0f, 0.3f, along), tentacle.radii[i], tone);
      tissue_.body.addSpring(first + i - 1, first + i, 0);
      if (i > 1) tissue_.body.addSpring(first + i - 2, first + i, bending);
    }
    tissue_.tentacles.push_back(first);
  }

  // Thin parts are swollen in the lattice and limbs have masses of their own, which would shift the
  // centre of mass from where the legs were placed to carry it. A slope in density shifts it back.
  void balance() {
    SoftBody& body = tissue_.body;
    for (const vec3 axis : {kForward, kLeft, kForward, kLeft}) {
      const vec3 centre = centreOfMass(body, body.positions);
      float spread = 0;
      float mass = 0;
      for (size_t i = 0; i < body.positions.size(); ++i) {
        spread += square(dot(body.positions[i] - centre, axis)) / body.inverseMasses[i];
        mass += 1 / body.inverseMasses[i];
      }
      const float slope = dot(layout_.centreOfGravity - centre, axis) * mass / spread;
      for (size_t i = 0; i < body.positions.size(); ++i) {
        body.inverseMasses[i] /=
            clamp(1 + slope * dot(body.positions[i] - centre, axis), 0.6f, 1.5f);
      }
    }
  }

  // Flesh near a hip is carried, and the rest hangs from it, which makes it sway with each step.
  // Legs and tentacles carry just themselves.
  void shareOutSupport() {
    tissue_.bearings.assign(tissue_.body.positions.size(), 1);
    if (layout_.legs.empty()) return;
    const std::span<float> flesh = std::span(tissue_.bearings).first(lattice_.points.size());
    float mean = 0;
    for (size_t i = 0; i < flesh.size(); ++i) {
      float nearest = 1e9f;
      for (const Leg& leg : layout_.legs)
        nearest = min(nearest, length(lattice_.points[i] - leg.hip));
      flesh[i] = 1 / (1 + square(nearest / (0.4f * scale_)));
      mean += flesh[i] / (tissue_.body.inverseMasses[i] * fleshMass_);
    }
    for (float& bearing : flesh) bearing = mix(1.0f, min(bearing / mean, 3), kHipBearing);
  }

  const Layout& layout_;
  const Lattice& lattice_;
  float scale_;
  float muscleCompliance_;
  SoftTissue tissue_;
  std::vector<float> compliances_;  // of the tissue at each point of the lattice
  float fleshMass_ = 0;
  int lastGroup_ = 0;
};

}  // namespace

SoftTissue weaveTissue(const MonsterNodes& nodes, const MonsterSkeleton& skeleton, float softness) {
  return Weaver(nodes, softness).weave(skeleton);
}

}  // namespace hatchery

#include "monster/overlays.h"

#include <algorithm>

#include "base/vector.h"

namespace hatchery {
namespace {

constexpr vec3 kMuscleColour{0.9f, 0.2f, 0.12f};
constexpr vec3 kLigamentColour{0.15f, 0.75f, 1};
constexpr vec3 kBoneColour{1, 0.95f, 0.75f};
constexpr vec3 kSteadyColour{0.2f, 1, 0.35f};
constexpr vec3 kTippingColour{1, 0.45f, 0.05f};

void addStar(vec3 centre, float size, vec3 colour, std::vector<Line>& lines) {
  for (const vec3 axis : {kLeft, kUp, kForward}) {
    lines.push_back({centre - axis * size, centre + axis * size, colour});
  }
}

// Blue for no weight, through green and yellow to red for all of it.
vec3 heat(float weight) {
  return {ramp(0.3f, 0.65f, weight), bump(0.5f, 0.55f, weight), 0.6f * ramp(0.35f, 0, weight)};
}

// Only the cells' edges, since their diagonals and the bending springs would hide everything.
template <class ColourOf>
void traceLattice(const Lattice& lattice, std::span<const vec3> at, ColourOf colourOf,
                  std::vector<Line>& lines) {
  for (uint32_t a = 0; a < lattice.points.size(); ++a) {
    for (const int side : {1, 3, 5}) {
      const uint32_t b = lattice.neighbours[a][side];
      if (b != a) lines.push_back({at[a], at[b], (colourOf(a) + colourOf(b)) / 2.0f});
    }
  }
}

void traceSprings(const MonsterRig& rig, std::span<const vec3> at, std::vector<Line>& lines) {
  const SoftTissue& tissue = rig.tissue;
  const size_t flesh = tissue.blocks.size();
  for (size_t i = 0; i < tissue.body.springs.size(); ++i) {
    const auto [a, b] = tissue.body.springs[i];
    const bool isChain = a >= flesh || b >= flesh;
    const bool isSoft = !isChain && std::min(tissue.blocks[a], tissue.blocks[b]) < 0;
    const vec3 colour = isChain ? kBoneColour : (isSoft ? kLigamentColour : kMuscleColour);
    const float rest = length(tissue.body.positions[a] - tissue.body.positions[b]);
    const bool isBending = !isChain && rest > 1.6f * rig.nodes->lattice.cell;
    const float strain = std::abs(length(at[a] - at[b]) / (rest + 1e-9f) - 1);
    lines.push_back(
        {at[a], at[b],
         mix(colour * (isBending ? 0.25f : 0.8f), vec3(1, 1, 0.3f), ramp(0.05f, 0.3f, strain))});
  }
}

vec3 jointPosition(const MonsterRig& rig, const Skinning& skinning, int joint) {
  const int limbJoint = joint - static_cast<int>(rig.skeleton.blocks.size());
  // Limbs' joints and limbs' nodes are in the same order.
  const int node = limbJoint < 0 ? rig.nodes->blockNode(rig.skeleton.blocks[joint])
                                 : rig.nodes->legNode(0, LegBone::Thigh) + limbJoint;
  return skinning.nodes()[node].point(rig.skeleton.joints[joint].position);
}

void traceSkeleton(const MonsterRig& rig, const Skinning& skinning, int chosen,
                   std::vector<Line>& lines) {
  for (int joint = 0; joint < std::ssize(rig.skeleton.joints); ++joint) {
    const vec3 position = jointPosition(rig, skinning, joint);
    const int parent = rig.skeleton.joints[joint].parent;
    addStar(position, rig.nodes->scale * (joint == chosen ? 0.09f : 0.025f), kBoneColour, lines);
    if (parent >= 0) lines.push_back({position, jointPosition(rig, skinning, parent), kBoneColour});
  }
}

// The edges of the convex hull are those that have every other foot on their left.
void traceBalance(const MonsterRig& rig, std::span<const vec3> at, std::span<const Foot> feet,
                  std::vector<Line>& lines) {
  const vec3 centre = centreOfMass(rig.tissue.body, at);
  const auto isOutside = [](vec3 from, vec3 to, vec3 point) {
    return cross(to - from, point - from).y < -1e-6f;
  };
  const auto sole = [&](const Foot& foot) {
    const uint32_t ankle = rig.tissue.legs[&foot - feet.data()] + 2;
    return at[ankle] - kUp * rig.tissue.body.radii[ankle];
  };
  const auto isDown = [](const Foot& foot) { return foot.state != Foot::State::Swinging; };
  const size_t first = lines.size();
  bool isSteady = true;
  for (const Foot& a : feet) {
    for (const Foot& b : feet) {
      const auto spoils = [&](const Foot& c) {
        return isDown(c) && isOutside(sole(a), sole(b), sole(c));
      };
      if (&a == &b || !isDown(a) || !isDown(b) || std::ranges::any_of(feet, spoils)) continue;
      lines.push_back({sole(a), sole(b)});
      isSteady &= !isOutside(sole(a), sole(b), centre);
    }
    if (isDown(a)) addStar(sole(a), 0.04f * rig.nodes->scale, {}, lines);
  }
  lines.push_back({centre, level(centre)});
  addStar(centre, 0.1f * rig.nodes->scale, {}, lines);
  addStar(level(centre), 0.06f * rig.nodes->scale, {}, lines);
  for (Line& line : std::span(lines).subspan(first)) {
    line.colour = isSteady ? kSteadyColour : kTippingColour;
  }
}

}  // namespace

void traceMonster(Overlay overlay, const MonsterRig& rig, const Skinning& skinning,
                  std::span<const Foot> feet, std::vector<Line>& lines) {
  using Show = Overlay::Show;
  if (overlay.show == Show::Springs) traceSprings(rig, skinning.positions(), lines);
  if (overlay.show == Show::Skeleton) traceSkeleton(rig, skinning, 0, lines);
  if (overlay.show == Show::Balance) traceBalance(rig, skinning.positions(), feet, lines);
  if (overlay.show != Show::ProximityWeights && overlay.show != Show::BiharmonicWeights) return;
  const Weighting method =
      overlay.show == Show::ProximityWeights ? Weighting::Proximity : Weighting::Biharmonic;
  const SkinWeights& weights = rig.weights[static_cast<size_t>(method)];
  // A limb's joints move only their own chain, and none of the flesh.
  const auto bone = static_cast<size_t>(overlay.joint);
  const auto colourOf = [&](uint32_t i) {
    return heat(bone < weights.boneCount ? weights.at(i)[bone] : 0);
  };
  traceLattice(rig.nodes->lattice, skinning.positions(), colourOf, lines);
  traceSkeleton(rig, skinning, overlay.joint, lines);
}

}  // namespace hatchery

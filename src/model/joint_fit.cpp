#include "model/joint_fit.h"

#include <glm/ext/matrix_double4x3.hpp>

#include "base/vector.h"

namespace hatchery {
namespace {

using glm::dmat4;
using glm::dmat4x3;
using glm::dvec3;
using glm::dvec4;

constexpr size_t kVerticesFitted = 8000;
constexpr int kSweeps = 4;
constexpr int kTwistsInASweep = 2;
constexpr float kLeastScale = 0.7f;
constexpr float kMostScale = 1.4f;

dmat4 momentsOf(vec3 point) {
  const dvec4 p(point, 1);
  return {p * p.x, p * p.y, p * p.z, p};
}

dmat4x3 matrixOf(const Affine& map) {
  return {dvec3(map.x), dvec3(map.y), dvec3(map.z), dvec3(map.origin)};
}

dmat4x3 matrixOf(const Placement& placement, vec3 rest) {
  return matrixOf(placed(placement.position, placement.turn, vec3(placement.scale)) *
                  placed(-rest));
}

// `wanted` is the sum of weight * goal * transpose(p). The turn is improved as in Müller et al.
// 2016, "A Robust Method to Extract the Rotational Part of Deformations".
void improve(Placement& placement, vec3 rest, const dmat4& own, const dmat4x3& wanted) {
  const double mass = own[3].w;
  const dvec3 centre = dvec3(own[3]) / mass;
  const double spread = own[0].x + own[1].y + own[2].z - mass * dot(centre, centre);
  const auto column = [&](int axis) {
    return vec3((wanted[axis] - wanted[3] * centre[axis]) / spread);
  };
  const Affine goal{column(0), column(1), column(2)};
  for (int twist = 0; twist < kTwistsInASweep; ++twist) {
    const Affine axes = placed(vec3(0), placement.turn);
    const vec3 torque = cross(axes.x, goal.x) + cross(axes.y, goal.y) + cross(axes.z, goal.z);
    placement.scale = clamp(dot(axes.x, goal.x) + dot(axes.y, goal.y) + dot(axes.z, goal.z),
                            kLeastScale, kMostScale);
    placement.turn = twisted(placement.turn, torque / placement.scale);
  }
  placement.position =
      vec3(wanted[3] / mass) + placement.turn * (rest - vec3(centre)) * placement.scale;
}

}  // namespace

Placement Placement::within(const Placement& parent) const {
  return {reversed(parent.turn) * (position - parent.position) / parent.scale,
          normalize(reversed(parent.turn) * turn), scale / parent.scale};
}

Influence jointsOf(const Influence& nodes, const Armature& armature) {
  Influence joints;
  float total = 0;
  for (size_t slot = 0; slot < 4; ++slot) {
    if (nodes.weights[slot] <= 0) continue;
    total += nodes.weights[slot];
    joints = blend(joints, armature.shares[nodes.nodes[slot]], nodes.weights[slot] / total);
  }
  // Whole steps of a power of two add up without rounding. The strongest takes what is left.
  constexpr float kSteps = 1 << 16;
  joints.weights[0] = 1;
  for (size_t slot = 1; slot < 4; ++slot) {
    joints.weights[slot] = std::floor(joints.weights[slot] * kSteps) / kSteps;
    joints.weights[0] -= joints.weights[slot];
    if (joints.weights[slot] == 0) joints.nodes[slot] = 0;
  }
  return joints;
}

void JointFit::add(std::vector<Overlap>& overlaps, int mover, const dmat4& moments) {
  for (Overlap& overlap : overlaps) {
    if (overlap.mover != mover) continue;
    overlap.moments += moments;
    return;
  }
  overlaps.push_back({mover, moments});
}

void JointFit::addVertex(Fitted& fitted, const Vertex& vertex, const Influence& joints,
                         double weight) {
  const dmat4 moments = momentsOf(vertex.position) * weight;
  fitted.own += moments * weight;
  for (size_t slot = 0; slot < 4; ++slot) {
    const auto ofNode = static_cast<double>(vertex.influence.weights[slot]);
    const auto ofJoint = static_cast<double>(joints.weights[slot]);
    if (ofNode > 0) add(fitted.nodes, vertex.influence.nodes[slot], moments * ofNode);
    if (ofJoint > 0 && joints.nodes[slot] != fitted.joint)
      add(fitted.joints, joints.nodes[slot], moments * ofJoint);
  }
}

// A few points round the joint follow its lead, so that one that moves little skin stays in place.
void JointFit::steady(Fitted& fitted, float radius) const {
  const double weight = 0.2 + 0.005 * fitted.own[3].w;
  for (const vec3 way : {kLeft, kUp, kForward, -kLeft, -kUp, -kForward}) {
    const dmat4 moments =
        momentsOf(armature_.joints[fitted.joint].position + way * radius) * weight;
    fitted.own += moments;
    add(fitted.nodes, armature_.leads[fitted.joint], moments);
  }
}

JointFit::JointFit(const Armature& armature, const Creature& creature) : armature_(armature) {
  std::vector<int> slots(armature.joints.size(), -1);
  for (int node = 0; node < std::ssize(armature.shares); ++node) {
    const int joint = armature.shares[node].nodes[0];
    if (armature.leads[joint] == node || slots[joint] >= 0) continue;
    slots[joint] = static_cast<int>(fitted_.size());
    fitted_.push_back({joint});
  }
  size_t count = 0;
  for (const Surface& surface : creature.surfaces) count += surface.mesh->vertices.size();
  for (const Surface& surface : creature.surfaces) {
    const std::vector<Vertex>& vertices = surface.mesh->vertices;
    for (size_t index = 0; index < vertices.size(); index += count / kVerticesFitted + 1) {
      const Influence joints = jointsOf(vertices[index].influence, armature);
      for (size_t slot = 0; slot < 4; ++slot) {
        if (joints.weights[slot] == 0 || slots[joints.nodes[slot]] < 0) continue;
        addVertex(fitted_[slots[joints.nodes[slot]]], vertices[index], joints,
                  static_cast<double>(joints.weights[slot]));
      }
    }
  }
  for (Fitted& fitted : fitted_) steady(fitted, 0.08f * creature.temperament.size);
}

std::vector<Placement> JointFit::fit(std::span<const Affine> pose) const {
  const Skeleton& joints = armature_.joints;
  std::vector<Placement> placements;
  std::vector<dmat4x3> matrices;
  for (size_t joint = 0; joint < joints.size(); ++joint) {
    const Affine& lead = pose[armature_.leads[joint]];
    placements.push_back({lead.point(joints[joint].position), normalize(facing(lead.z, lead.y)),
                          clamp(portable::cbrt(lead.determinant()), kLeastScale, kMostScale)});
    matrices.push_back(matrixOf(placements.back(), joints[joint].position));
  }
  std::vector<dmat4x3> live(fitted_.size(), dmat4x3(0));
  for (size_t index = 0; index < fitted_.size(); ++index) {
    for (const Overlap& node : fitted_[index].nodes)
      live[index] += matrixOf(pose[node.mover]) * node.moments;
  }
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (size_t index = 0; index < fitted_.size(); ++index) {
      const Fitted& fitted = fitted_[index];
      dmat4x3 wanted = live[index];
      for (const Overlap& other : fitted.joints) wanted -= matrices[other.mover] * other.moments;
      const vec3 rest = joints[fitted.joint].position;
      improve(placements[fitted.joint], rest, fitted.own, wanted);
      matrices[fitted.joint] = matrixOf(placements[fitted.joint], rest);
    }
  }
  return placements;
}

}  // namespace hatchery

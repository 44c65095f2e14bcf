#include "dragon/handles.h"

#include "dragon/anatomy.h"
#include "dragon/wing.h"

namespace hatchery::dragon {
namespace {

struct WingPoint {
  std::string_view name;
  GeneId out;  // the genes for up and back follow it
  int parent;
};

constexpr std::array<WingPoint, 9> kPoints{{{"shoulder", "wings.shoulderOut", -1},
                                            {"elbow", "wings.elbowOut", 0},
                                            {"wrist", "wings.wristOut", 1},
                                            {"first finger", "wings.tip1Out", 2},
                                            {"second finger", "wings.tip2Out", 2},
                                            {"third finger", "wings.tip3Out", 2},
                                            {"fourth finger", "wings.tip4Out", 2},
                                            {"spur", "wings.spurOut", 1},
                                            {"flank", "wings.flankOut", 0}}};
constexpr size_t kFlank = 8;
using Points = std::array<vec3, kPoints.size()>;

const DragonAnatomy& anatomyOf(const Creature& creature) {
  return static_cast<const DragonAnatomy&>(*creature.anatomy);
}

Side nearSide(const Creature& creature) {
  return creature.presentation.full.yaw < 0 ? Side::Right : Side::Left;
}

// Spread flat and held high, a wing shows its whole shape from the side.
std::vector<Affine> spreadPose(const DragonAnatomy& anatomy) {
  Stance stance = anatomy.posture;
  stance.wings = {.raise = radians(58)};
  std::vector<Affine> pose(anatomy.skeleton.size());
  poseJoints(anatomy, stance, pose);
  return pose;
}

// In head lengths, with each point's gene for `axis` moved on by `steps`.
Points pointsOf(GeneValues values, int axis, int32_t steps) {
  for (const WingPoint& point : kPoints)
    values.steps[geneIndex(*values.table, point.out) + axis] += steps;
  StepCache cache;
  Build genes(std::move(values), Detail::Card, cache);
  const Wing wing(genes, Torso(genes));
  return {wing.shoulder, wing.elbow,   wing.wrist, wing.tips[0], wing.tips[1],
          wing.tips[2],  wing.tips[3], wing.spur,  wing.flank};
}

// The joint of the trunk that carries the skin at `z`, in metres.
int trunkJointAt(const Skeleton& skeleton, float z) {
  int nearest = 0;
  for (int joint = 1; joint <= kTrunkStations; ++joint) {
    if (std::abs(skeleton[joint].position.z - z) < std::abs(skeleton[nearest].position.z - z))
      nearest = joint;
  }
  return nearest;
}

std::vector<Handle> handlesOf(const GeneValues& values, const Creature& creature) {
  const DragonAnatomy& anatomy = anatomyOf(creature);
  if (!anatomy.joints.hasWings()) return {};
  const std::vector<Affine> pose = spreadPose(anatomy);
  const Side side = nearSide(creature);
  const Affine toRest = placed(vec3(0), kNoTurn, vec3(anatomy.metresPerHead)) *
                        (side == Side::Left ? Affine{} : kMirror);
  // The points are linear in their genes, so a nudge of each gives the whole map.
  constexpr int32_t kNudge = 10;
  const Points points = pointsOf(values, 0, 0);
  const std::array nudged{pointsOf(values, 0, kNudge), pointsOf(values, 1, kNudge),
                          pointsOf(values, 2, kNudge)};
  std::vector<Handle> handles;
  for (size_t index = 0; index < kPoints.size(); ++index) {
    const int gene = geneIndex(*values.table, kPoints[index].out);
    const float nudge = kNudge * geneAt(*values.table, gene).range.step;
    const auto slope = [&](int axis) { return (nudged[axis][index] - points[index]) / nudge; };
    Affine placing{slope(0), slope(1), slope(2)};
    placing.origin = points[index] -
                     placing.direction({values.at(gene), values.at(gene + 1), values.at(gene + 2)});
    const int joint = index == kFlank
                          ? trunkJointAt(anatomy.skeleton, toRest.point(points[index]).z)
                          : anatomy.joints.wing(WingJoint::Shoulder, side);
    const Affine toScene = pose[joint] * toRest;
    handles.push_back({.name = kPoints[index].name,
                       .gene = gene,
                       .placing = toScene * placing,
                       .centre = toScene.point(points[index]),
                       .parent = kPoints[index].parent,
                       .plane = normalize(toScene.direction(wingNormal()))});
  }
  return handles;
}

Still stillOf(const Creature& creature, const GeneValues& /*values*/,
              std::span<const Handle> handles) {
  Still still{spreadPose(anatomyOf(creature)), 0, creature.presentation.full};
  if (handles.empty()) return still;
  const vec3 underside = -handles[0].plane;
  still.viewpoint = {degrees(portable::atan2(underside.x, underside.z)), 4};
  return still;
}

}  // namespace
}  // namespace hatchery::dragon

namespace hatchery {

const Shaping& dragonShaping() {
  static constexpr Shaping kShaping{
      .title = "Wings",
      .advice = "Drag a point of the wing",
      .trial = "Fly",
      .absence = "This dragon has no wings. Give it a pair, and drag them into shape.",
      .companions = "wings.style wings.span wings.chord wings.scallop",
      .handles = dragon::handlesOf,
      .still = dragon::stillOf};
  return kShaping;
}

}  // namespace hatchery

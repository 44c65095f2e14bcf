#include <array>

#include "dragon/anatomy.h"
#include "dragon/head.h"
#include "dragon/leg.h"
#include "dragon/wing.h"

namespace hatchery::dragon {
namespace {

class SkeletonBuilder {
 public:
  explicit SkeletonBuilder(Build& genes)
      : genes_(genes),
        joints_(genes),
        torso_(genes),
        metresPerHead_(genes["body.size"]),
        skeleton_(joints_.count()) {}

  Skeleton build() && {
    for (int station = 0; station >= -kTrunkStations; --station) {
      put(Joints::spine(station), "spine" + std::to_string(-station), -station - 1,
          kForward * torso_.stationZ(station));
    }
    for (int neck = 0; neck < joints_.necks(); ++neck) addNeck(neck);
    if (joints_.hasWings()) addWings();
    for (const LegPair pair : {LegPair::Fore, LegPair::Hind}) {
      if (joints_.has(pair)) addLegs(pair);
    }
    return std::move(skeleton_);
  }

 private:
  void put(int joint, std::string name, int parent, vec3 position) {
    skeleton_[joint] = {std::move(name), parent, position * metresPerHead_};
  }

  // `position` is the left one's, measured from a midline at x = `middle`.
  void putPair(int left, const std::string& name, int parent, vec3 position, float middle = 0) {
    put(left, name + ".L", parent, position + kLeft * middle);
    put(joints_.counterpart(left, Side::Right, 0), name + ".R",
        joints_.counterpart(parent, Side::Right, 0), kMirror.point(position) + kLeft * middle);
  }

  void addNeck(int neck) {
    const std::string prefix =
        joints_.necks() > 1 ? std::string(1, static_cast<char>('a' + neck)) + "." : "";
    for (int station = 1; station <= kNeckStations; ++station) {
      const float z = torso_.stationZ(station);
      put(Joints::spine(station, neck),
          prefix + (station < kNeckStations ? "neck" + std::to_string(station) : "head"),
          Joints::spine(station - 1, neck), {torso_.neckShift(neck, z), 0, z});
    }
    const Head head(genes_);
    const Affine placement = torso_.headPlacement();
    const float middle = torso_.neckShift(neck, torso_.skullZ());
    const int jaw = joints_.mouth(MouthJoint::Jaw, neck);
    put(jaw, prefix + "jaw", Joints::head(neck), placement.point(kJawHinge) + kLeft * middle);
    put(joints_.mouth(MouthJoint::Tongue, neck), prefix + "tongue", jaw,
        placement.point({0, -0.07f, 0.36f}) + kLeft * middle);
    const vec3 eye = placement.point(head.bent(EyeSocket(genes_, head).centre));
    putPair(joints_.eye(EyeJoint::Ball, Side::Left, neck), prefix + "eye", Joints::head(neck), eye,
            middle);
    putPair(joints_.eye(EyeJoint::Lid, Side::Left, neck), prefix + "lid", Joints::head(neck), eye,
            middle);
  }

  void addWings() {
    using enum WingJoint;
    const Wing wing(genes_, torso_);
    putPair(joints_.wing(Shoulder), "wingShoulder",
            Joints::spine(torso_.nearestStation(wing.shoulder.z)), wing.shoulder);
    putPair(joints_.wing(Elbow), "wingElbow", joints_.wing(Shoulder), wing.elbow);
    putPair(joints_.wing(Wrist), "wingWrist", joints_.wing(Elbow), wing.wrist);
    for (int finger = 0; finger < kFingers; ++finger) {
      const int root = joints_.wing(Finger, Side::Left, finger);
      putPair(root, "wingFinger" + std::to_string(finger + 1), joints_.wing(Wrist), wing.wrist);
      putPair(joints_.wing(Knuckle, Side::Left, finger), "wingKnuckle" + std::to_string(finger + 1),
              root, wing.alongFinger(finger, 0.5f));
    }
  }

  void addLegs(LegPair pair) {
    constexpr std::array<std::array<const char*, 4>, 2> kNames{
        {{"shoulder", "elbow", "wrist", "hand"}, {"hip", "knee", "ankle", "foot"}}};
    const Leg leg(genes_, torso_, pair);
    int parent = Joints::spine(torso_.nearestStation(leg.hip.z));
    for (size_t index = 0; index < leg.joints.size(); ++index) {
      const int joint = joints_.leg(pair, static_cast<LegJoint>(index));
      putPair(joint, kNames[static_cast<int>(pair)][index], parent, leg.hip + leg.joints[index]);
      parent = joint;
    }
  }

  Build& genes_;
  Joints joints_;
  Torso torso_;
  float metresPerHead_;
  Skeleton skeleton_;
};

}  // namespace

Skeleton buildSkeleton(Build& genes) { return SkeletonBuilder(genes).build(); }

}  // namespace hatchery::dragon

#pragma once
#include "creature/build.h"

namespace hatchery::dragon {

enum class Side : uint8_t { Left, Right };
enum class LegPair : uint8_t { Fore, Hind };

enum class MouthJoint : uint8_t { Jaw, Tongue, Count };
enum class EyeJoint : uint8_t { Ball, Lid, Count };
enum class LegJoint : uint8_t { Hip, Knee, Ankle, Foot, Count };

inline constexpr int kFingers = 4;
// Each finger has a joint at the wrist and a knuckle halfway along.
enum class WingJoint : uint8_t {
  Shoulder,
  Elbow,
  Wrist,
  Finger,
  Knuckle = Finger + kFingers,
  Count = Knuckle + kFingers,
};

// The spine is a tree: a trunk from the shoulders, its root, to the tip of the tail, and a branch
// for each neck. A station numbers the joints along one route through it, from the tail's tip at
// -kTrunkStations, through the shoulders at 0, to the head at kNeckStations.
inline constexpr int kTrunkStations = 32;
inline constexpr int kNeckStations = 10;

// Where each joint is in the skeleton. The joints of the spine come first.
class Joints {
 public:
  explicit Joints(Build& genes);

  [[nodiscard]] int necks() const { return necks_; }
  [[nodiscard]] bool hasWings() const { return hasWings_; }
  [[nodiscard]] bool has(LegPair pair) const { return pair == LegPair::Fore ? hasFore_ : hasHind_; }

  [[nodiscard]] static int spine(int station, int neck = 0);
  [[nodiscard]] static int head(int neck = 0) { return spine(kNeckStations, neck); }
  [[nodiscard]] int spineCount() const { return head(necks_ - 1) + 1; }
  [[nodiscard]] int mouth(MouthJoint joint, int neck = 0) const;
  [[nodiscard]] int eye(EyeJoint joint, Side side = Side::Left, int neck = 0) const;
  [[nodiscard]] int wing(WingJoint joint, Side side = Side::Left, int finger = 0) const;
  [[nodiscard]] int leg(LegPair pair, LegJoint joint, Side side = Side::Left) const;
  [[nodiscard]] int count() const { return firstLeft() + 2 * perSide(); }

  // The like joint on `side` and on `neck`, of one on the first neck. Left keeps its side.
  [[nodiscard]] int counterpart(int joint, Side side, int neck) const;

 private:
  [[nodiscard]] int firstLeft() const;
  [[nodiscard]] int firstWing() const;
  [[nodiscard]] int firstLeg() const;
  [[nodiscard]] int perSide() const;
  [[nodiscard]] int onSide(int leftJoint, Side side) const;

  int necks_;
  bool hasWings_;
  bool hasFore_;
  bool hasHind_;
};

}  // namespace hatchery::dragon

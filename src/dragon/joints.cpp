#include "dragon/joints.h"

#include "dragon/genes.h"

// The order is: trunk, necks, mouths, then all of the left side (eyes, wing, legs) and likewise
// all of the right.
namespace hatchery::dragon {
namespace {

constexpr int kPerMouth = static_cast<int>(MouthJoint::Count);
constexpr int kPerEye = static_cast<int>(EyeJoint::Count);
constexpr int kPerWing = static_cast<int>(WingJoint::Count);
constexpr int kPerLeg = static_cast<int>(LegJoint::Count);

}  // namespace

Joints::Joints(Build& genes)
    : necks_(genes.count("neck.count")),
      hasWings_(genes.choice<WingStyle>("wings.style") != WingStyle::None) {
  const auto pairs = genes.choice<LegPairs>("legs.pairs");
  hasFore_ = pairs == LegPairs::Fore || pairs == LegPairs::Four;
  hasHind_ = pairs == LegPairs::Hind || pairs == LegPairs::Four;
}

int Joints::spine(int station, int neck) {
  return station <= 0 ? -station : kTrunkStations + neck * kNeckStations + station;
}

int Joints::mouth(MouthJoint joint, int neck) const {
  return spineCount() + neck * kPerMouth + static_cast<int>(joint);
}

int Joints::eye(EyeJoint joint, Side side, int neck) const {
  return onSide(firstLeft() + neck * kPerEye + static_cast<int>(joint), side);
}

int Joints::wing(WingJoint joint, Side side, int finger) const {
  return onSide(firstWing() + static_cast<int>(joint) + finger, side);
}

int Joints::leg(LegPair pair, LegJoint joint, Side side) const {
  const int before = pair == LegPair::Hind && hasFore_ ? kPerLeg : 0;
  return onSide(firstLeg() + before + static_cast<int>(joint), side);
}

int Joints::counterpart(int joint, Side side, int neck) const {
  if (joint <= kTrunkStations) return joint;
  if (joint < spineCount()) return joint + neck * kNeckStations;
  if (joint < firstLeft()) return joint + neck * kPerMouth;
  const bool isEye = (joint - firstLeft()) % perSide() < necks_ * kPerEye;
  return onSide(isEye ? joint + neck * kPerEye : joint, side);
}

int Joints::firstLeft() const { return spineCount() + necks_ * kPerMouth; }

int Joints::firstWing() const { return firstLeft() + necks_ * kPerEye; }

int Joints::firstLeg() const { return firstWing() + (hasWings_ ? kPerWing : 0); }

int Joints::perSide() const {
  return firstLeg() + (hasFore_ ? kPerLeg : 0) + (hasHind_ ? kPerLeg : 0) - firstLeft();
}

int Joints::onSide(int leftJoint, Side side) const {
  return side == Side::Left ? leftJoint : leftJoint + perSide();
}

}  // namespace hatchery::dragon

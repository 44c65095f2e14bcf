#pragma once
#include "creature/build.h"
#include "geometry/curve.h"

// A dragon is modelled in head lengths, stretched straight along Z with its shoulders at the
// origin. Posture is only ever a pose of that model.
namespace hatchery::dragon {

struct BodySection {
  float halfWidth;
  float halfDepth;
  float centre;  // y
};

// The shape of neck, trunk and tail.
class Torso {
 public:
  explicit Torso(Build& genes);

  [[nodiscard]] float skullZ() const { return neckLength_; }
  [[nodiscard]] float hipZ() const { return -trunkLength_; }
  [[nodiscard]] float tipZ() const { return -trunkLength_ - tailLength_; }
  // From 0 at the skull to 1 at the tip of the tail.
  [[nodiscard]] float zAt(float along) const { return mix(skullZ(), tipZ(), along); }
  [[nodiscard]] float stationZ(int station) const;
  [[nodiscard]] int nearestStation(float z) const;

  [[nodiscard]] BodySection section(float z) const;
  [[nodiscard]] float radius(float z) const;

  // On the left side; `around` runs from 0 on the back to 1 under the belly.
  [[nodiscard]] vec3 surface(float z, float around) const;
  [[nodiscard]] vec3 normal(float z, float around) const;

  // How the first neck and the trunk move a point at `z`.
  [[nodiscard]] Influence influence(float z) const;

  // Several necks fan out at rest: how far to the left one is at `z`.
  [[nodiscard]] float neckShift(int neck, float z) const;

  // From the head's own space, where the back of the skull is at z = 0 and the lips at y = 0.
  [[nodiscard]] Affine headPlacement() const;

 private:
  [[nodiscard]] float stationAt(float z) const;

  float neckLength_;
  float trunkLength_;
  float tailLength_;
  float headSize_;
  float hood_;
  int necks_;
  Profile halfDepth_;
  Profile drop_;  // of the section's centre, which keeps the back smoother than the belly
};

// A point of the unit section, `around` of the way from the back to the belly on the left.
[[nodiscard]] vec2 sectionOutline(float around);

}  // namespace hatchery::dragon

#pragma once
#include "clips/clip.h"
#include "stage/camera_rig.h"

namespace hatchery {

// Shows a clip as frames, from a camera that holds still and has room for the whole loop. The
// creature and the clip must outlive it.
class Screening {
 public:
  struct Options {
    bool hasMotes = true;  // flames, spit and dust, which the camera also makes room for
    bool hasRootMotion = false;
  };

  Screening(const Creature& creature, const Clip& clip, const View& view, Options options);

  // From the creature's best side.
  void orbit(float yawDegrees, float pitchDegrees);

  // Points that outline everything that the loop passes through, for fitting another camera.
  [[nodiscard]] std::span<const vec3> sweep() const { return sweep_; }

  // It borrows from this, until the next call.
  [[nodiscard]] Frame frame(float share);

 private:
  void poseAt(float share);
  void addMotes(float share, std::vector<Mote>& motes) const;

  const Creature& creature_;
  const Clip& clip_;
  Options options_;
  CameraRig rig_;
  std::vector<vec3> sweep_;
  std::vector<Affine> pose_;
};

}  // namespace hatchery

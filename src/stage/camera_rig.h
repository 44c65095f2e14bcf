#pragma once
#include "stage/framing.h"

namespace hatchery {

// A camera that frames a subject, and eases towards wherever the viewer or the action asks.
class CameraRig {
 public:
  // Frames this from now on. The viewer's orbit and zoom are kept.
  void aim(Subject subject, const Presentation& presentation);
  // A new shape of picture is fitted at once; other changes are eased into.
  void setView(const View& view);

  void orbit(vec2 degreesOfYawAndPitch);
  void zoom(float factor);
  void reset();

  // Frames these points instead if they have left the picture, or if they leave much of it empty.
  // `drift` is how far the subject has moved from where it was aimed at.
  // While `isChasing` it frames them whatever they do.
  void follow(std::span<const vec3> points, vec3 drift, bool isChasing = false);

  void advance(float seconds);
  // Ends all easing.
  void settle();

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Camera camera() const;
  [[nodiscard]] Focus focus() const;

 private:
  struct Stance {
    vec3 angles{0};   // a Viewpoint
    float orbit = 0;  // degrees of yaw from the subject's best side
    float zoom = 1;
    vec3 centre{0};
    vec3 face{0};
    vec3 offset{0};  // from the centre, along the camera's axes, before zooming
    float fieldOfView = 28;
    float reach = 1;
  };

  [[nodiscard]] Viewpoint bestSide() const;
  [[nodiscard]] std::span<const vec3> framedPoints() const;
  [[nodiscard]] Composition composition() const;
  void fit();
  void remember(std::span<const vec3> points, const Camera& camera);
  void forget();

  View view_;
  Subject subject_;
  Presentation presentation_;
  Box body_;
  Box head_;
  std::vector<vec3> followed_;  // empty while the subject is framed as it was aimed at
  std::vector<vec3> recent_;    // the outermost points of the last few glances
  std::vector<vec3> wanted_;    // scratch
  float secondsSinceGlance_ = 0;
  vec3 drift_{0};
  bool isChasing_ = false;
  float lift_ = 0;  // degrees
  float faceSide_ = 1;
  vec2 orbit_{0};
  Stance goal_;
  Stance now_;
  bool needsFitting_ = false;
};

}  // namespace hatchery

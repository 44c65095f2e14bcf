#pragma once
#include <memory>

#include "base/edition.h"
#include "physics/body.h"
#include "physics/prop.h"

namespace hatchery {

// A world's props as XPBD rigid bodies (Mueller et al. 2020, "Detailed Rigid Body Simulation with
// Extended Position Based Dynamics"), and their contacts with the ground, each other and flesh.
class Props {
 public:
  explicit Props(float substepSeconds);

  // Gives its index, which may be that of an older prop that it has replaced.
  int add(const Prop& prop);
  void clear();
  [[nodiscard]] std::span<Prop> all() { return kIsPlayer ? std::span<Prop>() : props_; }
  [[nodiscard]] Affine pose(int index, float share) const;

  // A step is start, and then substeps of move and collide.
  void start(std::span<const std::unique_ptr<Body>> bodies);
  void move(float gravity);
  void collide();

 private:
  struct Touch {
    Body* body;
    uint32_t particle;
    int prop;
  };

  void findTouches(Body& body, int index);
  void collideWithFlesh(const Touch& touch);
  void collideProbe(Prop& prop, vec3 probe, float radius);
  bool press(Prop& a, Prop& b, vec3 point, Clearance overlap, float bounce) const;
  void nudge(Prop& prop, vec3 point, vec3 impulse) const;

  float substepSeconds_;
  std::vector<Prop> props_;
  std::vector<Prop> atStepStart_;
  std::vector<Touch> touches_;
  int lastReplaced_ = -1;
};

}  // namespace hatchery

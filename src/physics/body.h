#pragma once
#include <optional>

#include "physics/shape_fit.h"
#include "physics/solver.h"

namespace hatchery {

// How a body moves as a whole.
struct RigidMotion {
  vec3 centre{0};  // of mass
  vec3 velocity{0};
  vec3 spin{0};           // radians a second
  Affine inverseInertia;  // from torque for each kg of the body to angular acceleration
};

// Steers one particle after a moving point, for one step.
struct Pull {
  uint32_t particle = 0;
  vec3 target{0};    // as the step starts
  vec3 velocity{0};  // of the target
  float rate = 40;   // 1/s: how fast a gap closes
  float limit = 0;   // m/s^2
  // The rest of the body takes the recoil, as from a muscle. Otherwise the world does.
  bool isInternal = true;
};

// What fingers are doing to a body.
struct Handling {
  bool isHeld = false;
  int touches = 0;  // pokes, grabs and blows so far
  vec3 point{0};    // where the latest of them is
  float force = 0;  // of the latest; 1 for a tap
};

// A soft body in motion.
class Body {
 public:
  static constexpr size_t kMostPulls = 1024;

  Body(const SoftBody& rest, const Affine& placement, int substeps);

  [[nodiscard]] uint32_t size() const { return size_; }
  [[nodiscard]] float mass() const { return mass_; }
  [[nodiscard]] float mass(uint32_t i) const { return masses_[i]; }  // 0 if pinned
  [[nodiscard]] float radius(uint32_t i) const { return radii_[i]; }
  [[nodiscard]] float spacing() const { return spacing_; }  // the mean length of its springs
  [[nodiscard]] vec3 position(uint32_t i) const { return now_[i].position; }
  [[nodiscard]] vec3 velocity(uint32_t i) const {
    return (now_[i].position - before_[i].position) * substepRate_;
  }
  // At `share` of the way through the last step.
  [[nodiscard]] vec3 position(uint32_t i, float share) const {
    return mix(vec3(stepStart_[i].position), position(i),
               share);  // packed, they would get glm::mix
  }
  // Where its first particles, those of the flesh, lie in its own space at rest.
  [[nodiscard]] std::span<const vec3> restFlesh() const { return fit_.rest(); }
  // Whether it pressed on the ground, a prop or another body during the last step.
  [[nodiscard]] bool isTouching(uint32_t i) const { return isTouching_[i] != 0; }
  // Whether any of its first `count` particles did.
  [[nodiscard]] bool isAnyTouching(uint32_t count) const;
  [[nodiscard]] const RigidMotion& motion() const { return motion_; }

  Handling handling;
  // Multiplies the force of a grab. A firm grip drags a body by what is held, and the rest trails.
  float grip = 1;
  std::optional<vec3> neighbour;  // the centre of a body that it touched during the last step

  // These last for the next step. Accelerations add up; pulls past kMostPulls are dropped.
  void accelerate(uint32_t i, vec3 acceleration) { pushes_[i].position += acceleration; }
  void accelerate(vec3 acceleration) { commonPush_ += acceleration; }
  void pull(const Pull& pull);

  // Changes the velocity of the whole body at once, unless it is pinned.
  void kick(vec3 change);

  // Puts every particle there, at rest.
  void place(std::span<const vec3> positions);

  // What follows is for the World. A step is start, then substeps of move, collisions with other
  // things and meetGround, and then finish.
  void start(float gravity, float softness, float dampingRate);
  void move(int substep);
  void meetGround();
  void finish();

  Particle& particle(uint32_t i) { return now_[i]; }
  [[nodiscard]] vec3 movement(uint32_t i) const { return now_[i].position - before_[i].position; }
  void noteTouch(uint32_t i) { isTouching_[i] = 1; }

 private:
  // Gives the root mean square of the speeds that it damps. `isAnchored` damps all of their motion.
  float damp(float share, bool isAnchored);
  void checkForCrushing();
  void heal();
  void applyPulls(int substep);
  void measure();

  uint32_t size_;
  float substepSeconds_;
  float substepRate_;
  float mass_ = 0;
  float spacing_ = 0;
  bool hasPins_ = false;
  Solver solver_;
  std::vector<Tetrahedron> tetrahedra_;
  ShapeFit fit_;
  int healingSteps_ = 0;
  // These run on past size_ to a multiple of four, with at least one spare, pinned particle.
  std::vector<Particle> now_;
  std::vector<Particle> before_;  // a substep ago
  std::vector<Particle> stepStart_;
  std::vector<Particle> pushes_;  // accelerations; during a step, how far they move it in a substep
  std::vector<float> masses_;
  std::vector<float> radii_;
  std::vector<uint8_t> isTouching_;
  std::vector<Pull> pulls_;
  vec3 commonPush_{0};
  vec3 recoil_{0};  // the move that internal pulls still owe every particle
  RigidMotion motion_;
};

}  // namespace hatchery

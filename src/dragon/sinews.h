#pragma once
#include "dragon/anatomy.h"
#include "physics/body.h"
#include "physics/world.h"

namespace hatchery::dragon {

// A particle for each joint of the spine, then one for each snout and one for each wing.
[[nodiscard]] SoftBody softBodyOf(const DragonAnatomy& anatomy);

// Draws a dragon's soft body after the stance that it wants, and tells what came of that.
class Sinews {
 public:
  Sinews(const DragonAnatomy& anatomy, const SoftBody& rest, World& world);
  Sinews(const Sinews&) = delete;
  Sinews& operator=(const Sinews&) = delete;
  ~Sinews() { world_.remove(body_); }

  // Puts the body there, at rest.
  void place(const Stance& wanted);
  // Whatever holds the earlier body holds this one, which hangs as that did.
  void takeOver(const Sinews& earlier);
  // For the next step, at the end of which it should stand so.
  void pull(const Stance& wanted, float give);  // `give` as for bend()

  // Turns a wanted stance into the one that the body has at `share` of the last step, or with
  // `give` below 1, into one between the two.
  void bend(Stance& stance, float share, float give) const;

  [[nodiscard]] Body& body() const { return body_; }
  [[nodiscard]] vec3 mouth(int neck) const;

 private:
  void aim(const Stance& wanted);

  const DragonAnatomy& anatomy_;
  World& world_;
  Body& body_;
  std::vector<vec3> targets_;
  std::vector<vec3> earlier_;     // the targets a step ago
  std::vector<vec3> velocities_;  // and how they were moving
  quat swing_ = kNoTurn;          // of the shoulders, off the turn that was wanted
  float slack_ = 0;               // 1 while it is held
};

}  // namespace hatchery::dragon

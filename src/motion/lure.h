#pragma once
#include <optional>

#include "base/edition.h"
#include "motion/spray.h"

namespace hatchery {

// A wisp of light that drops in, hangs, darts off when struck, and goes out at the third blow.
class Lure {
 public:
  // `size` is that of the creature that it is meant for, in metres.
  void drop(vec3 place, float size);
  void putOut();
  // It reels where it is until it is told where to dart to.
  void strike();
  void dartTo(vec3 refuge);

  void step(Spray& spray);
  void draw(float share, std::vector<Mote>& motes) const;

  [[nodiscard]] bool isLit() const { return !kIsPlayer && lives_ > 0; }
  [[nodiscard]] bool isReeling() const { return isLit() && isReeling_; }
  // Where it hangs, or soon will.
  [[nodiscard]] std::optional<vec3> place() const {
    return isLit() ? std::optional(place_) : std::nullopt;
  }
  [[nodiscard]] std::optional<vec3> position() const {
    return isLit() ? std::optional(position_) : std::nullopt;
  }

 private:
  vec3 place_{0};
  vec3 position_{0};
  vec3 velocity_{0};
  float size_ = 1;
  int lives_ = 0;
  int stepsLeft_ = 0;
  bool isReeling_ = false;
  bool isBursting_ = false;
};

}  // namespace hatchery

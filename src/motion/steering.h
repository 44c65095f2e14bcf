#pragma once
#include <optional>

#include "physics/world.h"

namespace hatchery {

// What leads when a creature walks. In the order of the choices of the gene walk.drive.
enum class Drive : uint8_t {
  Acceleration,  // the feet shift against the wanted acceleration, and the body leans into it
  Legs,          // the feet head for the goal and carry the body along
  Body,          // the body goes first and the feet chase it
};

// Somewhere to go. Only x and z of its points count.
struct Errand {
  vec3 goal{0};
  float haste = 1;             // as a share of the creature's top speed
  std::optional<vec3> facing;  // what to face once there
  bool isPassing = false;      // it will be sent on before it gets there
};

// What a body can do, in metres and seconds.
struct Pace {
  float speed = 1;
  float turnRate = 1;       // radians a second
  float height = 1;         // of its centre of mass
  float stepHeight = 0.2f;  // of the highest ledge that it can step on
  float radius = 1;         // of the ground that it covers
  float footShift = 0;      // how far its feet can stand from under it; 0 with fewer than two
  float cycleSeconds = 0.5f;
  float crouch = 0;  // at top speed
};

// Where a body means to be. Its vectors are level.
struct Course {
  vec3 position{0};
  vec3 velocity{0};
  vec3 acceleration{0};
  vec3 feetOffset{0};  // from under the body
  vec3 lean{0};        // towards which it leans, by the tangent of the angle
  float heading = 0;   // radians from +Z towards +X
  float turnRate = 0;
};

// Plans a course to a goal, and gives way when the body is shoved off it.
class Steering {
 public:
  Steering(const Pace& pace, Drive drive) : pace_(pace), drive_(drive) {}

  void setDrive(Drive drive) { drive_ = drive; }
  void setGoal(std::optional<vec3> goal);
  void send(const Errand& errand);
  [[nodiscard]] std::optional<vec3> goal() const { return goal_; }
  [[nodiscard]] bool isBusy() const { return goal_ || isTurningBack_; }
  [[nodiscard]] const Course& course() const { return course_; }

  // For a body that is not on its feet: the course is whatever it is doing.
  void drift(vec3 position, vec3 velocity, float heading);
  // `feet` is the centre of the feet.
  void step(vec3 position, vec3 velocity, float heading, vec3 feet, const World& world);

 private:
  void giveWay(vec3 position, vec3 velocity, float heading);
  void keepPoise();
  [[nodiscard]] vec3 wayRound(vec3 gap, const World& world);
  [[nodiscard]] bool isWalkable(vec3 direction, float distance, const World& world) const;
  [[nodiscard]] float offFacing() const;
  float turnTowards(vec3 gap);
  [[nodiscard]] vec3 driveByAcceleration(vec3 gap, float speed);
  [[nodiscard]] vec3 driveByLegs(vec3 gap, float speed, vec3 feetAhead);
  [[nodiscard]] vec3 driveByBody(vec3 gap, float speed);
  [[nodiscard]] vec3 easeTowards(vec3 gap, float speed) const;

  Pace pace_;
  Drive drive_;
  Course course_;
  std::optional<vec3> goal_;
  Errand errand_;
  std::optional<float> poise_;  // the heading that it last chose
  bool isTurningBack_ = false;
  float windUpSeconds_ = 0;
  float lead_ = 0;  // of the feet towards the goal, smoothed over a step
  float detourSide_ = 1;
};

}  // namespace hatchery

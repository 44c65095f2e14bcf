#pragma once
#include <optional>
#include <vector>

#include "motion/lure.h"
#include "stage/actor.h"
#include "stage/gestures.h"

namespace hatchery {

inline constexpr int kMostCreatures = 10;
inline constexpr int kRacers = 3;

// Every surface of one creature as it is posed now, in the world.
struct PosedMesh {
  std::vector<vec3> positions;
  std::vector<uint32_t> indices;
};

// The nearest skin under a place in the picture.
struct Pick {
  int creature = 0;
  int group = 0;  // the gene group that shapes it
  vec3 point{0};
};

// Creatures in motion, with their clock, their world and their camera. A place in the picture runs
// from (0, 0) at the top left to (1, 1) at the bottom right. Creature 0 is the one that the scene
// is about. Once the cast has been drawn, advance() and frame() allocate nothing.
class Stage {
 public:
  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  // Starts afresh with one creature, and fits the camera to it.
  void show(const Kind& kind, Creature creature);
  // Swaps creature 0 for a rebuilt one of its kind. Neither the clock nor the camera jumps, and
  // whatever holds it keeps hold.
  void replace(Creature creature);
  // Stands another creature beside the others. Past kMostCreatures, the earliest guest leaves.
  void add(const Kind& kind, Creature creature);
  // A ball falls on creature 0; a box falls, or a ramp is set, beside it. All are sized to suit.
  void addProp(PropShape shape);
  // Lines creature 0 up between two copies and sends them off. Creature N gets Drive N.
  void race();
  [[nodiscard]] bool isRacing() const { return isRacing_; }  // until the guests are cleared
  // Removes every prop and every creature but the first.
  void clearGuests();

  // Sends creature 0 to x and z, by whatever way it gets about. A failure changes nothing.
  [[nodiscard]] std::optional<Failure> walkTo(vec2 goal);
  // Every creature hunts the lure. With no place given, it is dropped where it will show off
  // creature 0. Until it goes out, a tap on the scene moves it.
  void dropLure();
  [[nodiscard]] std::optional<Failure> dropLure(vec2 place);
  [[nodiscard]] const Lure& lure() const { return lure_; }
  [[nodiscard]] Animator& animator(int index = 0) { return actors_[index]->animator(); }

  [[nodiscard]] int creatureCount() const { return static_cast<int>(actors_.size()); }
  [[nodiscard]] const Creature& creature(int index = 0) const { return actors_[index]->creature(); }
  [[nodiscard]] World& world() { return world_; }

  // Margins that would leave too little of the picture are cut back.
  void setView(const View& view);
  void setStillness(bool prefersStillness) { prefersStillness_ = prefersStillness; }
  void setOverlay(Overlay overlay) { overlay_ = overlay; }

  // Advances all the time given, in fixed steps. What is left over is drawn interpolated.
  void advance(double seconds);
  [[nodiscard]] uint64_t stepsTaken() const { return steps_; }

  // A tap on flesh or a loose prop pokes it, a drag pulls it and a flick throws it; pointerDown
  // then gives true. Elsewhere a tap sends creature 0 there, a drag orbits and two fingers zoom.
  // Any pointer is looked at.
  bool pointerDown(int pointer, vec2 place);
  void pointerMove(int pointer, vec2 place);
  void pointerUp(int pointer, vec2 place);
  void pointerCancel(int pointer);  // also for a pointer that has left the picture
  // The point that a pointer would take hold of there, if any.
  [[nodiscard]] std::optional<vec3> holdAt(vec2 place);

  // The same from a script, at points of the world, acting from the next step. A failure changes
  // nothing.
  [[nodiscard]] std::optional<Failure> grab(vec3 point);
  [[nodiscard]] std::optional<Failure> drag(vec3 target);
  void release();
  [[nodiscard]] std::optional<Failure> schedule(const Input& input) { return queue_.add(input); }

  void orbit(float yawDegrees, float pitchDegrees);
  void zoom(float factor);  // above 1 is closer
  void resetCamera() { rig_.reset(); }
  void settleCamera() { rig_.settle(); }  // ends its easing

  [[nodiscard]] std::optional<Pick> pick(vec2 place);
  [[nodiscard]] PosedMesh mesh(int index = 0);

  // Valid until the stage is next used.
  [[nodiscard]] const Frame& frame();

 private:
  [[nodiscard]] float share() const;
  void aimAt(Actor& actor);
  void fitFence();
  [[nodiscard]] vec2 freePlace(float radius);
  void step();
  void addPropFigures();
  void followTheAction(vec3 drift);
  void stepErrands(std::optional<vec3> tap);
  [[nodiscard]] vec3 placeForLure();
  // Adds to the landmarks what the camera should show of where creature 0 is bound.
  [[nodiscard]] bool addErrandLandmarks();

  World world_;
  std::vector<std::unique_ptr<Actor>> actors_;
  CameraRig rig_;
  InputQueue queue_;
  Gestures gestures_{rig_, queue_};
  uint64_t steps_ = 0;
  double stepsOwed_ = 0;   // less than one
  bool isMoving_ = false;  // has stepped since creature 0 was first shown
  bool prefersStillness_ = false;
  Overlay overlay_;
  float reach_ = 1;  // metres from the middle of creature 0 to its corners
  int propsAdded_ = 0;
  bool isRacing_ = false;
  Lure lure_;
  Spray spray_;           // the scene's own motes
  vec3 lureWay_ = kLeft;  // from creature 0
  vec3 goal_{0};
  int chaseStepsLeft_ = 0;  // for which the camera keeps fitting itself to the action

  Frame frame_;
  std::vector<vec3> landmarks_;
  std::array<Surface, 3> propSurfaces_;  // by shape; made when first needed
  std::array<Affine, kMostProps> propPoses_;
};

}  // namespace hatchery

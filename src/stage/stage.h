#pragma once
#include <optional>
#include <vector>

#include "motion/kind.h"
#include "stage/view.h"

namespace hatchery {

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

// Creatures in motion, with their clock and their camera. A place in the picture runs from (0, 0)
// at the top left to (1, 1) at the bottom right. Creature 0 is the one that the scene is about.
class Stage {
 public:
  // Starts afresh with one creature, and fits the camera to it.
  void show(const Kind& kind, Creature creature);
  // Swaps creature 0 for a rebuilt one of its kind. Neither the clock nor the camera jumps.
  void replace(Creature creature);

  [[nodiscard]] int creatureCount() const;
  [[nodiscard]] const Creature& creature(int index = 0) const;

  void setView(const View& view);
  void setStillness(bool prefersStillness);

  // Advances all the time given, in fixed steps. What is left over is drawn interpolated.
  void advance(double seconds);

  // A drag on the background orbits, and two fingers there zoom. pointerDown gives true if it has
  // taken hold of something instead. A pointer that moves without being down is looked at.
  bool pointerDown(int pointer, vec2 place);
  void pointerMove(int pointer, vec2 place);
  void pointerUp(int pointer, vec2 place);
  void pointerCancel(int pointer);  // also for a pointer that has left the picture

  void orbit(float yawDegrees, float pitchDegrees);
  void zoom(float factor);  // above 1 is closer
  void resetCamera();

  [[nodiscard]] std::optional<Pick> pick(vec2 place);
  [[nodiscard]] PosedMesh mesh(int index = 0);

  // Valid until the stage next changes.
  [[nodiscard]] const Frame& frame();
};

}  // namespace hatchery

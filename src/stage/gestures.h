#pragma once
#include <array>

#include "stage/camera_rig.h"
#include "stage/input.h"
#include "stage/picking.h"

namespace hatchery {

// Turns what pointers do in the picture into moves of the camera and inputs for the world.
class Gestures {
 public:
  // The world's last finger is left for scripts.
  static constexpr int kMostPointers = kMostFingers - 1;

  Gestures(CameraRig& rig, InputQueue& queue) : rig_(rig), queue_(queue) {}

  // Inputs are stamped from `step` on. When frames are slow, several events arrive between two of
  // them; they are spread over `stepsPerFrame`, so that a flick is still a flick.
  void setClock(uint64_t step, int stepsPerFrame);

  // `held` is the point under the pointer, if that can be taken hold of. Gives whether it was.
  bool down(int pointer, vec2 place, std::optional<vec3> held);
  void move(int pointer, vec2 place);
  void up(int pointer, vec2 place);
  void cancel(int pointer);
  void letGo();  // of everything

  [[nodiscard]] bool isHolding() const;
  // The latest place of a pointer that is still there.
  [[nodiscard]] std::optional<vec2> attention() const { return attention_; }

 private:
  enum class Doing : uint8_t { Nothing, Orbiting, Pressing, Dragging };
  struct Touch {
    Doing doing = Doing::Nothing;
    int pointer = 0;
    vec2 start{0};
    vec2 place{0};
    vec3 held{0};
    uint64_t lastStep = 0;  // of its latest input
    bool isTap = false;     // on the scene, so far
  };

  Touch* find(int pointer);
  [[nodiscard]] vec2 inShortSides(vec2 move) const;
  [[nodiscard]] Ray rayAt(vec2 place) const;
  [[nodiscard]] vec3 groundAt(vec2 place) const;
  void send(Touch& touch, Input::Action action, uint64_t step, vec3 point = {},
            vec3 direction = {});
  void moveCamera(const Touch& touch, vec2 place);
  void drag(Touch& touch, vec2 place);
  void end(Touch& touch);

  CameraRig& rig_;
  InputQueue& queue_;
  std::array<Touch, kMostPointers> touches_;
  std::optional<vec2> attention_;
  uint64_t step_ = 0;
  uint64_t latestStep_ = 0;
};

}  // namespace hatchery

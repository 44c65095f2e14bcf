#pragma once
#include <string_view>

#include "base/math.h"

namespace hatchery {

// Feeds one pointer and the keyboard to the current Dear ImGui context. A finger's press is held
// back until it shows its meaning: up or down scrolls, sideways drags, and lifting taps.
// Places and distances are CSS pixels from the panel's top left corner.
class PanelInput {
 public:
  float pixelRatio = 1;
  // In the display's pixels: a rectangle where a finger presses at once, and so never scrolls.
  vec2 padCorner{0};
  vec2 padSize{0};

  void pointerDown(vec2 place, bool isFinger);
  void pointerMove(vec2 place);
  void pointerUp();
  void pointerCancel();  // also for a pointer that has left the panel
  void scroll(float distance);

  // Takes a key by its name in the DOM. False for one that the panel has no use for.
  static bool key(std::string_view name, bool isDown);

  // How far to scroll in this frame, which includes the glide after a flick.
  float takeScroll(float frameSeconds);

 private:
  enum class Gesture : uint8_t { None, Undecided, Scrolling, Pressing };

  void press();
  void pointAt(vec2 place) const;

  Gesture gesture_ = Gesture::None;
  bool isFinger_ = false;
  vec2 start_{0};
  float lastY_ = 0;
  float scrollOwed_ = 0;
  float glideSpeed_ = 0;  // per second
};

}  // namespace hatchery

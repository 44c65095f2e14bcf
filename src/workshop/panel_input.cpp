#include "workshop/panel_input.h"

#include <imgui.h>

#include <utility>

namespace hatchery {
namespace {

constexpr float kFingerSlop = 8;  // CSS pixels that a tap may wander
constexpr float kGlideSeconds = 0.3f;
constexpr float kSpeedSmoothingSeconds = 0.04f;
constexpr float kSlowestGlide = 30;  // CSS pixels a second

void pointNowhere() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

}  // namespace

void PanelInput::pointerDown(vec2 place, bool isFinger) {
  const bool stopsGlide = std::exchange(glideSpeed_, 0) != 0;
  isFinger_ = isFinger;
  start_ = place;
  lastY_ = place.y;
  const vec2 inPad = place * pixelRatio - padCorner;
  const bool isOnPad = inPad.x > 0 && inPad.y > 0 && inPad.x < padSize.x && inPad.y < padSize.y;
  if (isFinger && (stopsGlide || !isOnPad)) {
    gesture_ = stopsGlide ? Gesture::Scrolling : Gesture::Undecided;
  } else {
    press();
  }
}

void PanelInput::pointerMove(vec2 place) {
  const vec2 travel = place - start_;
  if (gesture_ == Gesture::Undecided) {
    if (length(travel) < kFingerSlop) return;
    if (std::abs(travel.x) > std::abs(travel.y)) {
      press();
    } else {
      gesture_ = Gesture::Scrolling;
    }
  }
  if (gesture_ == Gesture::Scrolling) {
    scrollOwed_ += std::exchange(lastY_, place.y) - place.y;
  } else {
    pointAt(place);
  }
}

void PanelInput::pointerUp() {
  if (gesture_ == Gesture::Undecided) press();
  // Dear ImGui plays queued events over several frames, so a tap within one frame still counts.
  if (gesture_ == Gesture::Pressing) ImGui::GetIO().AddMouseButtonEvent(0, false);
  if (isFinger_) pointNowhere();
  gesture_ = Gesture::None;
}

void PanelInput::pointerCancel() {
  pointNowhere();
  // After a cancelled press the pointer is over nothing, so no button fires.
  if (gesture_ == Gesture::Pressing) ImGui::GetIO().AddMouseButtonEvent(0, false);
  gesture_ = Gesture::None;
}

void PanelInput::scroll(float distance) {
  scrollOwed_ += distance;
  glideSpeed_ = 0;
}

bool PanelInput::key(std::string_view name, bool isDown) {
  constexpr std::pair<std::string_view, ImGuiKey> kKeys[] = {
      {"ArrowUp", ImGuiKey_UpArrow},
      {"ArrowDown", ImGuiKey_DownArrow},
      {"ArrowLeft", ImGuiKey_LeftArrow},
      {"ArrowRight", ImGuiKey_RightArrow},
      {"PageUp", ImGuiKey_PageUp},
      {"PageDown", ImGuiKey_PageDown},
      {"Home", ImGuiKey_Home},
      {"End", ImGuiKey_End},
      {" ", ImGuiKey_Space},
      {"Enter", ImGuiKey_Space},
  };
  for (const auto& [known, key] : kKeys) {
    if (known != name) continue;
    ImGui::GetIO().AddKeyEvent(key, isDown);
    return true;
  }
  return false;
}

float PanelInput::takeScroll(float frameSeconds) {
  const float distance = std::exchange(scrollOwed_, 0);
  if (gesture_ == Gesture::Scrolling) {
    glideSpeed_ = mix(distance / frameSeconds, glideSpeed_,
                      portable::exp(-frameSeconds / kSpeedSmoothingSeconds));
    return distance;
  }
  glideSpeed_ *= portable::exp(-frameSeconds / kGlideSeconds);
  if (std::abs(glideSpeed_) < kSlowestGlide) glideSpeed_ = 0;
  return distance + glideSpeed_ * frameSeconds;
}

void PanelInput::press() {
  gesture_ = Gesture::Pressing;
  pointAt(start_);
  ImGui::GetIO().AddMouseButtonEvent(0, true);
}

void PanelInput::pointAt(vec2 place) const {
  ImGui::GetIO().AddMousePosEvent(place.x * pixelRatio, place.y * pixelRatio);
}

}  // namespace hatchery

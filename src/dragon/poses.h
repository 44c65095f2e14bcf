#pragma once
#include <array>

#include "base/math.h"

// The designed poses, each drawn for a camera on the dragon's left.
namespace hatchery::dragon {

// Places along the body: -2 is the tail's tip, -1 the hips, 0 the shoulders and 1 the head.
inline constexpr std::array<float, 12> kKnots{-2,     -1.75f, -1.5f, -1.25f, -1,    -0.66f,
                                              -0.33f, 0,      0.25f, 0.5f,   0.75f, 1};
inline constexpr size_t kShoulderKnot = 7;

struct Design {
  // Degrees that the spine, followed towards the head, rises and turns left at each knot.
  std::array<int16_t, kKnots.size()> pitch;
  std::array<int16_t, kKnots.size()> yaw;
  float hips = 0;       // their height as a share of the legs' length
  float shoulders = 0;  // likewise; 0 lifts the forelegs
  bool isAirborne = false;
  float cameraYaw = 64;  // for the whole body
  float faceSide = 1;    // -1 where the head has turned to show its other cheek
  // Degrees that the wings' leading edges rise, whatever the chest does. A view from the side wants
  // little, and one from the front much.
  float wingTilt = 16;
  float cameraPitch = 7;  // a coil needs more, for its ring to show
};

// clang-format off
// In the order of the choices of posture.pose.
inline constexpr std::array<Design, 16> kDesigns{{
  // Proud
  {{-75, -28, 4, 24, 14, 10, 12, 36, 90, 100, 46, -8}, {-215, -165, -100, -40, -10, 0, 0, 0, 0, 2, 8, 10}, 0.72f, 1.03f},
  // Rear
  {{-85, -40, -2, 24, 34, 38, 38, 48, 96, 100, 46, 0}, {-190, -140, -80, -28, -5, 0, 0, 0, 0, 2, 8, 10}, 0.78f},
  // Strike
  {{-20, -88, -78, -34, -4, 0, 0, 30, 94, 94, 24, -14}, {-70, -75, -60, -36, -18, -8, 0, 2, 4, 6, 8, 10}, 0.98f, 0.84f},
  // Look back
  {{-70, -16, 0, 8, 22, 32, 40, 62, 106, 104, 46, -8}, {215, 165, 110, 50, 12, 0, 0, 14, 58, 82, 86, 84}, 0.46f, 1.02f, false, 34, -1, 22},
  // Coil
  {.pitch = {-80, -22, 0, 0, 0, 0, 14, 80, 132, 116, 46, -8}, .yaw = {-360, -318, -258, -190, -120, -46, 6, 10, 6, 6, 8, 10}, .cameraPitch = 31},
  // Glide
  {{-110, -50, 26, 66, 56, 22, 6, 34, 88, 92, 36, -10}, {-60, -52, -42, -28, -12, 0, 0, 0, 0, 2, 8, 10}, 0, 0, true},
  // Wave
  {{-60, 40, 84, 30, -48, -76, -4, 70, 110, 98, 40, -8}, {-10, -4, -14, -12, -4, -14, -16, -8, 0, 2, 6, 8}, 0, 0, true, 62},
  // Rise
  {{-10, 70, 176, 168, 78, -6, -18, 50, 124, 114, 44, -2}, {-20, -24, -34, -40, -34, -22, -14, -6, 0, 2, 6, 8}, 0, 0, true},
  // Loop
  {{-420, -350, -268, -184, -104, -34, 14, 72, 122, 104, 40, -10}, {-30, -36, -44, -10, -8, -42, -34, -12, 0, 2, 6, 8}, 0, 0, true},
  // Display
  {{-95, -40, -2, 20, 40, 52, 56, 68, 110, 110, 56, 2}, {-130, -110, -85, -45, -10, 0, 0, -8, -30, -42, -44, -42}, 0.76f, 0, false, 14, 1, 56},
  // Hover
  {{-130, -60, 20, 70, 62, 50, 50, 64, 106, 104, 46, -10}, {-84, -84, -80, -66, -36, -12, 0, -8, -30, -42, -44, -42}, 0, 0, true, 14, 1, 56},
  // Hook
  {{-60, 30, 128, 150, 104, 30, -24, 40, 118, 114, 46, -6}, {-10, -16, -30, -44, -40, -24, -14, -6, 0, 2, 6, 8}, 0, 0, true},
  // Lyre
  {{50, -30, -112, -110, -70, -26, 16, 70, 112, 98, 38, -10}, {-34, -30, -22, -14, -8, -10, -12, -6, 0, 2, 6, 8}, 0, 0, true},
  // Hump
  {{-150, -76, 8, 66, -2, -64, 2, 76, 114, 106, 46, -10}, {-70, -46, -20, -4, 4, -4, -12, -8, 0, 2, 6, 8}, 0, 0, false, 60},
  // Sit
  {{-80, -24, 0, 6, 24, 32, 34, 48, 92, 100, 44, -12}, {-190, -140, -90, -40, -10, 0, 0, 0, 0, 2, 8, 10}, 0.44f, 1.04f},
  // Prowl
  {{-40, -50, -10, 12, 4, 2, 2, 16, 70, 84, 28, -10}, {-50, -48, -40, -28, -12, -4, 0, 0, 2, 6, 8, 10}, 0.94f, 0.96f},
}};

// How a Bearing moves head and portrait camera, in degrees.
struct Carriage {
  float chin;
  float lunge;
  float profile;  // from in front, which the camera is drawn towards by `resolve`
  float resolve;
  float cameraPitch;
  float cameraRoll;
  float room;  // added to camera.room
};
inline constexpr std::array<Carriage, 4> kCarriages{{
  {},
  {13, -7, 64, 0.7f, 5, 0, 0.06f},
  {-4, 7, 46, 0.6f, -8, 14, -0.05f},
  {-2, -8, 64, 0.7f, 2, 0, 0.12f},
}};

// Ways to carry the tail, after the pose's own, as pitch and yaw at the first four knots. They keep
// it side-on to the camera, where its curve can be seen.
inline constexpr std::array<std::array<vec2, 4>, 3> kTails{{
  {{{-205, -48}, {-122, -46}, {-38, -38}, {26, -22}}},
  {{{-8, -40}, {-112, -44}, {-58, -38}, {24, -22}}},
  {{{-150, -44}, {-70, -44}, {0, -38}, {34, -22}}},
}};
// clang-format on

}  // namespace hatchery::dragon

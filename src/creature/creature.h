#pragma once
#include <memory>
#include <string>
#include <vector>

#include "creature/temperament.h"
#include "frame/frame.h"
#include "physics/soft_body.h"
#include "rig/skeleton.h"

namespace hatchery {

// Sets mesh density and texture size, never shape, skeleton, name or traits.
enum class Detail : uint8_t { Card, Screen, Print };

template <class T>
constexpr T byDetail(Detail detail, T card, T screen, T print) {
  if (detail == Detail::Card) return card;
  return detail == Detail::Screen ? screen : print;
}

// Consecutive triangles of one surface that one gene group shapes.
struct Part {
  int surface = 0;
  uint32_t firstTriangle = 0;
  uint32_t triangleCount = 0;
  int group = 0;
  bool inPortrait = false;  // a portrait never crops it
};

struct Trait {
  std::string name;
  std::string value;
};

// The three colours that it would be remembered by.
struct Colours {
  Oklch body;
  Oklch belly;
  Oklch accent;
};

// Where a camera stands, in degrees: yaw from +Z towards +X, pitch above the level.
struct Viewpoint {
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
};

// How the creature is best shown, as it stands when it has just hatched.
struct Presentation {
  Viewpoint portrait;
  Viewpoint full;
  Scenery scenery;
  float portraitRoom = 1;  // 1 or more; above 1 pulls back to show shoulders and wings
  vec3 facing = kForward;  // where the face points; the key light and the free room go that side
};

// What a kind's build leaves for its own animator.
struct Anatomy {
  virtual ~Anatomy() = default;
};

// A plain value, cheap to copy: the pure result of a genome and a level of detail.
struct Creature {
  std::string name;
  std::string description;  // a short phrase, such as "an ancient sea dragon"
  std::vector<Trait> traits;
  Temperament temperament;
  std::vector<Surface> surfaces;
  std::vector<Part> parts;  // every triangle is in exactly one
  Skeleton skeleton;
  std::shared_ptr<const SoftBody> softBody;  // at rest; null for a kind that has none
  Colours palette;
  Presentation presentation;
  std::shared_ptr<const Anatomy> anatomy;
};

}  // namespace hatchery

#pragma once
#include "creature/eye.h"
#include "motion/kind.h"
#include "paint/canvas.h"
#include "physics/body.h"

// Creatures made of balls, whose every measure is known.
namespace hatchery {

inline Material plainMaterial(const Dab& dab) {
  Canvas canvas(4, 4);
  for (size_t texel = 0; texel < 16; ++texel) canvas.put(texel, dab);
  return {.maps = std::make_shared<const SurfaceMaps>(std::move(canvas).finish())};
}

inline Surface ballSurface(vec3 centre, float radius, const Dab& dab = {.colour = vec3(0.4f)}) {
  Mesh mesh;
  append(mesh, buildEyeball(48, {}), placed(centre, kNoTurn, vec3(radius)));
  return {std::make_shared<const Mesh>(std::move(mesh)), plainMaterial(dab)};
}

inline void addBall(Creature& creature, vec3 centre, float radius, int group, bool inPortrait) {
  creature.surfaces.push_back(ballSurface(centre, radius));
  const auto triangles = static_cast<uint32_t>(creature.surfaces.back().mesh->triangleCount());
  creature.parts.push_back(
      {static_cast<int>(creature.surfaces.size()) - 1, 0, triangles, group, inPortrait});
}

inline constexpr vec3 kDummyBody{0, 1, 0};  // radius 1, group 0
inline constexpr vec3 kDummyHead{0, 2.3f, 0.8f};  // radius 0.4, group 1

inline Creature dummy(float scale = 1) {
  Creature creature;
  addBall(creature, kDummyBody * scale, scale, 0, false);
  addBall(creature, kDummyHead * scale, 0.4f * scale, 1, true);
  creature.presentation = {.portrait = {60, 0}, .full = {50, 10}, .scenery = {.subjectSize = 6}};
  return creature;
}

}  // namespace hatchery

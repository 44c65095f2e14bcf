#pragma once
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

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

inline constexpr vec3 kDummyBody{0, 1, 0};        // radius 1, group 0
inline constexpr vec3 kDummyHead{0, 2.3f, 0.8f};  // radius 0.4, group 1

inline Creature dummy(float scale = 1) {
  Creature creature;
  addBall(creature, kDummyBody * scale, scale, 0, false);
  addBall(creature, kDummyHead * scale, 0.4f * scale, 1, true);
  creature.presentation = {.portrait = {60, 0}, .full = {50, 10}, .scenery = {.subjectSize = 6}};
  return creature;
}

// Walks along +Z at a metre a second.
class Walker : public Animator {
 public:
  void step(const Surroundings& surroundings) override {
    ++steps_;
    lastSeen = surroundings;
  }
  std::span<const Affine> pose(float share) override {
    pose_.origin.z = steps_ == 0 ? 0 : (static_cast<float>(steps_ - 1) + share) * kStepSeconds;
    return {&pose_, 1};
  }
  void resume(const Animator& earlier) override {
    steps_ = static_cast<const Walker&>(earlier).steps_;
  }

  static inline Surroundings lastSeen;

 private:
  int steps_ = 0;
  Affine pose_;
};

// Goes wherever its soft body does.
class Lump : public Animator {
 public:
  Lump(const Creature& creature, const Arrival& arrival)
      : world_(arrival.world),
        body_(world_.add(*creature.softBody, placed({arrival.place.x, 0, arrival.place.y}))),
        start_(creature.softBody->positions[0]) {
    latest = &body_;
  }
  ~Lump() override { world_.remove(body_); }

  void step(const Surroundings& /*surroundings*/) override {}
  std::span<const Affine> pose(float share) override {
    pose_.origin = body_.position(0, share) - start_;
    return {&pose_, 1};
  }

  static inline const Body* latest = nullptr;

 private:
  World& world_;
  Body& body_;
  vec3 start_;
  Affine pose_;
};

// The dummy, round a springy cube with a particle in its middle.
inline Creature softDummy() {
  SoftBody body;
  body.addParticle(kDummyBody, 1, 0, 0);
  for (int corner = 0; corner < 8; ++corner) {
    const vec3 way = vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0f - 1.0f;
    const uint32_t added = body.addParticle(kDummyBody + way * vec3(0.7f, 1, 0.7f), 1, 0, 0);
    for (uint32_t other = 0; other < added; ++other) body.addSpring(other, added, 1e-4f);
  }
  Creature creature = dummy();
  creature.softBody = std::make_shared<const SoftBody>(std::move(body));
  return creature;
}

inline constexpr Kind kWalkerKind{
    .animate = [](const Creature&, const Arrival&) -> std::unique_ptr<Animator> {
      return std::make_unique<Walker>();
    }};

inline constexpr Kind kLumpKind{
    .animate = [](const Creature& creature, const Arrival& arrival) -> std::unique_ptr<Animator> {
      return std::make_unique<Lump>(creature, arrival);
    }};

// Where a point appears, from (0, 0) at the top left to (1, 1), by glm's account of a camera.
inline vec2 projected(const Camera& camera, float aspect, vec3 point) {
  const glm::mat4 view =
      glm::lookAt(camera.position, camera.position + camera.turn * -kForward, camera.turn * kUp);
  const vec4 clip =
      glm::perspective(radians(camera.fieldOfView), aspect, 0.01f, 1000.0f) * view * vec4(point, 1);
  return vec2(clip.x, -clip.y) / clip.w / 2.0f + 0.5f;
}

// The box round their projections, with z unused.
inline Box projected(const Camera& camera, float aspect, std::span<const vec3> points) {
  Box box;
  for (const vec3 point : points) box.include(vec3(projected(camera, aspect, point), 0));
  return box;
}

}  // namespace hatchery

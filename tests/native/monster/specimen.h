#pragma once
#include <functional>

#include "../physics/shapes.h"
#include "base/vector.h"
#include "monster/animator.h"
#include "monster/genes.h"

namespace hatchery {

// A monster with no skin, alone in a world: all that its motion depends on, and quick to make.
struct Specimen {
  explicit Specimen(const Genome& genome) : creature(rigged(genome)), animator(creature, {world}) {}

  static Creature rigged(const Genome& genome) {
    StepCache cache;
    Build build(express(genome), Detail::Card, cache);
    Creature rigged;
    setRig(rigged, build.step("rig", rigMonster).finish());
    return rigged;
  }

  [[nodiscard]] const MonsterRig& rig() const {
    return static_cast<const MonsterRig&>(*creature.anatomy);
  }
  [[nodiscard]] const SoftBody& rest() const { return *creature.softBody; }
  Body& body() { return animator.body(); }
  vec3 centre() { return body().motion().centre; }
  [[nodiscard]] bool isStanding() const { return animator.locomotion().isStanding(); }

  // The longest side of the box round its flesh.
  [[nodiscard]] float size() const {
    Box box;
    for (const vec3 point : rig().nodes->lattice.points) box.include(point);
    return box.size()[box.longestAxis()];
  }

  void run(float seconds, const std::function<void()>& afterEach = {}) {
    for (long step = std::lround(seconds * kStepsPerSecond); step > 0; --step) {
      animator.step(surroundings);
      world.step();
      if (afterEach) afterEach();
    }
  }

  // The particle of its largest muscle that lies farthest out along `direction`.
  [[nodiscard]] uint32_t flank(vec3 direction) const {
    const int root = rig().skeleton.blocks[0];
    uint32_t best = 0;
    float farthest = -1e9f;
    for (uint32_t i = 0; i < rig().tissue.blocks.size(); ++i) {
      const vec3 offset = rest().positions[i] - rig().layout().blocks[root].centre;
      const float out = dot(offset, direction) - 0.5f * length(reject(offset, direction));
      if (rig().tissue.blocks[i] != root || out <= farthest) continue;
      farthest = out;
      best = i;
    }
    return best;
  }

  // Moves every particle by `map` about the centre of mass, and then to just above the ground.
  void drop(const Affine& map) {
    std::vector<vec3> positions = positionsOf(body());
    float lowest = 1e9f;
    for (vec3& position : positions) {
      position = centre() + map.direction(position - centre());
      lowest = min(lowest, position.y);
    }
    for (vec3& position : positions) position.y += 0.05f - lowest;
    body().place(positions);
  }

  // The largest share by which any muscle block's volume is off.
  float worstVolumeError() {
    const std::vector<vec3> positions = positionsOf(body());
    const std::vector<Block>& blocks = rig().layout().blocks;
    std::vector<vec2> volumes(blocks.size(), vec2(0));
    for (const Tetrahedron& corners : rest().tetrahedra) {
      const int block = rig().tissue.blocks[corners[0]];
      if (block == SoftTissue::kLigament || !blocks[block].isMuscle()) continue;
      volumes[block] += vec2(sixVolume(positions, corners), sixVolume(rest().positions, corners));
    }
    float worst = 0;
    for (const vec2 volume : volumes) {
      if (volume.y > 0) worst = max(std::abs(volume.x / volume.y - 1), worst);
    }
    return worst;
  }

  Creature creature;
  World world;
  MonsterAnimator animator;
  Surroundings surroundings;
};

}  // namespace hatchery

#pragma once
#include <vector>

#include "frame/mote.h"

namespace hatchery {

// How a handful of motes sets out.
struct Puff {
  Matter matter = Matter::Dust;
  Silhouette silhouette = Silhouette::Billow;
  int count = 1;
  float seconds = 1;  // that they live, give or take a fifth
  float radius = 1;   // metres, at birth
  float growth = 1;   // their last radius, in first ones
  float scatter = 0;  // m/s, added in any direction
  float drag = 0;     // 1/s
  float lift = 0;     // m/s^2; below 0 they fall
};

// Motes in flight. They touch nothing but the ground, and only making a Spray allocates.
class Spray {
 public:
  static constexpr size_t kMostMotes = 640;

  Spray() { flights_.reserve(kMostMotes); }

  // Motes past kMostMotes are left out.
  void add(const Puff& puff, vec3 from, vec3 velocity = vec3(0));
  // A jagged arc that lasts for `seconds`. A `grandeur` above 0 adds links and side branches.
  void addBolt(vec3 from, vec3 to, float radius, float seconds, int grandeur);
  // A ring of dust that runs out along the ground as far as `reach`.
  void addShock(vec3 centre, float reach, float seconds);

  void step();
  // Adds each mote as it was at `share` of the way through the last step.
  void draw(float share, std::vector<Mote>& motes) const;

  // Whether any mote comes within `distance` of the point. Of a ring, only the rim counts.
  [[nodiscard]] bool touches(vec3 point, float distance) const;
  // Starts the luck afresh, so that a repeated act looks the same.
  void rewind() { draws_ = 0; }

 private:
  struct Flight {
    Mote mote;
    vec3 velocity;
    float ageing;  // in a step
    float growth;
    float drag;
    float lift;
  };

  float luck();
  vec3 luckyWay();

  std::vector<Flight> flights_;
  int32_t draws_ = 0;
};

}  // namespace hatchery

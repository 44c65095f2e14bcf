#pragma once
#include "physics/body.h"

namespace hatchery {

// Contacts between particles, of one body or of two. Each step finds the pairs that could meet,
// through boxes round small clusters of particles, and each substep keeps those pairs apart.
class Collisions {
 public:
  explicit Collisions(float substepSeconds);

  void add(Body& body, const SoftBody& rest);
  void remove(const Body& body);

  void start();
  void collide();

 private:
  // Holds all that its particles can reach in a step, as seen by one who moves with the body.
  struct Bounds {
    Float4 low;
    Float4 high;
  };
  struct Collider {
    uint32_t particle = 0;
    vec3 rest{0};
    Particle reach;  // where it is, with how far it can reach in place of an inverse mass
  };
  struct Cluster {
    Bounds bounds;
    uint32_t first;
    uint32_t count;
    int group;
  };
  struct Member {
    Body* body = nullptr;
    Bounds bounds;
    std::vector<Collider> colliders;
    std::vector<Cluster> clusters;
  };
  struct Pair {
    std::array<Body*, 2> bodies;
    std::array<uint32_t, 2> particles;
    float distance;
  };

  static void split(Member& member, uint32_t first, uint32_t count, int group);
  static void refit(Member& member);
  static bool overlap(const Bounds& a, const Bounds& b, float margin);
  void findPairs(const Member& a, const Member& b);
  void findPairs(const Member& a, const Cluster& inA, const Member& b, const Cluster& inB,
                 float margin);
  void separate(const Pair& pair, vec3 span) const;

  float substepSeconds_;
  std::vector<Member> members_;
  std::vector<Pair> pairs_;
};

}  // namespace hatchery

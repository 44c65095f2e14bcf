#include <regex>

#include "../native/print/probe.h"
#include "check.h"
#include "clips/bake.h"
#include "genome/table.h"
#include "node.h"
#include "print/stl.h"
#include "scratch_file.h"
#include "stage/hatch.h"

namespace hatchery::sweep {
namespace {

constexpr float kPixel = 0.25f;  // millimetres
constexpr float kNothing = -1e9f;
constexpr float kLeastOverlap = 0.85f;
constexpr float kLeastHeadOverlap = 0.75f;  // of what is within the head's box, where the jaw gapes
constexpr float kLeastWall = 1;

// What is nearest along one axis, above a floor.
struct Sight {
  int axis;
  Box box;
  glm::ivec2 size = glm::ivec2(flat(box.high)) + 1;
  std::vector<float> depths = std::vector<float>(static_cast<size_t>(size.x) * size.y, kNothing);
  std::vector<int> groups = std::vector<int>(depths.size());

  [[nodiscard]] vec2 flat(vec3 point) const {
    return vec2((point - box.low)[(axis + 1) % 3], (point - box.low)[(axis + 2) % 3]) / kPixel;
  }

  void draw(vec3 a, vec3 b, vec3 c, int group = 0) {
    const std::array corners{flat(a), flat(b), flat(c)};
    const auto area = [](vec2 p, vec2 q, vec2 r) {
      return (q - p).x * (r - p).y - (q - p).y * (r - p).x;
    };
    const float whole = area(corners[0], corners[1], corners[2]);
    const glm::ivec2 low =
        glm::max(glm::ivec2(glm::min(corners[0], glm::min(corners[1], corners[2]))), 0);
    const glm::ivec2 high =
        glm::min(glm::ivec2(glm::max(corners[0], glm::max(corners[1], corners[2]))), size - 1);
    for (int y = low.y; y <= high.y && whole != 0; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const vec2 at(x, y);
        const vec3 weights =
            vec3(area(at, corners[1], corners[2]), area(corners[0], at, corners[2]),
                 area(corners[0], corners[1], at)) /
            whole;
        const vec3 point = a * weights.x + b * weights.y + c * weights.z;
        const size_t pixel = static_cast<size_t>(y) * size.x + x;
        if (std::min({weights.x, weights.y, weights.z}) < 0 || point.y < box.low.y ||
            point[axis] < depths[pixel])
          continue;
        depths[pixel] = point[axis];
        groups[pixel] = group;
      }
    }
  }
};

float overlapWithin(const Sight& a, const Sight& b, const Box& box) {
  const glm::ivec2 low = glm::max(glm::ivec2(a.flat(box.low)), 0);
  const glm::ivec2 high = glm::min(glm::ivec2(a.flat(box.high)), a.size - 1);
  int both = 0;
  int either = 0;
  for (int y = low.y; y <= high.y; ++y) {
    for (int pixel = y * a.size.x + low.x; pixel <= y * a.size.x + high.x; ++pixel) {
      both += a.depths[pixel] > kNothing && b.depths[pixel] > kNothing ? 1 : 0;
      either += a.depths[pixel] > kNothing || b.depths[pixel] > kNothing ? 1 : 0;
    }
  }
  return either == 0 ? 1 : shareOf(both, either);
}

// Gives the box round its head.
Box drawCreature(const Genome& genome, const Affine& placement, std::span<Sight> sights) {
  const Creature creature = hatch(genome, Detail::Screen);
  const std::vector<Affine> pose = hatchedPose(genome, creature);
  Box head;
  for (const Part& part : creature.parts) {
    const Mesh& mesh = *creature.surfaces[part.surface].mesh;
    for (size_t index = part.firstTriangle; index < part.firstTriangle + part.triangleCount;
         ++index) {
      std::array<vec3, 3> at;
      for (size_t corner = 0; corner < 3; ++corner)
        at[corner] =
            placement.point(posedPosition(mesh.vertices[mesh.indices[3 * index + corner]], pose));
      if (part.inPortrait) head.include(at[0]);
      for (Sight& sight : sights) sight.draw(at[0], at[1], at[2], part.group);
    }
  }
  return head;
}

// Horns, mouth, wings and the rest are each where the creature has them, neither lost nor buried.
void checkParts(Trial& trial, std::span<const Sight> creature, std::span<const Sight> print) {
  constexpr float kNear = 1.5f;  // millimetres
  constexpr int kFewestPixels = 200;
  const std::span<const std::string_view> names = groupNames(*trial.genome().table);
  std::vector<int> seen(names.size());
  std::vector<int> shown(names.size());
  for (size_t side = 0; side < creature.size(); ++side) {
    for (size_t pixel = 0; pixel < creature[side].depths.size(); ++pixel) {
      const float depth = creature[side].depths[pixel];
      if (depth == kNothing) continue;
      ++seen[creature[side].groups[pixel]];
      if (std::abs(print[side].depths[pixel] - depth) < kNear)
        ++shown[creature[side].groups[pixel]];
    }
  }
  for (size_t group = 0; group < names.size(); ++group) {
    trial.expect(seen[group] < kFewestPixels || 2 * shown[group] > seen[group],
                 "shows " + std::to_string(shareOf(shown[group], seen[group])) + " of its " +
                     std::string(names[group]) + " in print");
  }
}

// The plinth is left out, but not the spire.
void checkLikeness(Trial& trial, const Statuette& statuette) {
  const Solid& solid = statuette.solid;
  Box box;
  for (const vec3 point : solid.points) box.include(point);
  box = {box.low - 20.0f, box.high + 20.0f};
  box.low.y = statuette.plinthTop;
  std::array creature{Sight{0, box}, Sight{1, box}, Sight{2, box}};
  std::array print = creature;
  const Box head = drawCreature(trial.genome(), statuette.placement, creature);
  for (int axis = 0; axis < 3; ++axis) {
    for (const auto& [a, b, c] : solid.triangles)
      print[axis].draw(solid.points[a], solid.points[b], solid.points[c]);
    const std::string along = std::string(" along ") + "xyz"[axis];
    const float whole = overlapWithin(creature[axis], print[axis], box);
    trial.expect(whole >= kLeastOverlap, "has an IoU of " + std::to_string(whole) + along);
    const float ofHead = overlapWithin(creature[axis], print[axis], head);
    trial.expect(ofHead >= kLeastHeadOverlap,
                 "has a head with an IoU of " + std::to_string(ofHead) + along);
  }
  checkParts(trial, creature, print);
}

void checkWithAdmesh(Trial& trial, const Solid& solid) {
  const ScratchFile file(encodeStl(solid));
  const std::string report = outputOf("admesh \"$HATCHERY_FILE\"");
  const auto expectCount = [&](const std::string& name, const char* wanted) {
    std::smatch found;
    std::regex_search(report, found, std::regex(name + " *: *([0-9]+)"));
    trial.expect(found.str(1) == wanted, "has, by admesh, " + name + ": " + found.str(1));
  };
  expectCount("Number of parts", "1");
  for (const char* repair :
       {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
        "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"}) {
    expectCount(repair, "0");
  }
}

const Registered kStl({.name = "stl", .quick = 1, .full = 25}, [](Trial& trial) {
  const Statuette statuette = *statuetteOf(trial.genome(), {});
  checkWithAdmesh(trial, statuette.solid);
  checkLikeness(trial, statuette);
  const Probe::Walls walls = Probe(statuette.solid).wallsUnder(kLeastWall);
  trial.expect(walls.thin == 0,
               "has a wall under 1 mm in " + std::to_string(walls.thin) + " places");
  trial.expect(walls.shortShare < 0.002f,
               "has short rays from " + std::to_string(walls.shortShare) + " of its surface");
});

}  // namespace
}  // namespace hatchery::sweep

#include "monster/layout.h"

#include "geometry/field_sampler.h"
#include "monster/ligaments.h"
#include "monster/mood.h"
#include "monster/physique.h"
#include "monster/skulls.h"
#include "monster/stance.h"

namespace hatchery {
namespace {

std::vector<Block> readBlocks(Build& build) {
  const float unit = build["body.size"];
  const Physique physique = physiqueOf(build);
  std::vector<Block> blocks;
  for (int slot = 0; slot < kBlockSlots; ++slot) {
    const auto prefab = build.choice<Prefab>(inSlot("block.prefab", slot));
    if (prefab == Prefab::None) continue;
    const auto field = [&](GeneId name) { return build[inSlot(name, slot)]; };
    const float size = field("block.size") * unit;
    blocks.push_back(
        {.prefab = prefab,
         .slot = slot,
         .centre = vec3{field("block.x"), field("block.y"), field("block.z")} * unit,
         .turn = yawPitchRoll(radians(field("block.yaw")), radians(field("block.pitch")),
                              radians(field("block.roll"))),
         .size = size,
         .radii = physique.proportionsOf(prefab) * size,
         .variation = hashCombine(build.count("flesh.grain"), slot)});
  }
  return blocks;
}

// An organ that is buried in muscle moves forward until it shows.
void unbury(std::vector<Block>& blocks) {
  constexpr float kShowing = 0.85f;  // the point of its axis that must be clear
  Field muscles;
  for (const Block& block : blocks) {
    if (block.isMuscle()) muscles.add(Ellipsoid{block.centre, block.radii, block.turn}, 0);
  }
  const FieldSampler sampler(muscles);
  for (Block& block : blocks) {
    const vec3 front = block.space().point(kForward * kShowing);
    if (block.isMuscle() || sampler.distance(front) >= 0) continue;
    block.centre += sampler.exit(front, block.turn * kForward) - front;
  }
}

// An eye that a muzzle would swallow rises above it.
void liftEyes(std::vector<Block>& blocks) {
  for (const Block& mouth : blocks) {
    if (mouth.prefab != Prefab::Mouth) continue;
    for (Block& eye : blocks) {
      const vec3 local = glm::conjugate(mouth.turn) * (eye.centre - mouth.centre);
      const bool isOver =
          local.y > 0 && std::abs(local.x) < mouth.radii.x && std::abs(local.z) < mouth.radii.z;
      if (eye.prefab != Prefab::Eye || !isOver) continue;
      eye.centre += mouth.turn * kUp * max(0.85f * mouth.radii.y + 0.45f * eye.size - local.y, 0);
    }
  }
}

// Lifts the lowest flesh to `clearance`, and moves the centre of gravity over the origin.
void stand(Layout& layout, float clearance) {
  float lowest = 1e30f;
  float mass = 0;
  vec3 moment{0};
  for (const Block& block : layout.blocks) {
    const Affine axes = block.space();
    lowest = min(lowest, block.centre.y - length(vec3(axes.x.y, axes.y.y, axes.z.y)));
    mass += axes.determinant();
    moment += block.centre * axes.determinant();
  }
  const vec3 centre = moment / mass;
  const vec3 shift{-centre.x, clearance - lowest, -centre.z};
  for (Block& block : layout.blocks) block.centre += shift;
  layout.centreOfGravity = centre + shift;
  layout.origin = shift;
}

// How far to the left of its nearest muscle's midline a block lies, from -1 to 1.
float sideOf(const Block& block, std::span<const Block> blocks) {
  float nearest = 1e30f;
  float side = 0;
  for (const Block& other : blocks) {
    const vec3 offset = block.centre - other.centre;
    const float distance = length(offset) - other.thickness();
    if (!other.isMuscle() || distance >= nearest) continue;
    nearest = distance;
    side = other.prefab == Prefab::Head ? dot(offset, other.turn * kLeft) / other.radii.x : 0;
  }
  return clamp(side * 3.5f, -1, 1);
}

Eye eyeOf(Build& build, const Layout& layout, int index) {
  const Block& block = layout.blocks[index];
  const Expression& expression = expressionOf(build.choice<Mood>("face.mood"));
  const float side = sideOf(block, layout.blocks);
  return {.block = index,
          .centre = block.centre + block.turn * kForward * (0.33f * block.size),
          .turn = block.turn * turnAbout(kForward, radians(expression.tilt) * side),
          .radius = block.size,
          .upperCover = min(expression.upperCover, mix(0.2f, 1.0f, std::abs(side))) +
                        0.04f * signedDraw(block.variation, 0),
          .lowerCover = expression.lowerCover,
          .side = side};
}

// Every other mouth is open where the first is shut.
Mouth mouthOf(Build& build, const Block& block, int index, size_t earlier) {
  const float gape = earlier % 2 == 0 ? build["mouth.gape"] : 1 - build["mouth.gape"];
  return {index, block.centre + block.turn * physiqueOf(build).hinge() * block.size, block.turn,
          styleOf(build.choice<Skull>("face.skull")).gape * mix(0.28f, 1.0f, gape)};
}

// An S: it sags a little, and then curls up and away from the body.
Tentacle tentacleOf(Build& build, const Block& block, int index) {
  constexpr std::array<float, Tentacle::kPoints - 1> kLengths{0.22f, 0.22f, 0.19f,
                                                              0.16f, 0.12f, 0.09f};
  constexpr std::array<float, Tentacle::kPoints - 1> kTurns{-0.12f, 0.04f, 0.22f, 0.32f, 0.38f, 0};
  const float reach = block.size * build["tentacles.length"];
  const float curl = build.angle("tentacles.curl") * (1 + 0.2f * signedDraw(block.variation, 0));
  quat frame = block.turn * turnAbout(kForward, 0.7f * signedDraw(block.variation, 1));
  Tentacle tentacle{.block = index, .points = {block.centre}, .radii = {block.size}};
  float along = 0;
  for (int point = 1; point < Tentacle::kPoints; ++point) {
    along += kLengths[point - 1];
    tentacle.radii[point] = block.size * mix(1.0f, 0.14f, along);
    tentacle.points[point] =
        tentacle.points[point - 1] + frame * kForward * (reach * kLengths[point - 1]);
    tentacle.points[point].y = max(tentacle.points[point].y, 1.3f * tentacle.radii[point]);
    frame = frame * turnAbout(kLeft, -curl * kTurns[point - 1]) * turnAbout(kForward, 0.15f);
  }
  return tentacle;
}

Field roughFlesh(const Layout& layout) {
  Field flesh;
  for (const Block& block : layout.blocks) {
    flesh.add(Ellipsoid{block.centre, block.radii, block.turn}, 0.2f * block.thickness());
  }
  for (const Ligament& ligament : layout.ligaments) {
    flesh.add(Limb{ligament.from, ligament.to, ligament.radius, ligament.radius}, 0);
  }
  return flesh;
}

}  // namespace

float Block::reach(vec3 inside, vec3 direction) const {
  const quat back = glm::conjugate(turn);
  const vec3 start = back * (inside - centre) / radii;
  const vec3 way = back * direction / radii;
  const float half = dot(start, way);
  return (std::sqrt(max(square(half) + dot(way, way) * (1 - dot(start, start)), 0)) - half) /
         dot(way, way);
}

Task<Layout> layOut(Build& build) {
  Layout layout{.blocks = readBlocks(build)};
  liftEyes(layout.blocks);
  unbury(layout.blocks);
  stand(layout, build.count("legs.count") > 0 ? build["legs.length"] * build["body.size"] : 0);
  layout.ligaments = findLigaments(layout.blocks);
  layout.legs = placeLegs(build, layout);
  for (int index = 0; index < std::ssize(layout.blocks); ++index) {
    const Block& block = layout.blocks[index];
    if (block.prefab == Prefab::Eye) layout.eyes.push_back(eyeOf(build, layout, index));
    if (block.prefab == Prefab::Mouth)
      layout.mouths.push_back(mouthOf(build, block, index, layout.mouths.size()));
    if (block.prefab == Prefab::Tentacle)
      layout.tentacles.push_back(tentacleOf(build, block, index));
  }
  layout.flesh = roughFlesh(layout);
  co_return layout;
}

}  // namespace hatchery

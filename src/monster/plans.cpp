// Sizes and gaps are in the blocks' unit, in which a monster is about two and a half across.
#include "monster/plans.h"

#include "monster/planner.h"

namespace hatchery {
namespace {

using enum Prefab;

// A hunchback, with its head thrust out beneath a hump that sprouts tentacles.
void planHeap(Planner& plan) {
  const Block hump = plan.place(Hump, plan.between("plan.hump", 0.82f, 0.9f), vec3(0), {0, 30});
  plan.face(plan.join(hump, {0, 12}, 0.46f, Head, plan.between("plan.head", 0.54f, 0.58f), {}));
  plan.join(hump, {180, -18}, 0.32f, Ribs, 0.52f, {0, 15});
  const int feelers = plan.from("plan.feelers", 3, 4);
  for (int feeler = 0; feeler < feelers; ++feeler) {
    plan.embed(hump, {360 * shareOf(feeler, feelers) + 90, 55}, Tentacle, 0.11f * plan.quirk(0.3f));
  }
}

// Segments in a line that curls round, with the head reared on a long, bare neck.
void planCrawler(Planner& plan) {
  const Prefab segment = plan.oneOf("plan.segment", {Hump, Ribs});
  const float bend = plan.between("plan.bend", -30, 30);
  const Block waist = plan.place(segment, 0.64f, vec3(0), {0, 10});
  plan.face(plan.join(waist, {0, plan.between("plan.rear", 18, 58)}, 0.44f, Head, 0.56f, {}));
  const Block rump = plan.join(waist, {180 + bend, 0}, 0.26f,
                               plan.oneOf("plan.rump", {segment, Hump}), 0.6f, {bend, 0});
  plan.tail(rump, 45);
  plan.decorate(std::array{waist, rump});
}

// A centaur: a chest reared from a beast's body, with arms flung wide.
void planTower(Planner& plan) {
  const Block hips = plan.place(Hump, plan.between("plan.base", 0.56f, 0.62f), vec3(0), {0, 12});
  const Block chest = plan.join(hips, {0, plan.between("plan.lean", 55, 78)}, 0.14f, Hump,
                                plan.between("plan.girth", 0.54f, 0.62f), {0, 60});
  plan.face(plan.join(chest, {0, plan.between("plan.stoop", 38, 55)}, 0.26f, Head,
                      plan.between("plan.head", 0.5f, 0.55f), {0, -3}));
  plan.arms(chest, plan.between("plan.reach", -28, -12));
  plan.tail(plan.join(hips, {180, -4}, 0.14f, Hump, 0.52f, {}), 35);
  plan.decorate(std::array{chest});
}

// A crab: four muscles in a level ring.
void planRing(Planner& plan) {
  const float reach = 0.7f + 0.14f * plan.gene("body.spacing");
  const Block chest = plan.place(Hump, 0.7f, kForward * reach);
  plan.face(plan.join(chest, {0, plan.between("plan.rear", 28, 45)}, 0.34f, Head, 0.54f, {}));
  const Block rump = plan.place(Hump, 0.62f, {0, 0.15f, -1.15f * reach});
  for (const float side : kSides) {
    plan.place(Spindle, 0.46f, {1.2f * reach * side, 0, -0.25f});
  }
  plan.arms({.centre = chest.centre + vec3(0, 0.3f, 0.2f), .size = 0.56f, .radii = vec3(0.55f)},
            22);
  plan.decorate(std::array{rump, chest});
}

// All shoulders, with the head slung low in front.
void planBrute(Planner& plan) {
  const Block chest =
      plan.place(Hump, plan.between("plan.chest", 0.76f, 0.86f), {0, 0.3f, 0.3f}, {0, 25});
  plan.face(plan.join(chest, {0, plan.between("plan.rear", 6, 40)}, 0.46f, Head,
                      plan.between("plan.head", 0.52f, 0.58f), {0, 3}));
  for (const float side : kSides) {
    const Block shoulder =
        plan.join(chest, {80 * side, 24}, -0.3f, Spindle, 0.5f, {60 * side, -38});
    if (plan.count("horns.spines") > 0) plan.embed(shoulder, {0, 115}, Horn, 0.1f, kUp);
  }
  const Block rump =
      plan.join(chest, {180, -12}, 0.28f, plan.oneOf("plan.rump", {Ribs, Hump}), 0.48f, {0, 12});
  plan.tail(rump, 35);
  plan.decorate(std::array{chest, rump});
}

// A small body on stilts, with its head hung low like a vulture's.
void planStrider(Planner& plan) {
  const Block body =
      plan.place(plan.oneOf("plan.body", {Ribs, Hump, Hump}), 0.68f, vec3(0), {0, 10});
  plan.face(plan.join(body, {0, plan.between("plan.rear", 6, 48)}, 0.46f, Head, 0.56f, {}));
  for (int feeler = 0; feeler < 2 * plan.from("plan.feelers", 0, 1); ++feeler) {
    plan.embed(body, {kSides[feeler] * 110, 45}, Tentacle, 0.1f * plan.quirk(0.3f));
  }
  const Prefab abdomen = plan.oneOf("plan.abdomen", {Paunch, Ribs, Hump});
  plan.extend(body, {180, plan.between("plan.droop", -15, 20)}, 0.26f, abdomen, 0.46f);
  plan.decorate(std::array{body});
}

// A great head, with a small body and a long tail to balance it.
void planMaw(Planner& plan) {
  const Block chest = plan.place(Hump, 0.74f, vec3(0), {0, 15});
  plan.face(plan.join(chest, {0, 46}, 0.36f, Head, 0.64f, {}));
  const Block rump = plan.join(chest, {180, 12}, 0.2f, Hump, 0.55f, {0, -15});
  plan.tail(rump, 25);
  plan.decorate(std::array{chest, rump});
}

// Two heads on long necks, one reared higher than the other.
void planHydra(Planner& plan) {
  const Block chest = plan.place(Ribs, 0.74f, vec3(0), {0, 42});
  const float higher = kSides[plan.from("plan.side", 0, 1)];
  for (const float side : kSides) {
    const float pitch = 42 + plan.between("plan.rear", 4, 20) * side * higher;
    const Block neck = plan.extend(chest, {68 * side, pitch}, -0.2f, Spindle, 0.32f);
    plan.face(
        plan.join(neck, {22 * side, pitch - 12}, 0.2f, Head, 0.49f, {4 * side + 10 * higher, -3}));
  }
  const Block gut =
      plan.join(chest, {180, -8}, 0.24f, plan.oneOf("plan.gut", {Paunch, Hump}), 0.58f, {180, 0});
  plan.tail(gut, 10);
  plan.decorate(std::array{gut});
}

// Rears its head from two masses that lie on the ground.
void planSlug(Planner& plan) {
  std::vector<Block> back;
  float size = 0.74f;
  float z = 0.3f;
  for (int index = 0; index < 2; ++index) {
    const Prefab prefab = index == 0 ? Hump : plan.oneOf("plan.segment", {Ribs, Hump}, index);
    const float x = plan.between("plan.bend", -0.14f, 0.14f) * static_cast<float>(index * index);
    back.push_back(plan.place(prefab, size, {x, size * plan.proportionsOf(prefab).y, z}));
    z -= size * 1.85f + 0.2f * plan.gene("body.spacing");
    size *= 0.78f;
  }
  plan.face(plan.join(back[0], {0, plan.between("plan.rear", 50, 68)}, 0.44f, Head, 0.54f, {}));
  for (int pair = 0; pair < 3; ++pair) {
    for (const float side : kSides) {
      plan.embed(back[0], {(38 + 40 * static_cast<float>(pair)) * side, -42}, Tentacle,
                 0.15f * plan.quirk(0.3f), kUp * 0.45f);
    }
  }
  plan.tail(back.back(), 30);
  plan.decorate(std::span(back).subspan(1));
}

}  // namespace

void drawBlocks(const Draw& draw, std::span<float> values) {
  constexpr std::array kPlans{planHeap,    planCrawler, planTower, planRing, planBrute,
                              planStrider, planMaw,     planHydra, planSlug};
  Planner plan(draw, values);
  kPlans[plan.count("body.plan")](plan);
}

}  // namespace hatchery

// Sizes and gaps are in the blocks' unit, in which a monster is about two and a half across.
#include "monster/plans.h"

#include "monster/planner.h"

namespace hatchery {
namespace {

using enum Prefab;

// A face at the foot of a leaning pile of offal.
void planHeap(Planner& plan) {
  const Block gut = plan.place(plan.oneOf("plan.gut", {Paunch, Hump}), 0.66f, vec3(0));
  plan.face(plan.join(gut, {0, 16}, 0.18f, Head, plan.between("plan.head", 0.58f, 0.66f), {}));
  const float side = kSides[plan.from("plan.side", 0, 1)];
  const Block hump =
      plan.join(gut, {130 * side, 62}, 0.14f, plan.oneOf("plan.top", {Hump, Hump, Ribs}),
                plan.between("plan.hump", 0.5f, 0.6f), {50 * side, -20});
  plan.join(gut, {-105 * side, 38}, -0.05f, plan.oneOf("plan.flank", {Sac, Coil}), 0.38f,
            {-105 * side, 38});
  for (int lump = 0; lump < plan.from("plan.lumps", 2, 3); ++lump) {
    const Bearing way{side * (90 - 110 * static_cast<float>(lump)),
                      plan.between("plan.rise", 25, 60, lump)};
    plan.embed(hump, way, Tentacle, 0.11f * plan.quirk(0.3f));
  }
  plan.tail(gut, 5);
  plan.decorate(std::array{hump});
}

// Segments in an arching line, like a centipede's.
void planCrawler(Planner& plan) {
  const int segments = plan.from("plan.segments", 2, 3);
  const Prefab segment = plan.oneOf("plan.segment", {Hump, Ribs});
  const float bend = plan.between("plan.bend", -24, 24);
  std::vector<Block> back{plan.place(segment, 0.56f, {0, 0, 0.9f})};
  plan.face(plan.join(back[0], {0, plan.between("plan.rear", 12, 45)}, 0.28f, Head, 0.6f, {}));
  for (int index = 1; index < segments; ++index) {
    const bool isLast = index + 1 == segments;
    const Prefab prefab = isLast ? plan.oneOf("plan.rump", {segment, Paunch, Coil}) : segment;
    const float yaw = bend * static_cast<float>(index);
    back.push_back(plan.join(back.back(), {180 + yaw, index == 1 ? 9.0f : -9.0f}, 0.2f, prefab,
                             0.56f - 0.05f * static_cast<float>(index), {yaw, 0}));
  }
  plan.tail(back.back(), 40);
  plan.decorate(back);
}

// Belly, chest and head, stacked in a stoop, with arms flung wide.
void planTower(Planner& plan) {
  const Block belly = plan.place(Coil, plan.between("plan.base", 0.5f, 0.58f), vec3(0));
  const Block chest = plan.join(belly, {plan.between("plan.lean", 150, 210), 72}, 0.04f,
                                plan.oneOf("plan.chest", {Ribs, Hump, Hump}),
                                plan.between("plan.girth", 0.58f, 0.68f), {0, 50});
  plan.face(plan.join(chest, {0, plan.between("plan.stoop", 20, 40)}, 0.14f, Head,
                      plan.between("plan.head", 0.56f, 0.64f), {0, -3}));
  plan.arms(chest);
  plan.tail(belly, 0);
  plan.decorate(std::array{chest});
}

// A face slung in a halo of muscle. Some are open at the top, like a claw.
void planRing(Planner& plan) {
  constexpr int kMasses = 4;
  const bool isOpen = plan.from("plan.open", 0, 3) == 0;
  const float radius = 0.92f + 0.1f * plan.gene("body.spacing");
  const Block base = plan.place(Hump, 0.66f, kForward * -0.15f);
  const vec3 hub{0, 0.72f * radius, 0.2f};
  plan.face(plan.place(Head, 0.56f, hub + kForward * 0.5f));
  const Prefab ray = plan.oneOf("plan.ray", {Horn, Horn, Tentacle});
  for (int index = 0; index < kMasses; ++index) {
    const float share = shareOf(index, kMasses - 1);
    const bool isLow = index == 0 || index + 1 == kMasses;
    const float angle = mix(78.0f, 282.0f, share) + (isOpen && !isLow ? 60 * (share - 0.5f) : 0);
    const vec3 outward{portable::sin(radians(angle)), -portable::cos(radians(angle)), 0};
    const Block mass =
        plan.place(Spindle, 0.42f * plan.quirk(0.1f), hub + outward * radius, {90, angle}, 180);
    if (isOpen && !isLow) plan.embed(mass, {share < 0.5f ? 0.0f : 180.0f, 0}, Horn, 0.1f);
    plan.embed(mass, {0, 90}, ray, 0.085f * plan.quirk(0.3f));
  }
  plan.tail(base, 10);
}

// All shoulders, with the head slung low in front.
void planBrute(Planner& plan) {
  const Block chest =
      plan.place(Hump, plan.between("plan.chest", 0.76f, 0.86f), {0, 0.3f, 0.3f}, {0, 25});
  plan.face(plan.join(chest, {0, plan.between("plan.rear", 2, 22)}, 0.2f, Head,
                      plan.between("plan.head", 0.54f, 0.6f), {0, 3}));
  for (const float side : kSides) {
    const Block shoulder =
        plan.join(chest, {80 * side, 24}, -0.3f, Spindle, 0.5f, {60 * side, -38});
    if (plan.count("horns.spines") > 0) plan.embed(shoulder, {0, 115}, Horn, 0.1f, kUp);
  }
  const Block rump = plan.join(chest, {180, -12}, 0.26f,
                               plan.oneOf("plan.rump", {Ribs, Paunch, Hump}), 0.44f, {0, 12});
  plan.tail(rump, 35);
  plan.decorate(std::array{chest, rump});
}

// A small body on stilts, with its head hung low like a vulture's.
void planStrider(Planner& plan) {
  const Block body =
      plan.place(plan.oneOf("plan.body", {Ribs, Hump, Hump}), 0.62f, vec3(0), {0, 10});
  plan.face(plan.join(body, {0, plan.between("plan.rear", -8, 30)}, 0.32f, Head, 0.6f, {}));
  for (int feeler = 0; feeler < 2 * plan.from("plan.feelers", 0, 1); ++feeler) {
    plan.embed(body, {kSides[feeler] * 110, 45}, Tentacle, 0.1f * plan.quirk(0.3f));
  }
  const Prefab abdomen = plan.oneOf("plan.abdomen", {Paunch, Sac, Coil});
  plan.extend(body, {180, plan.between("plan.droop", -5, 50)}, 0.26f, abdomen, 0.46f);
  plan.decorate(std::array{body});
}

// A great head, with a small body and a long tail to balance it.
void planMaw(Planner& plan) {
  const Block chest = plan.place(plan.oneOf("plan.rump", {Hump, Ribs}), 0.62f, vec3(0), {0, 15});
  plan.face(plan.join(chest, {0, 32}, 0.14f, Head, 0.74f, {}));
  const Block rump = plan.join(chest, {180, 12}, 0.18f, Hump, 0.46f, {0, -15});
  plan.tail(rump, 25);
  plan.decorate(std::array{chest, rump});
}

// Two heads on long necks, one reared higher than the other.
void planHydra(Planner& plan) {
  const Block chest = plan.place(plan.oneOf("plan.chest", {Ribs, Hump}), 0.62f, vec3(0), {0, 35});
  const float higher = kSides[plan.from("plan.side", 0, 1)];
  for (const float side : kSides) {
    const float pitch = 46 + 14 * side * higher;
    const Block neck = plan.extend(chest, {68 * side, pitch}, -0.2f, Spindle, 0.32f);
    plan.face(
        plan.join(neck, {22 * side, pitch - 12}, 0.12f, Head, 0.54f, {4 * side + 10 * higher, -3}));
  }
  const Block gut =
      plan.join(chest, {180, -8}, 0.18f, plan.oneOf("plan.gut", {Paunch, Coil}), 0.52f, {180, 0});
  plan.tail(gut, 10);
  plan.decorate(std::array{gut});
}

// Rears up from a train of ever smaller masses that lie on the ground.
void planSlug(Planner& plan) {
  std::vector<Block> back;
  float size = 0.62f;
  float z = 0.3f;
  for (int index = 0; index < plan.from("plan.segments", 2, 3); ++index) {
    const Prefab prefab =
        index == 0 ? Hump : plan.oneOf("plan.segment", {Paunch, Coil, Ribs}, index);
    const float x = plan.between("plan.bend", -0.14f, 0.14f) * static_cast<float>(index * index);
    back.push_back(plan.place(prefab, size, {x, size * plan.proportionsOf(prefab).y, z}));
    z -= size * 1.75f + 0.12f * plan.gene("body.spacing");
    size *= 0.78f;
  }
  // Some have no chest, and a larger head instead.
  const bool rears = plan.from("plan.rears", 0, 2) > 0;
  const Block chest = rears ? plan.join(back[0], {0, plan.between("plan.rear", 55, 80)}, 0.08f,
                                        Hump, 0.45f, {0, 70})
                            : back[0];
  plan.face(plan.join(chest, {0, 46}, 0.18f, Head,
                      plan.between("plan.head", 0.52f, 0.58f) * (rears ? 1 : 1.15f), {}));
  if (rears) plan.arms(chest);
  for (int pair = 0; pair < plan.from("plan.skirt", 2, 3); ++pair) {
    for (const float side : kSides) {
      plan.embed(back[0], {(38 + 40 * static_cast<float>(pair)) * side, -42}, Tentacle,
                 0.125f * plan.quirk(0.3f), kUp * 0.35f);
    }
  }
  plan.tail(back.back(), 8);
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

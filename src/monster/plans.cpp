// Sizes and gaps are in the blocks' unit, in which a monster is about two and a half across.
#include "monster/plans.h"

#include "monster/planner.h"

namespace hatchery {
namespace {

using enum Prefab;

// A face at the foot of a pile of offal.
void planHeap(Planner& plan) {
  const Block head =
      plan.place(Head, plan.between("plan.head", 0.64f, 0.76f), {0, 0, 0.5f}, {0, 4});
  plan.face(head);
  const Block gut = plan.join(head, {180, -3}, -0.35f, Paunch, 0.66f, {180, 0});
  const float side = kSides[plan.from("plan.side", 0, 1)];
  const Block hump =
      plan.join(gut, {75 * side, 50}, -0.16f, plan.oneOf("plan.top", {Hump, Hump, Ribs, Paunch}),
                plan.between("plan.hump", 0.52f, 0.66f), {70 * side, -28});
  std::vector<Block> back{hump};
  for (const float flank : kSides) {
    const Prefab prefab = plan.oneOf("plan.flank", {Spindle, Spindle, Coil}, flank > 0 ? 1 : 0);
    back.push_back(plan.join(gut, {72 * flank, flank == side ? 0.0f : 28.0f}, -0.2f, prefab, 0.46f,
                             {20 * flank, -25}));
  }
  for (int lump = 0; lump < plan.from("plan.lumps", 1, 2); ++lump) {
    const Bearing way{(lump == 0 ? -95 : 130) * side, plan.between("plan.rise", 30, 62, lump)};
    if (plan.from("plan.lump", 0, 1, lump) == 0) {
      plan.join(hump, way, 0.2f, Eye, 0.17f, {});
    } else {
      plan.join(hump, way, -0.1f, Tentacle, 0.11f, way);
    }
  }
  plan.tail(gut, 5);
  plan.decorate(back);
}

// Segments in a line, like a centipede's.
void planCrawler(Planner& plan) {
  const int segments = plan.from("plan.segments", 2, 3);
  const Prefab segment = plan.oneOf("plan.segment", {Hump, Ribs});
  const float bend = plan.between("plan.bend", -22, 22);
  std::vector<Block> back{plan.place(segment, 0.6f, {0, 0, 0.9f})};
  plan.face(plan.join(back[0], {0, plan.between("plan.rear", 25, 55)}, 0.1f, Head, 0.6f, {}));
  for (int index = 1; index < segments; ++index) {
    const bool isLast = index + 1 == segments;
    const Prefab prefab = isLast ? plan.oneOf("plan.rump", {segment, Paunch, Coil}) : segment;
    const float yaw = bend * static_cast<float>(index);
    back.push_back(plan.join(back.back(), {180 + yaw, 0}, 0.1f, prefab,
                             0.58f - 0.06f * static_cast<float>(index), {yaw, 0}));
  }
  plan.tail(back.back(), 32);
  plan.decorate(back);
}

// Belly, chest and head, stacked in a stoop.
void planTower(Planner& plan) {
  const Block belly = plan.place(plan.oneOf("plan.belly", {Paunch, Hump}),
                                 plan.between("plan.base", 0.5f, 0.64f), vec3(0));
  const Block chest = plan.join(belly, {plan.between("plan.lean", 120, 240), 72}, -0.08f,
                                plan.oneOf("plan.chest", {Ribs, Ribs, Hump}),
                                plan.between("plan.girth", 0.56f, 0.7f), {0, 60});
  const Block head = plan.join(chest, {0, plan.between("plan.stoop", 32, 66)}, 0.1f, Head,
                               plan.between("plan.head", 0.48f, 0.62f), {0, -5});
  plan.face(head);
  plan.arms(chest);
  if (belly.prefab == Paunch && plan.from("plan.bellyMouth", 0, 1) == 0) plan.mouth(belly, 0);
  plan.tail(belly, 0);
  plan.decorate(std::array{chest});
}

// A wheel of muscle, thicker on one side, with one great eye slung in its hub. Some are open at the
// top, like a claw.
void planRing(Planner& plan) {
  const bool isOpen = plan.from("plan.open", 0, 2) == 0;
  const int masses = isOpen ? 4 : plan.from("plan.masses", 4, 5);
  const float radius = 0.86f + 0.1f * plan.gene("body.spacing");
  const float lean = plan.between("plan.lean", -0.25f, 0.25f);
  const vec3 hub{0, radius + 0.1f, 0};
  const Block jaw = plan.place(Head, 0.66f, {0, 0, 0.1f});
  plan.mouth(jaw, -6);
  plan.place(Eye, 0.38f * plan.gene("eyes.size"), hub + vec3(0, 0.06f, 0.12f));
  const Prefab ray = plan.oneOf("plan.ray", {Horn, Tentacle, Sac});
  for (int index = 0; index < masses; ++index) {
    const float share = shareOf(index, masses - 1);
    const bool isLow = index == 0 || index + 1 == masses;
    const float angle = mix(64.0f, 296.0f, share) + (isOpen && !isLow ? 100 * (share - 0.5f) : 0);
    const vec3 outward{portable::sin(radians(angle)), -portable::cos(radians(angle)), 0};
    const float size =
        (isLow ? 0.48f : 1.95f / static_cast<float>(masses)) * (1 + lean * outward.x);
    const Block mass =
        plan.place(isLow ? Hump : Spindle, size, hub + outward * (radius + 0.1f) - kForward * 0.1f,
                   {90, angle}, 180);
    if (isLow) continue;
    if (isOpen) plan.embed(mass, {share < 0.5f ? 0.0f : 180.0f, 0}, Horn, 0.11f);
    plan.embed(mass, {0, 90}, ray, (ray == Sac ? 0.2f : 0.09f) * plan.quirk(0.3f));
  }
  plan.tail(jaw, 10);
}

// All shoulders, with the head slung low in front.
void planBrute(Planner& plan) {
  const Block chest =
      plan.place(Hump, plan.between("plan.chest", 0.7f, 0.82f), {0, 0.3f, 0.3f}, {0, 25});
  plan.face(plan.join(chest, {0, plan.between("plan.rear", -8, 12)}, 0.03f, Head,
                      plan.between("plan.head", 0.48f, 0.56f), {0, 3}));
  for (const float side : kSides) {
    plan.join(chest, {72 * side, 22}, -0.3f, Spindle, 0.5f, {55 * side, -38});
  }
  const Block rump = plan.join(chest, {180, -20}, 0.24f,
                               plan.oneOf("plan.rump", {Ribs, Paunch, Hump}), 0.44f, {0, 12});
  plan.tail(rump, 15);
  plan.decorate(std::array{chest, rump});
}

// A small body on stilts, with things hanging from it.
void planStrider(Planner& plan) {
  const Block body =
      plan.place(plan.oneOf("plan.body", {Ribs, Hump, Coil}), 0.64f, vec3(0), {0, 10});
  const float rear = plan.between("plan.rear", 10, 60);
  plan.face(plan.join(body, {0, rear}, 0.2f + rear / 300, Head, 0.52f, {0, -6}));
  for (int feeler = 0; feeler < 4 * plan.from("plan.feelers", 0, 1); ++feeler) {
    plan.embed(body, {static_cast<float>(feeler) * 90 + 45, -55}, Tentacle,
               0.075f * plan.quirk(0.3f), kUp * -0.4f);
  }
  const Prefab abdomen = plan.oneOf("plan.abdomen", {Paunch, Sac, Coil});
  plan.extend(body, {180, plan.between("plan.droop", -25, 35)}, 0.2f, abdomen, 0.42f);
  plan.decorate(std::array{body});
}

// Little but a head.
void planMaw(Planner& plan) {
  const Block head = plan.place(Head, 0.85f, {0, 0, 0.2f}, {0, 4});
  plan.face(head);
  const Block rump =
      plan.join(head, {180, -22}, -0.12f, plan.oneOf("plan.rump", {Hump, Ribs}), 0.58f, {0, 15});
  plan.tail(rump, 12);
  plan.arms({.centre = {0, -0.2f, 0.1f}, .size = 0.4f, .radii = vec3(0.82f)});
  plan.decorate(std::array{rump});
}

// Two or three heads on long necks.
void planHydra(Planner& plan) {
  const Block chest = plan.place(plan.oneOf("plan.chest", {Ribs, Hump}), 0.66f, vec3(0), {0, 50});
  const int heads = plan.between("plan.heads", 0, 1) < 0.15f ? 3 : 2;
  for (int index = 0; index < heads; ++index) {
    const float side = mix(1.0f, -1.0f, shareOf(index, heads - 1));
    const float pitch = side == 0 ? 78 : plan.between("plan.neck", 28, heads == 2 ? 55 : 36, index);
    const Block neck = plan.extend(chest, {60 * side, pitch + 6}, -0.12f, Spindle, 0.36f);
    const float size = index == 0 ? 0.56f : plan.between("plan.head", 0.45f, 0.52f, index);
    plan.face(plan.join(neck, {(heads == 2 ? 30 : 48) * side, pitch - 8}, 0.08f, Head, size,
                        {-2 * side, -4}));
  }
  const Block gut =
      plan.join(chest, {180, -8}, 0.06f, plan.oneOf("plan.gut", {Paunch, Coil}), 0.52f, {180, 0});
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
        index == 0 ? Paunch : plan.oneOf("plan.segment", {Hump, Coil, Ribs}, index);
    const float x = plan.between("plan.bend", -0.14f, 0.14f) * static_cast<float>(index * index);
    back.push_back(plan.place(prefab, size, {x, size * plan.proportionsOf(prefab).y, z}));
    z -= size * 1.65f + 0.08f * plan.gene("body.spacing");
    size *= 0.78f;
  }
  // Some have no chest, and a larger head instead.
  const bool rears = plan.from("plan.rears", 0, 2) > 0;
  const Block chest = rears ? plan.join(back[0], {0, plan.between("plan.rear", 50, 80)}, -0.2f,
                                        plan.oneOf("plan.chest", {Ribs, Hump}), 0.45f, {0, 70})
                            : back[0];
  plan.face(plan.join(chest, {0, 58}, rears ? 0.14f : -0.05f, Head,
                      plan.between("plan.head", 0.48f, 0.58f) * (rears ? 1 : 1.3f), {}));
  if (rears) plan.arms(chest);
  for (int pair = 0; pair < plan.from("plan.skirt", 1, 3); ++pair) {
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

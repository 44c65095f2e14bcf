#include "monster/planner.h"

#include <algorithm>

namespace hatchery {
namespace {

Bearing bearingOf(vec3 direction) {
  return {degrees(portable::atan2(direction.x, direction.z)),
          degrees(portable::asin(normalize(direction).y))};
}

// How far below its host's surface the centre of a block of size 1 lies.
float sinkingOf(Prefab prefab, float depth) {
  if (prefab == Prefab::Mouth) return 1.43f - depth;  // any length of jaw has its hinge as deep
  if (prefab == Prefab::Sac) return -0.3f * depth;
  return (prefab == Prefab::Horn ? 0.55f : 0.4f) * depth;
}

struct EyeSeat {
  vec3 where;  // in the head's space
  float size;  // of the head's
};

// clang-format off
constexpr EyeSeat kPair[] = {{{0.43f, 0.27f, 0.7f}, 0.235f}, {{-0.43f, 0.27f, 0.7f}, 0.235f}};
constexpr EyeSeat kSingle[] = {{{0, 0.42f, 0.56f}, 0.37f}};
constexpr EyeSeat kOdd[] = {{{0.4f, 0.34f, 0.64f}, 0.3f}, {{-0.42f, 0.24f, 0.73f}, 0.2f}};
constexpr EyeSeat kThree[] = {{{0.52f, 0.22f, 0.65f}, 0.205f}, {{-0.52f, 0.22f, 0.65f}, 0.205f}, {{0, 0.56f, 0.62f}, 0.23f}};
constexpr EyeSeat kCluster[] = {{{0.33f, 0.56f, 0.6f}, 0.17f}, {{-0.33f, 0.56f, 0.6f}, 0.17f}, {{0.5f, 0.17f, 0.68f}, 0.2f}, {{-0.5f, 0.17f, 0.68f}, 0.2f}};
// clang-format on
constexpr std::span<const EyeSeat> kEyeSeats[] = {kPair, kSingle, kOdd, kThree, kCluster};

}  // namespace

float Planner::quirk(float amount) const {
  return 1 + gene("body.lopsidedness") * between("plan.quirk", -amount, amount, filled_);
}

float Planner::cock(GeneId way, float degrees) const {
  const float luck = between(way, -1, 1, filled_);
  return degrees * (luck + (luck < 0 ? -0.6f : 0.6f)) / 1.6f;
}

Block Planner::place(Prefab prefab, float size, vec3 centre, Bearing bearing, float rollDegrees) {
  if (prefab == Prefab::Head) {
    const float freedom = filled_ == 0 ? 0.6f : 1;  // a head that the body hangs from turns less
    // It throws its head back to roar, and lowers it to glare.
    bearing = {bearing.yaw + cock("plan.turn", 17 * freedom),
               bearing.pitch + cock("plan.nod", 4) + mix(-12.0f, 9.0f, gene("mouth.gape"))};
    rollDegrees += cock("plan.tilt", 15 * freedom);
  }
  const auto wrapped = [](float angle) { return angle - 360 * std::floor(angle / 360 + 0.5f); };
  const std::array fields{static_cast<float>(prefab),
                          centre.x,
                          centre.y,
                          centre.z,
                          wrapped(bearing.yaw),
                          wrapped(bearing.pitch),
                          wrapped(rollDegrees),
                          size};
  if (filled_ < kBlockSlots) std::ranges::copy(fields, &values_[filled_ * fields.size()]);
  return {.prefab = prefab,
          .slot = filled_++,
          .centre = centre,
          .turn = yawPitchRoll(radians(bearing.yaw), radians(bearing.pitch), radians(rollDegrees)),
          .size = size,
          .radii = proportionsOf(prefab) * size};
}

Block Planner::join(const Block& other, Bearing way, float gap, Prefab prefab, float size,
                    Bearing bearing) {
  constexpr float kGainFromBulk = 0.1f;
  constexpr float kStrayDegrees = 14;
  if (prefab < Prefab::Head) size *= quirk(0.2f) * (1 + kGainFromBulk * gene("body.bulk"));
  const float stray = (quirk(1) - 1) * kStrayDegrees;
  way.yaw += stray;
  bearing.yaw += stray;
  const vec3 direction = way.direction();
  const Block unplaced{.turn = bearing.turn(), .radii = proportionsOf(prefab) * size};
  const float distance = other.reach(other.centre, direction) + unplaced.reach(vec3(0), direction) +
                         gap * (gap > 0 ? gene("body.spacing") : 1);
  return place(prefab, size, other.centre + direction * distance, bearing);
}

void Planner::embed(const Block& host, Bearing where, Prefab prefab, float size, vec3 lean) {
  const vec3 outward = host.turn * (where.direction() / host.radii);
  const vec3 normal = normalize(outward);
  const float depth = sinkingOf(prefab, proportionsOf(prefab).z) * size;
  mount(host, prefab, size, host.space().point(where.direction()) - normal * depth, normal + lean);
}

void Planner::mount(const Block& host, Prefab prefab, float size, vec3 centre, vec3 direction) {
  const Bearing bearing = bearingOf(direction);
  const float roll = portable::asin(dot(host.turn * kLeft, bearing.turn() * kUp));
  place(prefab, size, centre, bearing, prefab <= Prefab::Mouth ? degrees(roll) : 0);
}

void Planner::face(const Block& head) {
  mouth(head);
  eyes(head);
  horns(head);
}

void Planner::mouth(const Block& head) {
  const float size = kMouthPerHead * gene("mouth.size") * mix(head.size, head.radii.x, 0.7f);
  const vec3 hinge = head.space().point({0, -0.32f, 0});
  mount(head, Prefab::Mouth, size, hinge - head.turn * physique_.hinge() * size,
        head.turn * kForward);
}

void Planner::eyes(const Block& head) {
  const auto pattern = choice<EyePattern>("eyes.pattern");
  const float scale = head.size * gene("eyes.size");
  const vec3 ahead = head.turn * kForward;
  if (pattern == EyePattern::Stalks) {
    const Bearing facing = bearingOf(ahead);
    for (const float side : kSides) {
      join(head, {facing.yaw + 58 * side, 42}, 0.3f * head.size * quirk(0.7f), Prefab::Eye,
           0.29f * scale * quirk(0.25f), {facing.yaw + 6 * side, 0});
    }
    return;
  }
  const float side = kSides[from("plan.handedness", 0, 1, head.slot)];
  for (const auto& [where, size] : kEyeSeats[static_cast<int>(pattern)]) {
    const vec3 seat = where * vec3(side, 1, 1);
    mount(head, Prefab::Eye, size * scale * quirk(0.08f), head.space().point(seat),
          head.turn * vec3(0.65f * seat.x, 0, 1));
  }
}

void Planner::horns(const Block& head) {
  const float yaw = between("plan.horns", 82, 105);
  for (int pair = 0; pair < count("horns.pairs"); ++pair) {
    for (const float side : kSides) {
      const Bearing where =
          pair == 0 ? Bearing{yaw * side, 40} : Bearing{38 * side + yaw * side, 24};
      embed(head, where, Prefab::Horn, head.size * (pair == 0 ? 0.2f : 0.11f) * quirk(0.3f));
    }
  }
}

void Planner::tail(const Block& rump, float pitchDegrees) {
  const auto kind = choice<Tail>("body.tail");
  if (kind == Tail::None) return;
  const float size = min(rump.size, 0.45f);
  const float sway = between("plan.sway", -22, 22);
  Block last = extend(rump, {180 + sway, pitchDegrees}, 0.12f, Prefab::Spindle, 0.8f * size);
  if (kind == Tail::Whip) {
    embed(last, {}, Prefab::Tentacle, 0.24f * size);
  } else if (kind == Tail::Club) {
    last = extend(last, {180 + 2 * sway, pitchDegrees + 35}, 0.26f, Prefab::Coil, 0.58f * size);
    for (const Bearing where : {Bearing{0, 10}, {75, 30}, {-75, 30}}) {
      embed(last, where, Prefab::Horn, 0.13f * size);
    }
  } else {
    last = extend(last, {180 + sway, pitchDegrees + 45}, 0.16f, Prefab::Spindle, 0.55f * size);
    last = extend(last, {180 + (sway < 0 ? -55.0f : 55.0f), pitchDegrees + 85}, 0.16f,
                  Prefab::Spindle, 0.5f * size);
    embed(last, {}, Prefab::Horn, 0.22f * size, kForward * 0.4f);
    for (const float side : kSides) embed(last, {60 * side, 0}, Prefab::Horn, 0.15f * size);
  }
}

// Flung wide, on bare ligaments, with one held higher than the other.
void Planner::arms(const Block& chest, float liftDegrees) {
  const auto kind = choice<Arms>("body.arms");
  if (kind == Arms::None) return;
  const float size = min(chest.size, 0.56f);
  for (const float side : kSides) {
    const float lift = liftDegrees + side * between("plan.swipe", -18, 18);
    const Block upper =
        join(chest, {88 * side, 10}, 0.18f, Prefab::Spindle, 0.66f * size, {82 * side, lift - 22});
    if (kind == Arms::Tentacles) {
      embed(upper, {}, Prefab::Tentacle, 0.22f * size);
      continue;
    }
    const vec3 elbow = upper.space().point(kForward * 0.9f);
    const Bearing reach{58 * side, min(lift + 42, 70)};
    const Block fore =
        place(Prefab::Spindle, 0.6f * size, elbow + reach.direction() * size * 0.95f, reach);
    if (kind == Arms::Pincers) {
      for (const float jaw : kSides) embed(fore, {0, 46 * jaw}, Prefab::Horn, 0.22f * size);
      continue;
    }
    for (const Bearing where : {Bearing{0, 32}, {36, -14}, {-36, -14}}) {
      embed(fore, where, Prefab::Horn, 0.17f * size, reach.direction() * 0.7f);
    }
  }
}

void Planner::decorate(std::span<const Block> back) {
  const auto onTop = [](const Block& host, vec3 lean) {
    return bearingOf(glm::conjugate(host.turn) * (kUp + lean));
  };
  for (int sac = 0; sac < count("body.sacs"); ++sac) {
    const Block& host = back[sac % back.size()];
    const float side = kSides[(sac + from("plan.sacSide", 0, 1)) % 2];
    const vec3 lean{side * between("plan.sacOut", 0.7f, 1.5f, sac), 0,
                    between("plan.sacBack", -1, 0.1f, sac)};
    embed(host, onTop(host, lean), Prefab::Sac, host.size * between("plan.sac", 0.33f, 0.55f, sac));
  }
  const int spines = count("horns.spines");
  for (const Block& host : back) {
    for (int spine = 0; spine < spines; ++spine) {
      const float along = static_cast<float>(2 * spine + 1 - spines) * 0.3f;
      embed(host, onTop(host, kForward * (-0.2f - along)), Prefab::Horn,
            host.size * (0.15f - 0.04f * std::abs(along)), kForward * -0.25f);
    }
  }
}

}  // namespace hatchery

#include "monster/planner.h"

#include <algorithm>

namespace hatchery {
namespace {

Bearing bearingOf(vec3 direction) {
  return {degrees(portable::atan2(direction.x, direction.z)),
          degrees(portable::asin(normalize(direction).y))};
}

// How far below its host's surface a block's centre lies, as a share of its own depth.
float sinkingOf(Prefab prefab, float snout) {
  if (prefab == Prefab::Sac) return -0.3f;
  if (prefab == Prefab::Horn) return 0.2f;
  return prefab == Prefab::Mouth ? 0.72f - 0.4f * snout : 0.4f;
}

struct EyeSeat {
  Bearing where;
  float size;  // of the head's
};

// clang-format off
constexpr EyeSeat kPair[] = {{{30, 27}, 0.25f}, {{-30, 27}, 0.25f}};
constexpr EyeSeat kSingle[] = {{{0, 34}, 0.4f}};
constexpr EyeSeat kOdd[] = {{{24, 33}, 0.33f}, {{-31, 24}, 0.19f}};
constexpr EyeSeat kThree[] = {{{0, 38}, 0.27f}, {{39, 20}, 0.21f}, {{-39, 20}, 0.21f}};
constexpr EyeSeat kCluster[] = {{{9, 31}, 0.29f}, {{-34, 21}, 0.21f}, {{50, 19}, 0.19f}, {{-34, 55}, 0.17f}};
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
    bearing = {bearing.yaw + cock("plan.turn", 16 * freedom),
               bearing.pitch + cock("plan.nod", 7) - 3};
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
  const vec3 centre =
      host.space().point(where.direction()) -
      normal * (sinkingOf(prefab, physique_.skull().snout) * proportionsOf(prefab).z * size);
  const Bearing bearing = bearingOf(normal + lean);
  const float roll = portable::asin(dot(host.turn * kLeft, bearing.turn() * kUp));
  place(prefab, size, centre, bearing, prefab <= Prefab::Mouth ? degrees(roll) : 0);
}

void Planner::face(const Block& head) {
  mouth(head, physique_.skull().mouthPitch);
  eyes(head);
  horns(head);
}

void Planner::mouth(const Block& head, float pitchDegrees) {
  const float width = physique_.skull().jawWidth * gene("mouth.size");
  embed(head, {0, pitchDegrees}, Prefab::Mouth, width * head.radii.x, head.turn * kForward * 2.5f);
}

void Planner::eyes(const Block& head) {
  const auto pattern = choice<EyePattern>("eyes.pattern");
  const float scale = head.size * gene("eyes.size");
  const vec3 ahead = head.turn * kForward;
  if (pattern == EyePattern::Stalks) {
    const Bearing facing = bearingOf(ahead);
    for (const float side : kSides) {
      join(head, {facing.yaw + 62 * side, 58}, 0.62f * head.size * quirk(0.7f), Prefab::Eye,
           0.29f * scale * quirk(0.25f), {facing.yaw + 6 * side, 0});
    }
    return;
  }
  const float side = kSides[from("plan.handedness", 0, 1, head.slot)];
  for (const auto& [where, size] : kEyeSeats[static_cast<int>(pattern)]) {
    embed(head,
          {where.yaw * side * physique_.skull().eyeSpread,
           where.pitch + 22 * (1.02f - head.radii.y / head.radii.x)},
          Prefab::Eye, size * scale * quirk(0.12f), ahead * 2.2f);
  }
}

void Planner::horns(const Block& head) {
  const float yaw = between("plan.horns", 82, 105);
  for (int pair = 0; pair < count("horns.pairs"); ++pair) {
    for (const float side : kSides) {
      const Bearing where =
          pair == 0 ? Bearing{yaw * side, 45} : Bearing{38 * side + yaw * side, 24};
      embed(head, where, Prefab::Horn, head.size * (pair == 0 ? 0.2f : 0.11f) * quirk(0.3f));
    }
  }
}

void Planner::tail(const Block& rump, float pitchDegrees) {
  const auto kind = choice<Tail>("body.tail");
  if (kind == Tail::None) return;
  const float size = min(rump.size, 0.45f);
  const float sway = between("plan.sway", -22, 22);
  Block last = extend(rump, {180 + sway, pitchDegrees}, 0.14f, Prefab::Spindle, 0.62f * size);
  if (kind == Tail::Whip) {
    embed(last, {}, Prefab::Tentacle, 0.24f * size);
  } else if (kind == Tail::Club) {
    last = extend(last, {180 + 2 * sway, pitchDegrees + 35}, 0.26f, Prefab::Coil, 0.58f * size);
    for (const Bearing where : {Bearing{0, 10}, {75, 30}, {-75, 30}}) {
      embed(last, where, Prefab::Horn, 0.13f * size);
    }
  } else {
    last = extend(last, {180 + sway, pitchDegrees + 45}, 0.16f, Prefab::Spindle, 0.55f * size);
    last = extend(last, {180, pitchDegrees + 95}, 0.16f, Prefab::Sac, 0.45f * size);
    embed(last, {0, 25}, Prefab::Horn, 0.18f * size);
  }
}

void Planner::arms(const Block& chest) {
  const auto kind = choice<Arms>("body.arms");
  if (kind == Arms::None) return;
  const float size = min(chest.size, 0.55f);
  for (const float side : kSides) {
    const float lift = between("plan.reach", -20, 20) + 60 * (quirk(1) - 1);
    const Block upper = join(chest, {92 * side, 2}, 0.1f, Prefab::Spindle, 0.7f * size,
                             {80 * side, 0.6f * lift - 40});
    if (kind == Arms::Tentacles) {
      embed(upper, {}, Prefab::Tentacle, 0.22f * size);
      continue;
    }
    const vec3 elbow = upper.space().point(kForward * 0.9f);
    const Bearing reach{24 * side, lift * 1.8f + 12};
    const Block fore =
        place(Prefab::Spindle, 0.62f * size, elbow + reach.direction() * size * 0.9f, reach);
    for (const Bearing where : {Bearing{0, 32}, {36, -14}, {-36, -14}}) {
      embed(fore, where, Prefab::Horn, 0.12f * size, reach.direction() * 0.7f);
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

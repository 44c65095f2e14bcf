#include "monster/stance.h"

#include "monster/own_legs.h"

namespace hatchery {
namespace {

float massOf(const Block& block) { return block.radii.x * block.radii.y * block.radii.z; }

// How fit each block is to take a hip: low, large, muscular and not a head.
std::vector<float> fitnessOf(std::span<const Block> blocks) {
  float lowest = 1e9f;
  float largest = 0;
  float total = 0;
  for (const Block& block : blocks) {
    if (block.isMuscle()) total += massOf(block);
    largest = max(largest, block.thickness());
    if (block.isMuscle()) lowest = min(lowest, block.centre.y);
  }
  std::vector<float> fitness;
  for (const Block& block : blocks) {
    float fit = smoothstep(0.3f, 0.55f, block.thickness() / largest) *
                smoothstep(1.9f * largest, 0.7f * largest, block.centre.y - lowest);
    // Only a head that is most of the body has legs of its own.
    if (block.prefab == Prefab::Head)
      fit *= mix(0.02f, 0.8f, smoothstep(0.25f, 0.6f, massOf(block) / max(total, 1e-9f)));
    fitness.push_back(max(fit, 0.01f) * (block.isMuscle() ? 1 : 0.01f));
  }
  return fitness;
}

// The masses that can take hips, as an ellipse on the ground.
struct Carriage {
  vec3 centre{0};
  vec3 spread{0};  // half its width and length
};

Carriage carriageOf(std::span<const Block> blocks, std::span<const float> fitness) {
  vec3 sum{0};
  vec3 squares{0};
  float total = 0;
  for (size_t index = 0; index < blocks.size(); ++index) {
    const Affine axes = blocks[index].space();
    const float weight = massOf(blocks[index]) * fitness[index];
    sum += axes.origin * weight;
    squares +=
        (axes.origin * axes.origin + (axes.x * axes.x + axes.y * axes.y + axes.z * axes.z) / 5.0f) *
        weight;
    total += weight;
  }
  const vec3 centre = sum / total;
  const vec3 variance = glm::max(squares / total - centre * centre, 1e-8f);
  return {centre, {2.2f * std::sqrt(variance.x), 0, 1.85f * std::sqrt(variance.z)}};
}

// Round a circle, or down both sides where the body is long. An odd leg goes at the back.
vec3 seatOf(int leg, int count, vec3 spread) {
  if (count == 1) return vec3(0);
  const float share = shareOf(leg / 2 * 2 + 1, count);
  const vec3 round{portable::sin(kPi * share), 0, portable::cos(kPi * share)};
  const vec3 inRows{leg + 1 == count && count % 2 == 1 ? 0 : 1, 0,
                    clamp(1.2f - 2.4f * share, -1.1f, 1.1f)};
  const float longness = ramp(1.1f, 1.6f, spread.z / spread.x);
  return mix(round, inRows, longness) * vec3(leg % 2 == 0 ? 1 : -1, 0, 1);
}

Leg hipNear(vec3 seat, std::span<const Block> blocks, std::span<const float> fitness) {
  constexpr float kDepth = 0.8f;  // of the way from a block's centre to its surface
  Leg best;
  float bestCost = 1e30f;
  for (size_t index = 0; index < blocks.size(); ++index) {
    const Block& block = blocks[index];
    vec3 wanted = seat;
    wanted.y = block.centre.y - (block.prefab == Prefab::Head ? 0.75f : 0.42f) * block.thickness();
    if (block.prefab == Prefab::Head)
      wanted.z = min(wanted.z, block.centre.z - 0.25f * block.radii.z);
    const vec3 offset = wanted - block.centre;
    const vec3 direction = normalize(offset);
    const vec3 hip = block.centre +
                     direction * min(length(offset), kDepth * block.reach(block.centre, direction));
    const float cost =
        (length(hip - wanted) + 0.5f * block.thickness() + 0.1f * hip.y) / fitness[index];
    if (cost >= bestCost) continue;
    bestCost = cost;
    best = {.block = static_cast<int>(index), .hip = hip};
  }
  return best;
}

void bend(Leg& leg, vec3 outward, vec3 pole, float girthScale, const LegStyle& style, float room) {
  const float span = length(leg.ankle - leg.hip) / style.extension;
  // Long legs are slimmer, and none is thicker than its place on the body allows.
  const float stoutness = min(1, std::sqrt(2.2f * room / span));
  leg.girth = min(style.girth * girthScale * span * stoutness, room);
  leg.footRadius = leg.ankle.y = min(style.ankleHeight * leg.girth, 0.3f * leg.hip.y);
  const vec3 heading =
      normalizeOr(outward * (0.25f + style.splay * 2) + kForward * (1 - style.splay), kForward);
  leg.toe = leg.ankle - kUp * leg.ankle.y + heading * (0.7f * style.toeLength * leg.girth);
  const vec3 line = leg.ankle - leg.hip;
  const vec3 axis = normalizeOr(line, -kUp);
  const float bow = length(line) * std::sqrt(1 / square(style.extension) - 1) / 2;
  leg.knee = leg.hip + line * mix(0.47f, 0.2f, style.splay) +
             normalizeOr(reject(pole, axis), perpendicular(axis)) * bow;
}

}  // namespace

std::vector<Leg> placeLegs(Build& build, const Layout& layout) {
  const int count = build.count("legs.count");
  if (count == 0) return {};
  const OwnLegs* own = ownLegsOf(build);
  const LegStyle style =
      own != nullptr ? own->style(build) : styleOf(build.choice<LegPrefab>("legs.prefab"));
  const std::vector<float> fitness = fitnessOf(layout.blocks);
  const auto [centre, spread] = carriageOf(layout.blocks, fitness);
  const float crowding = ramp(3, 9, static_cast<float>(count));
  const float straddle = count == 2 ? 0.22f : 0.3f * crowding;
  const float splay = (style.splay + straddle * (1 - style.splay)) * build["legs.splay"];

  std::vector<Leg> legs;
  std::vector<vec3> outwards;
  vec3 middle{0};
  for (int index = 0; index < count; ++index) {
    const vec3 seat = seatOf(index, count, spread);
    Leg leg = hipNear(centre + seat * spread, layout.blocks, fitness);
    // Front legs keep to the sides, clear of the face.
    outwards.push_back(normalizeOr(seat * vec3(1, 0, seat.z > 0 ? 0.2f : 0.85f), kForward));
    // Hips bunch on the masses; feet keep their even spacing.
    const float z = mix(leg.hip.z, centre.z + seat.z * spread.z, crowding);
    leg.ankle = vec3(leg.hip.x, 0, z) + outwards.back() * (splay * leg.hip.y);
    middle += leg.ankle / static_cast<float>(count);
    legs.push_back(leg);
  }
  // A long row of feet need not be moved all the way.
  vec3 shift = (layout.centreOfGravity - middle) * vec3(1, 0, 1);
  const float slack = 0.4f * crowding * crowding * spread.z;
  shift.z -= clamp(shift.z, -slack, slack);
  const float share = kPi * (spread.x + spread.z) / static_cast<float>(count);
  for (int index = 0; index < count; ++index) {
    Leg& leg = legs[index];
    // Under a heavy head the forelegs reach out, and the hind legs stay braced behind.
    const bool isHind = seatOf(index, count, spread).z < -0.3f;
    leg.ankle += shift - kForward * (isHind ? 0.75f * max(shift.z, 0) : 0);
    // High knees lean back, out of the way of the face.
    const vec3 pole = kForward * (style.kneeAhead * (1 - 0.6f * crowding) - 0.6f * splay) +
                      (outwards[index] + kUp * splay) * (style.kneeOut + crowding);
    const Leg& partner = legs[std::min(index ^ 1, count - 1)];
    const float root =
        max(layout.blocks[leg.block].thickness(), layout.blocks[partner.block].thickness());
    const float room = min(0.72f * root, 0.42f * share);
    bend(leg, outwards[index], pole, build["legs.girth"], style, room);
  }
  return legs;
}

}  // namespace hatchery

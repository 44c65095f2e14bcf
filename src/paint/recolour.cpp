#include "paint/recolour.h"

#include <algorithm>

#include "base/hash.h"
#include "paint/harmony.h"
#include "paint/stored_colour.h"

namespace hatchery {
namespace {

constexpr int kDegrees = SpritePalette::kDegrees;
constexpr int kGreys = SpritePalette::kGreys;

Oklch oklchOf(Rgb16 colour) { return oklchFromLinear(linearFromStored(colour)); }

float wrapped(float angle) { return angle < kDegrees ? angle : angle - kDegrees; }

float oklchHueOfHsv(float hue) {
  const HueRing pure({Rgb16::kFull, 0, 0}, Rgb16::kByteStep);
  return oklchOf(pure[pure.placesIn(hue)]).hue;
}

// Strongest in the middle tones, as in a painted ramp. Black and white stay.
float tintChroma(float lightness) {
  return 0.125f * ramp(0, 0.5f, lightness) * mix(1, 0.6f, ramp(0.6f, 1, lightness));
}

// The ramps' mean colours, with the hues that the seed gives them.
std::vector<Oklch> harmonyOf(const SpritePalette& palette, VariantSeed seed, bool tints) {
  constexpr float kUnwantedHue = 100;  // the leader always moves away from the hue that it had
  const std::vector<HueRamp>& ramps = palette.ramps();
  std::vector<Oklch> means;
  std::vector<Oklch*> ranked;
  for (const HueRamp& ramp : ramps) means.push_back(ramp.mean);
  for (size_t ramp = 1; ramp < ramps.size(); ++ramp) ranked.push_back(&means[ramp]);
  if (tints) {
    const bool leads = palette.isAllGrey() || ramps[kGreys].pixels > ramps[1].pixels;
    means[kGreys].hue = kUnwantedHue;
    ranked.insert(leads ? ranked.begin() : ranked.end(), &means[kGreys]);
  }
  if (!ranked.empty()) harmonise(ranked, seed.family, seed.number);
  return means;
}

}  // namespace

Recolouring::Recolouring(const SpritePalette& palette, Recipe recipe, int step)
    : palette_(palette),
      recipe_(std::move(recipe)),
      step_(step),
      isRampLocked_(palette.ramps().size()),
      angle_(recipe_.hue) {
  for (const Rgb16 colour : recipe_.rampLocks)
    isRampLocked_[palette.rampOf(oklchOf(colour))] = true;
  if (recipe_.seed) {
    const float least = recipe_.mode == RecolourMode::Rotate ? 25 : 0;  // or it might not show
    const float share = variantShare(recipe_.seed->family, recipe_.seed->number);
    angle_ = wrapped(angle_ + mix(least, kDegrees - least, share));
  }
  tintHue_ = oklchHueOfHsv(angle_);
  if (recipe_.mode != RecolourMode::Perceptual) return;
  planTurns();
  if (palette.isHandPicked()) {
    pickShades();
  } else if (recipe_.seed || !recipe_.rampLocks.empty()) {
    blendTurns();
  }
}

Rgb16 Recolouring::operator()(Rgb16 colour) const {
  if (const auto shade = shades_.find(colour); shade != shades_.end()) return shade->second;
  if (isLocked(colour)) return colour;
  if (recipe_.mode == RecolourMode::Random) return drawnAtRandom(colour);
  const bool turnsInHsv = recipe_.mode != RecolourMode::Perceptual;
  if (turnsInHsv && !recipe_.tints) return turnedInHsv(colour);
  const Oklch source = oklchOf(colour);
  if (turnsInHsv && palette_.rampOf(source) != kGreys) return turnedInHsv(colour);
  const std::optional<Oklch> goal = goalOf(source, colour.isGrey());
  return goal ? nearestTo(*goal, colour, nullptr) : colour;
}

void Recolouring::planTurns() {
  std::vector<float> turns(palette_.ramps().size(), recipe_.hue);
  if (recipe_.seed) {
    const std::vector<Oklch> goals = harmonyOf(palette_, *recipe_.seed, recipe_.tints);
    for (size_t ramp = 1; ramp < turns.size(); ++ramp) {
      turns[ramp] += goals[ramp].hue - palette_.ramps()[ramp].mean.hue;
    }
    tintHue_ = goals[kGreys].hue + recipe_.hue;
  }
  for (int degree = 0; degree < kDegrees; ++degree) {
    const int ramp = palette_.rampAt(degree);
    turnAt_[degree].degrees = isRampLocked_[ramp] ? 0 : turns[ramp];
  }
}

// In a painted or smoothed picture, colours run from one ramp into the next. Mixing the two turns
// there keeps a seam from showing.
void Recolouring::blendTurns() {
  constexpr int kReach = 12;  // degrees
  const auto sharp = turnAt_;
  for (int degree = 0; degree < kDegrees; ++degree) {
    vec2 sum{0};
    bool isNearSeam = false;
    for (int near = degree + kDegrees - kReach; near <= degree + kDegrees + kReach; ++near) {
      const float turn = sharp[near % kDegrees].degrees;
      isNearSeam = isNearSeam || turn != sharp[degree].degrees;
      sum += vec2(portable::cos(radians(turn)), portable::sin(radians(turn)));
    }
    if (!isNearSeam) continue;
    turnAt_[degree] = {degrees(portable::atan2(sum.y, sum.x)), length(sum) / (2 * kReach + 1)};
  }
}

// Two shades may meet at the edge of the gamut, so each takes the nearest colour that is still
// free.
void Recolouring::pickShades() {
  std::set<Rgb16> taken;
  std::vector<std::pair<Rgb16, Oklch>> moving;
  for (const HueRamp& ramp : palette_.ramps()) {
    for (const auto& [colour, pixels] : ramp.swatches) {
      if (step_ == Rgb16::kByteStep && colour != colour.rounded()) continue;  // a deeper file's
      const std::optional<Oklch> goal = goalOf(oklchOf(colour), colour.isGrey());
      if (goal && !isLocked(colour)) {
        moving.emplace_back(colour, *goal);
      } else {
        taken.insert(colour);
      }
    }
  }
  for (const auto& [colour, goal] : moving) {
    shades_[colour] = nearestTo(goal, colour, &taken);
    taken.insert(shades_[colour]);
  }
}

bool Recolouring::isLocked(Rgb16 colour) const {
  if (std::ranges::count(recipe_.locks, colour.rounded()) > 0) return true;
  return !recipe_.rampLocks.empty() && isRampLocked_[palette_.rampOf(oklchOf(colour))];
}

bool Recolouring::isKey(Rgb16 colour) const {
  return std::ranges::count(palette_.keys(), colour) > 0;
}

// Nothing for a colour that stays.
std::optional<Oklch> Recolouring::goalOf(Oklch colour, bool isGrey) const {
  if (recipe_.tints && palette_.rampOf(colour) == kGreys) {
    constexpr float kWhite = 0.9999f;
    if (colour.lightness == 0 || colour.lightness > kWhite) return {};
    return Oklch{colour.lightness, tintChroma(colour.lightness), tintHue_};
  }
  const Turn turn = turnAt_[static_cast<int>(colour.hue) % kDegrees];
  if (isGrey || turn.degrees == 0) return {};
  return Oklch{colour.lightness, colour.chroma * turn.chromaShare, colour.hue + turn.degrees};
}

// Plain rounding, unless that could spoil the lightness or lands on a colour that is spoken for.
// Then the neighbours are tried, and failing them the colour stays: near black, there may be no
// other of its lightness.
Rgb16 Recolouring::nearestTo(Oklch goal, Rgb16 source, const std::set<Rgb16>* taken) const {
  constexpr float kCoarseBelow = 0.22f;  // the lightness under which one level of 255 is a big step
  constexpr float kMostLightnessError = 0.008f;
  constexpr float kLightnessWeight = 8;
  const vec3 linear = linearFromOklch(goal);
  const Rgb16 rounded = storedFromLinear(linear, step_);
  if (taken == nullptr && goal.lightness > kCoarseBelow && !isKey(rounded)) return rounded;

  vec3 wanted = oklabFromLinear(linear);
  wanted.x = goal.lightness;
  Rgb16 best = source;
  float leastCost = 1;
  for (int neighbour = 0; neighbour < 27; ++neighbour) {
    const auto level = [&](int word, int place) {
      return std::clamp(word + (neighbour / place % 3 - 1) * step_, 0, Rgb16::kFull);
    };
    const Rgb16 candidate =
        Rgb16::ofLevels(level(rounded.r, 1), level(rounded.g, 3), level(rounded.b, 9), 1);
    vec3 error = oklabFromLinear(linearFromStored(candidate)) - wanted;
    if (std::abs(error.x) > kMostLightnessError) continue;
    error.x *= kLightnessWeight;
    const float cost = dot(error, error);
    if (cost >= leastCost || isKey(candidate) || (taken != nullptr && taken->contains(candidate))) {
      continue;
    }
    best = candidate;
    leastCost = cost;
  }
  return best;
}

Rgb16 Recolouring::turnedInHsv(Rgb16 colour) const {
  if (colour.isGrey()) return colour;
  const HueRing ring(colour, step_);
  int place = ring.placesIn(angle_) + (recipe_.mode == RecolourMode::Rotate ? ring.start() : 0);
  while (isKey(ring[place]) && ring[place] != colour) ++place;
  return ring[place];
}

Rgb16 Recolouring::drawnAtRandom(Rgb16 colour) const {
  const VariantSeed seed = recipe_.seed.value_or(VariantSeed{});
  const uint64_t luck = hashCombine(hashCombine(seed.family, seed.number), colour.bits());
  const auto byte = [&](int index) { return static_cast<uint8_t>(luck >> 8 * index); };
  const Rgb16 drawn = Rgb16::ofLevels(byte(0), byte(1), byte(2), Rgb16::kByteStep);
  return isKey(drawn) ? colour : drawn;
}

}  // namespace hatchery

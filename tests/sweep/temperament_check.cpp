#include <bit>
#include <format>
#include <map>

#include "base/vector.h"
#include "check.h"
#include "node.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery::sweep {
namespace {

constexpr float kTolerance = 0.15f;
constexpr double kStep = 1.0 / kStepsPerSecond;

// As a viewer reads it.
std::string traitOf(const Creature& creature, std::string_view name) {
  return std::ranges::find(creature.traits, name, &Trait::name)->value;
}

vec3 placeOf(Stage& stage) { return level(stage.animator().footing()->body); }

// Over a stretch in the middle of a long, straight trip.
float measureSpeed(const Kind& kind, const Creature& creature) {
  Stage stage;
  stage.show(kind, creature);
  const float size = creature.temperament.size;
  (void)stage.walkTo({0, min(40 * size, 890)});
  stage.advance(4 / creature.temperament.tempo + 1);
  const vec3 from = placeOf(stage);
  constexpr float kSeconds = 4;
  stage.advance(kSeconds);
  return length(placeOf(stage) - from) / kSeconds;
}

struct Blow {
  Act act = Act::None;
  float distance = 0;  // from which it was begun
  bool hasHit = false;
};

Blow firstBlow(Stage& stage, vec3 lure) {
  Blow blow;
  const Acting& acting = stage.animator().acting;
  for (int step = 0; step < 60 * kStepsPerSecond; ++step) {
    if (blow.act == Act::None && acting.action().act < Act::Flinch)
      blow = {acting.action().act, length(lure - placeOf(stage))};
    if (blow.act != Act::None && !acting.isBusy()) break;
    stage.advance(kStep);
    blow.hasHit |= acting.hasJustHit() && length(level(acting.action().target) - lure) < 1e-3f;
  }
  return blow;
}

const Registered kReal({.name = "traits-are-real", .quick = 3, .full = 200}, [](Trial& trial) {
  const Kind& kind = kindOf(trial.genome());
  const Creature creature = hatch(trial.genome(), Detail::Card);
  const Temperament& temperament = creature.temperament;
  const float claimed = std::stof(traitOf(creature, "speed"));
  const float speed = measureSpeed(kind, creature);
  trial.expect(std::abs(speed / claimed - 1) < kTolerance,
               std::format("goes at {:.2f} m/s, not {:.2f}", speed, claimed));

  // Its farthest attack lands at the range that it claims.
  const float range = std::stof(traitOf(creature, "range"));
  Stage stage;
  stage.show(kind, creature);
  stage.advance(1);
  vec3 lure = placeOf(stage) + kForward * range;
  stage.animator().acting.perform(temperament.attacks.back().act,
                                  lure + kUp * temperament.quarryHeight);
  Blow blow = firstBlow(stage, lure);
  trial.expect(blow.hasHit,
               std::format("cannot land attack {} at its range", static_cast<int>(blow.act)));

  // Left to itself, it gets to the distance that suits an attack. One that flees must be cornered.
  stage.advance(1);
  const float bearing = radians(static_cast<float>(trial.below(360)));
  const float away = range * (temperament.strategy == Strategy::Flees ? 1 : 2);
  lure = placeOf(stage) + turnAbout(kUp, bearing) * kForward * away;
  (void)stage.dropLure({lure.x, lure.z});
  blow = firstBlow(stage, lure);
  const auto attack = std::ranges::find(temperament.attacks, blow.act, &Attack::act);
  if (!trial.expect(attack != temperament.attacks.end(), "never attacks a lure")) return;
  trial.expect(blow.hasHit && std::abs(blow.distance / attack->reach - 1) < kTolerance,
               std::format("{} a lure with attack {} from {:.2f} m, whose reach is {:.2f}",
                           blow.hasHit ? "hits" : "misses", static_cast<int>(blow.act),
                           blow.distance, attack->reach));
});

// One trial, over 1,000 seeds shared between the kinds.
const Registered kCensus(
    {.name = "temperaments", .kind = "dragon", .quick = 0, .full = 1}, [](Trial& trial) {
      constexpr int kSeeds = 1000;
      std::map<std::string, int> counts{
          {"charges", 0}, {"stalks", 0}, {"circles", 0}, {"flees", 0}, {"keeps its distance", 0},
          {"bite", 0},    {"lunge", 0},  {"stomp", 0},   {"spit", 0},  {"breath", 0}};
      for (int seed = 0; seed < kSeeds; ++seed) {
        const Genome genome{.table = geneTables()[seed % geneTables().size()],
                            .seed = trial.genome().seed + "-" + std::to_string(seed)};
        const Creature creature = hatch(genome, Detail::Card);
        const std::string words =
            traitOf(creature, "strategy") + " " + traitOf(creature, "attacks");
        for (auto& [word, count] : counts) count += words.find(word) != std::string::npos ? 1 : 0;
      }
      for (const auto& [word, count] : counts)
        trial.expect(count >= kSeeds / 20,
                     std::format("\"{}\" describes only {} in 1,000", word, count));
    });

// The same story as tests/sweep/roam.ts.
std::string roam(const Genome& genome, int framesPerSecond) {
  Stage stage;
  stage.show(kindOf(genome), hatch(genome, Detail::Card));
  const auto play = [&](int seconds) {
    for (int frame = 0; frame < seconds * framesPerSecond; ++frame) {
      stage.advance(1.0 / framesPerSecond);
      (void)stage.frame();
    }
  };
  (void)stage.walkTo({4, -3});
  play(4);
  (void)stage.dropLure({1, 2});
  play(8);
  uint32_t hash = 0;
  for (const vec3 point : stage.mesh().positions) {
    for (int axis = 0; axis < 3; ++axis) hash = hash * 31 + std::bit_cast<uint32_t>(point[axis]);
  }
  return std::to_string(hash);
}

const Registered kSameMotion({.name = "same-roaming", .quick = 1, .full = 20}, [](Trial& trial) {
  const std::string usual = roam(trial.genome(), 60);
  for (const int rate : {30, 144})
    trial.expect(roam(trial.genome(), rate) == usual,
                 std::format("moves otherwise at {} frames a second", rate));
  trial.expect(runInNode("roam.ts", trial.genome()) == usual, "moves otherwise in WebAssembly");
});

}  // namespace
}  // namespace hatchery::sweep

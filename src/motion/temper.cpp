#include "motion/temper.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr float kFitToUse = 0.5f;  // the least score of any attack but a creature's best
constexpr size_t kMostAttacks = 3;

// How far each attack reaches past the snout, in sizes. They rise in the order of Act.
constexpr std::array<float, kAttacks> kPastTheSnout{0, 0.24f, 0.3f, 0.5f, 0.56f};

constexpr std::array kStrategyNames{"charges", "stalks", "circles", "keeps its distance", "flees"};
constexpr std::array kAttackNames{"bite", "lunge", "stomp", "spit", "breath"};

// Three figures at most: "0.85 m", "12.4 m".
std::string measured(float amount, const char* unit) {
  const int scale = amount < 1 ? 100 : 10;
  const auto steps = static_cast<int>(std::floor(amount * static_cast<float>(scale) + 0.5f));
  return std::to_string(steps / scale) + "." + std::to_string(scale + steps % scale).substr(1) +
         unit;
}

std::vector<Attack> attacksOf(const Prowess& prowess) {
  std::vector<Attack> attacks;
  for (int index = 0; index < kAttacks; ++index) {
    const float score = prowess.weapons[index];
    size_t better = 0;
    for (int other = 0; other < kAttacks; ++other) {
      const float rival = prowess.weapons[other];
      if (rival > score || (rival == score && other < index)) ++better;
    }
    if (better >= (score < kFitToUse ? 1 : kMostAttacks)) continue;
    attacks.push_back(
        {static_cast<Act>(index), prowess.snoutReach + kPastTheSnout[index] * prowess.size});
  }
  return attacks;
}

}  // namespace

// Gravity would give the square root, but then a whelp is a blur and a giant a statue.
float tempoOf(float size) {
  constexpr float kUsualSize = 10;  // metres
  return min(std::sqrt(std::sqrt(kUsualSize / size)), 1.6f);
}

void temper(Creature& creature, const Prowess& prowess) {
  Temperament& temperament = creature.temperament;
  temperament = {.size = prowess.size,
                 .speed = prowess.speed,
                 .tempo = prowess.briskness * tempoOf(prowess.size),
                 .attacks = attacksOf(prowess),
                 .matter = prowess.matter,
                 .quarryHeight = prowess.quarryHeight};
  auto leanings = prowess.leanings;
  // Nothing keeps its distance that could do no harm from there.
  if (temperament.attacks.back().act < Act::Spit)
    leanings[static_cast<int>(Strategy::KeepsDistance)] = -1;
  const auto strategy = std::ranges::max_element(leanings) - leanings.begin();
  temperament.strategy = static_cast<Strategy>(strategy);

  std::string attacks;
  for (const Attack& attack : temperament.attacks)
    attacks.append(attacks.empty() ? "" : ", ").append(kAttackNames[static_cast<int>(attack.act)]);
  std::vector<Trait> traits{{"size", measured(prowess.size, " m")},
                            {"speed", measured(prowess.speed, " m/s")},
                            {"range", measured(temperament.range(), " m")},
                            {"strategy", kStrategyNames[strategy]},
                            {"attacks", attacks}};
  for (Trait& trait : creature.traits) traits.push_back(std::move(trait));
  creature.traits = std::move(traits);
}

}  // namespace hatchery

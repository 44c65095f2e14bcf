#include "motion/temper.h"

#include <gtest/gtest.h>

#include "motion/acting.h"
#include "physics/world.h"

namespace hatchery {
namespace {

Creature tempered(const Prowess& prowess) {
  Creature creature;
  creature.traits = {{"element", "fire"}};
  temper(creature, prowess);
  return creature;
}

std::string wordsOf(const Creature& creature) {
  std::string words;
  for (const Trait& trait : creature.traits) words += trait.name + "=" + trait.value + "; ";
  return words;
}

TEST(Temper, KeepsTheThreeBestAttacksAndPutsThemInWords) {
  const Creature creature = tempered({.size = 10,
                                      .speed = 0.854f,
                                      .snoutReach = 2,
                                      .weapons = {0.9f, 0.6f, 0.8f, 0.7f, 0.1f},
                                      .leanings = {0.1f, 0.2f, 0.7f, 0.3f, 0.2f}});
  EXPECT_EQ(wordsOf(creature),
            "size=10.0 m; speed=0.85 m/s; range=7.0 m; strategy=circles; "
            "attacks=bite, stomp, spit; element=fire; ");
}

TEST(Temper, EvenTheHarmlessHaveOneAttack) {
  EXPECT_EQ(tempered({}).temperament.attacks.size(), 1U);
}

TEST(Temper, NothingKeepsItsDistanceThatCanOnlyBite) {
  const Prowess biter{.weapons = {1, 0, 0, 0, 0}, .leanings = {0, 0.5f, 0, 1, 0}};
  EXPECT_EQ(tempered(biter).temperament.strategy, Strategy::Stalks);
}

struct Outcome {
  int hits = 0;
  float seconds = 0;
};

Outcome play(Acting& acting, const Temperament& temperament, vec3 mouth) {
  Outcome outcome;
  for (; acting.isBusy(); outcome.seconds += kStepSeconds) {
    acting.step(temperament, vec3(0), {&mouth, 1});
    outcome.hits += acting.hasJustHit() ? 1 : 0;
  }
  return outcome;
}

TEST(Acting, WhatIsThrownHitsOnceWhateverItIsMadeOf) {
  for (const Matter matter :
       {Matter::Fire, Matter::Frost, Matter::Venom, Matter::Lightning, Matter::Spit}) {
    for (const Act act : {Act::Stomp, Act::Spit, Act::Breath}) {
      const Temperament temperament{.size = 6, .tempo = 1.2f, .matter = matter};
      Acting acting;
      acting.perform(act, {1, 1, 6});
      const Outcome outcome = play(acting, temperament, {0, 2, 1});
      EXPECT_EQ(outcome.hits, 1) << static_cast<int>(matter) << " " << static_cast<int>(act);
      EXPECT_NEAR(outcome.seconds, Acting::seconds(act, temperament), 2 * kStepSeconds);
    }
  }
}

TEST(Acting, ABiteHitsOnlyWhatTheMouthGetsTo) {
  Acting acting;
  acting.perform(Act::Bite, {0, 1, 2});
  EXPECT_EQ(play(acting, {}, {0, 1, 1}).hits, 0);
  acting.perform(Act::Bite, {0, 1, 2});
  EXPECT_EQ(play(acting, {}, {0, 1, 2}).hits, 1);
}

TEST(Acting, AStompHitsWhicheverWayTheTargetLies) {
  for (int bearing = 0; bearing < 360; bearing += 3) {
    Acting acting;
    const vec3 target = turnAbout(kUp, radians(static_cast<float>(bearing))) * kForward * 3.0f;
    acting.perform(Act::Stomp, target);
    EXPECT_EQ(play(acting, {.size = 2}, kUp).hits, 1) << bearing;
  }
}

TEST(Acting, AHurriedBreathIsCutShort) {
  Acting acting;
  acting.perform(Act::Breath, {0, 1, 2});
  acting.hurry();
  EXPECT_LT(play(acting, {}, kUp).seconds, 0.6f * Acting::seconds(Act::Breath, {}));
}

TEST(Spray, HoldsNoMoreThanItsLimitAndEmptiesItself) {
  Spray spray;
  spray.add({.count = 5000, .seconds = 1}, kUp);
  spray.addBolt(kUp, kLeft, 0.1f, 1, 2);
  std::vector<Mote> motes;
  spray.draw(1, motes);
  EXPECT_EQ(motes.size(), Spray::kMostMotes);
  for (int step = 0; step < 2 * kStepsPerSecond; ++step) spray.step();
  EXPECT_FALSE(spray.touches(kUp, 100));
}

}  // namespace
}  // namespace hatchery

#pragma once
#include "genome/gene.h"

namespace hatchery {

// Each enum lists one gene's choices, in order.
enum class BodyPlan : uint8_t { Heap, Crawler, Tower, Ring, Brute, Strider, Maw, Hydra, Slug };
enum class Tail : uint8_t { None, Whip, Club, Sting };
enum class Arms : uint8_t { None, Claws, Tentacles, Pincers };
enum class Fins : uint8_t { None, Sail, Wings };
enum class Skull : uint8_t {
  Hound,
  Ghoul,
  Angler,
  Boar,
  Beak,
  Lamprey,
  Mantis,
  Squid,
  Wedge,
  Sabre,
  Viper
};
enum class Crown : uint8_t { None, Dome, Crest, Brain, Shield, Quills, Tendrils };
enum class FaceCover : uint8_t { Raw, Hide, Bone };
enum class Ears : uint8_t { None, Bat, Frills };
enum class EyePattern : uint8_t { Pair, Single, Odd, Three, Cluster, Stalks };
enum class Mood : uint8_t { Fierce, Sly, Sleepy, Manic, Glum };
enum class Pupil : uint8_t { Round, Slit, Bar, Ember, Blind };
enum class Teeth : uint8_t { Fangs, Pegs, Needles, Tusks, Snaggle };
enum class HornStyle : uint8_t { Bull, Ram, Spike, Glass };
enum class LegPrefab : uint8_t { Paw, Talon, Spider, Hand, Hoof, Stump };
enum class Rarity : uint8_t { None, Glowing, Albino, Gilded, Stitched };

[[nodiscard]] const GeneTable& monsterGenes();

}  // namespace hatchery

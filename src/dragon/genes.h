#pragma once
#include <span>

#include "genome/gene.h"

namespace hatchery::dragon {

// Each enum lists the choices of one gene, in the table's order.
enum class Archetype : uint8_t { Sovereign, Wyvern, River, Sea, Brute, Viper, Whelp, Amphithere };
enum class HornStyle : uint8_t {
  None,
  Swept,
  Hooked,
  Ram,
  Antler,
  Bull,
  Lance,
  Ibex,
  Spiral,
  Brow
};
enum class RidgeStyle : uint8_t { None, Saw, Spines, Sail, Mane };
enum class TailTip : uint8_t { Point, Spade, Fan, Fork, Club, Tuft };
enum class LegPairs : uint8_t { None, Hind, Fore, Four };
enum class ScaleShape : uint8_t { Round, Pointed, Keeled };
enum class WingMarking : uint8_t { Plain, Edged, Banded, Eyed };
enum class WingStyle : uint8_t { None, Leathery, Feathered };
enum class Expression : uint8_t { Fierce, Proud, Sly, Sleepy, Curious };
enum class Bearing : uint8_t { Level, Roar, Loom, Aloof };
enum class Element : uint8_t { Fire, Frost, Venom, Lightning };
enum class Scheme : uint8_t {
  Mottled,
  Streaked,
  HeadStripes,
  TailStripes,
  Head,
  Ring,
  Tail,
  Saddle,
  Diamonds,
  Bands,
  Spots,
  Line,
};

[[nodiscard]] const GeneTable& geneTable();
[[nodiscard]] std::span<const std::span<const Bias>> archetypeBiases();

}  // namespace hatchery::dragon

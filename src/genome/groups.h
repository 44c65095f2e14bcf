#pragma once
#include <vector>

#include "genome/table.h"

// Sets of gene groups, and the names that mean the same in every kind.
namespace hatchery {

using Groups = uint64_t;  // a bit for each groupIndex

inline constexpr std::string_view kHeadGroups = "head face eyes mouth horns";
inline constexpr std::string_view kColourGroups = "colour skin";
// These suit one body plan and no other.
inline constexpr std::string_view kBearingGroups = "posture camera rig walk";

constexpr Groups only(int group) { return Groups{1} << group; }
constexpr bool holds(Groups groups, int group) { return (groups & only(group)) != 0; }

[[nodiscard]] Groups allGroups(const GeneTable& table);
// Those of the names, which have spaces between, that the table has.
[[nodiscard]] Groups groupsNamed(const GeneTable& table, std::string_view names);
[[nodiscard]] int groupOfGene(const GeneTable& table, int gene);

// The archetype's group and the slots that it lays out, which are never parted.
[[nodiscard]] Groups planGroups(const GeneTable& table);
// The plan's groups if it is one of them, and otherwise the group alone.
[[nodiscard]] Groups withItsKin(const GeneTable& table, int group);

// Whether seeds differ in the group's own genes. Slots have none.
[[nodiscard]] bool canVary(const GeneTable& table, int group);

// Three genes, NAMELightness, NAMEChroma and NAMEHue, that are one colour in OKLCH.
struct PaintGenes {
  std::string_view name;
  int lightness = 0;
  int chroma = 0;
  int hue = 0;
};

[[nodiscard]] std::vector<PaintGenes> paintsOf(const GeneTable& table);

// Whether the gene names a hue, or turns one.
[[nodiscard]] bool isHueGene(const Gene& gene);

}  // namespace hatchery

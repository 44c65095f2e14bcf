#include "monster/muscles.h"

#include "monster/skulls.h"

namespace hatchery {
namespace {

using enum Mark;
using enum Pigment;

// Each is drawn in its block's own space, where the block is a ball of radius 100.
// clang-format off
// Bellies that twist from one tendon to the other.
constexpr Stroke kSpindle[] = {
  {Mass,  Brawn, {0, 0, 0}, {0, 0, 100}, {}, {62, 62, 85}},
  {Belly, Brawn, {15, -1, -90}, {50, 15, 0}, {11, 10, 90}, {20, 56, 20}},
  {Belly, Brawn, {6, 14, -86}, {1, 52, 0}, {-6, 14, 90}, {20, 49, 20}},
  {Belly, Brawn, {-11, 10, -96}, {-49, 17, 0}, {-15, -1, 90}, {20, 52, 20}},
  {Belly, Brawn, {-13, -8, -85}, {-31, -42, 0}, {-4, -15, 90}, {20, 54, 20}},
  {Belly, Brawn, {3, -15, -91}, {30, -42, 0}, {13, -8, 90}, {20, 48, 20}},
};
// Bellies that fan down from a backbone, as on a bull's shoulders.
constexpr Stroke kHump[] = {
  {Mass,  Deep,  {0, 0, 0}, {0, 100, 0}, {}, {86, 86, 86}},
  {Belly, Meat,  {5, 60, 54}, {24, 13, 65}, {38, -37, 62}, {15, 33, 13}},
  {Belly, Brawn, {6, 81, 11}, {53, 31, 36}, {62, -40, 35}, {15, 33, 13}},
  {Belly, Brawn, {5, 69, -44}, {60, 20, -32}, {68, -44, 4}, {15, 33, 13}},
  {Belly, Brawn, {4, 47, -66}, {34, -2, -62}, {53, -50, -37}, {15, 33, 13}},
  {Belly, Meat,  {69, 14, 38}, {39, -3, 58}, {8, -19, 77}, {12, 32, 20}},
  {Belly, Meat,  {69, 14, -38}, {39, -3, -58}, {8, -19, -77}, {12, 32, 20}},
  {Belly, Deep,  {12, -25, 82}, {28, -68, 0}, {12, -25, -82}, {15, 33, 15}},
  {Belly, Deep,  {-58, -28, 58}, {0, -28, 76}, {58, -28, 58}, {14, 30, 14}},
  {Belly, Deep,  {-58, -28, -58}, {0, -28, -76}, {58, -28, -58}, {14, 30, 14}},
};
// Four pairs of ribs, each bent in two, with muscle over the ends of the cage.
constexpr Stroke kRibs[] = {
  {Mass,  Deep,  {0, 0, 0}, {0, 100, 0}, {}, {88, 95, 88}},
  {Belly, Bone,  {8, 73, 70}, {57, 53, 66}, {77, 4, 59}, {9, 11, 12}},
  {Belly, Bone,  {77, 4, 59}, {61, -50, 50}, {17, -73, 46}, {12, 11, 7}},
  {Belly, Bone,  {9, 88, 31}, {68, 64, 28}, {93, 5, 20}, {9, 11, 12}},
  {Belly, Bone,  {93, 5, 20}, {73, -60, 11}, {20, -89, 8}, {12, 11, 7}},
  {Belly, Bone,  {9, 88, -8}, {68, 64, -11}, {93, 5, -19}, {9, 11, 12}},
  {Belly, Bone,  {93, 5, -19}, {73, -60, -27}, {20, -89, -31}, {12, 11, 7}},
  {Belly, Bone,  {8, 73, -46}, {57, 53, -50}, {77, 4, -57}, {9, 11, 12}},
  {Belly, Bone,  {77, 4, -57}, {61, -50, -66}, {17, -73, -70}, {12, 11, 7}},
  {Belly, Brawn, {15, 41, 75}, {27, 75, 0}, {15, 41, -75}, {12, 26, 12}},
  {Belly, Deep,  {6, 16, 81}, {35, 18, 68}, {61, 20, 52}, {16, 26, 10}},
  {Belly, Deep,  {6, -24, 79}, {34, -27, 66}, {59, -29, 50}, {16, 26, 10}},
  {Belly, Deep,  {6, 16, -81}, {35, 18, -68}, {61, 20, -52}, {16, 26, 10}},
  {Belly, Deep,  {6, -24, -79}, {34, -27, -66}, {59, -29, -50}, {16, 26, 10}},
};
// Sagging rolls of hide, slung in straps of muscle.
constexpr Stroke kPaunch[] = {
  {Mass,  Hide,  {0, -30, 0}, {0, 0, 100}, {}, {90, 68, 96}},
  {Mass,  Hide,  {0, -22, 30}, {0, 0, 100}, {}, {92, 78, 36}},
  {Mass,  Hide,  {0, -22, -30}, {0, 0, 100}, {}, {92, 78, 36}},
  {Mass,  Deep,  {0, 30, 0}, {0, 100, 0}, {}, {76, 78, 64}},
  {Belly, Brawn, {15, 77, -37}, {22, 33, -73}, {20, -24, -81}, {17, 27, 8}},
  {Belly, Brawn, {15, 77, -37}, {42, 35, -62}, {54, -20, -65}, {17, 27, 8}},
  {Belly, Brawn, {17, 85, -12}, {66, 42, -27}, {79, -24, -28}, {17, 27, 8}},
  {Belly, Brawn, {17, 84, 15}, {63, 42, 34}, {77, -23, 34}, {17, 27, 8}},
  {Belly, Brawn, {15, 77, 37}, {38, 34, 65}, {47, -21, 70}, {17, 27, 8}},
  {Belly, Brawn, {15, 77, 37}, {22, 33, 73}, {20, -24, 81}, {17, 27, 8}},
};
// One gut, wound round and round with kinks in it.
constexpr Stroke kCoil[] = {
  {Mass,  Deep,  {0, 0, 0}, {0, 0, 100}, {}, {80, 80, 80}},
  {Belly, Gut,   {-28, 68, 16}, {-37, 60, -25}, {-9, 61, -42}, {25, 27, 25}},
  {Belly, Gut,   {-9, 61, -42}, {15, 66, -33}, {29, 67, -18}, {25, 27, 25}},
  {Belly, Gut,   {29, 67, -18}, {44, 61, -2}, {53, 47, 25}, {25, 27, 25}},
  {Belly, Gut,   {53, 47, 25}, {43, 31, 53}, {17, 25, 69}, {25, 27, 25}},
  {Belly, Gut,   {17, 25, 69}, {-12, 31, 67}, {-34, 41, 53}, {25, 27, 25}},
  {Belly, Gut,   {-34, 41, 53}, {-50, 44, 35}, {-64, 36, 15}, {25, 27, 25}},
  {Belly, Gut,   {-64, 36, 15}, {-72, 18, -10}, {-66, 1, -37}, {25, 27, 25}},
  {Belly, Gut,   {-66, 1, -37}, {-48, -5, -57}, {-25, 3, -71}, {25, 27, 25}},
  {Belly, Gut,   {-25, 3, -71}, {1, 14, -74}, {26, 18, -68}, {25, 27, 25}},
  {Belly, Gut,   {26, 18, -68}, {50, 8, -56}, {66, -11, -35}, {25, 27, 25}},
  {Belly, Gut,   {66, -11, -35}, {69, -27, -9}, {66, -32, 16}, {25, 27, 25}},
  {Belly, Gut,   {66, -32, 16}, {58, -25, 40}, {41, -14, 61}, {25, 27, 25}},
  {Belly, Gut,   {41, -14, 61}, {16, -11, 72}, {-12, -21, 71}, {25, 27, 25}},
  {Belly, Gut,   {-12, -21, 71}, {-35, -39, 54}, {-44, -53, 29}, {25, 27, 25}},
  {Belly, Gut,   {-44, -53, 29}, {-49, -57, 7}, {-52, -52, -16}, {25, 27, 25}},
  {Belly, Gut,   {-52, -52, -16}, {-43, -45, -43}, {-16, -43, -59}, {25, 27, 25}},
  {Belly, Gut,   {-16, -43, -59}, {16, -53, -51}, {29, -66, -20}, {25, 27, 25}},
  {Belly, Gut,   {29, -66, -20}, {15, -73, 2}, {1, -75, 2}, {25, 27, 25}},
};
// Temple and neck muscles, cheekbones and a forehead. Its lower front is left to a mouth.
constexpr Stroke kHead[] = {
  {Mass,  Deep, {0, 18, 0}, {0, 0, 100}, {}, {82, 70, 88}},
  {Mass,  Deep, {0, -36, -26}, {0, 100, 0}, {}, {62, 60, 54}},
  {Belly, Meat, {20, 66, 52}, {26, 70, -10}, {14, 30, -80}, {10, 26, 14}},
  {Belly, Meat, {52, 56, 44}, {60, 56, -10}, {34, 20, -76}, {10, 26, 14}},
  {Belly, Meat, {74, 34, 26}, {72, 20, -26}, {42, -18, -72}, {10, 22, 14}},
  {Belly, Meat, {62, -20, -5}, {54, -42, -44}, {18, -50, -72}, {14, 24, 14}},
  {Belly, Bone, {60, -2, 62}, {90, 4, 22}, {80, 20, -28}, {12, 11, 9}},
  {Belly, Mask, {0, 26, 80}, {0, 56, 68}, {0, 80, 28}, {15, 19, 10}},
};
// Bands that overlap down a back.
constexpr Stroke kShell[] = {
  {Belly, Hide, {-58, 36, 62}, {0, 70, 64}, {58, 36, 62}, {10, 24, 10}},
  {Belly, Hide, {-80, 46, 26}, {0, 90, 30}, {80, 46, 26}, {11, 27, 11}},
  {Belly, Hide, {-82, 48, -14}, {0, 92, -10}, {82, 48, -14}, {11, 27, 11}},
  {Belly, Hide, {-66, 40, -52}, {0, 76, -50}, {66, 40, -52}, {10, 25, 10}},
};
// A row of vertebrae down a back.
constexpr Stroke kBackbone[] = {
  {Belly, Bone,  {0, 53, -67}, {0, 62, -78}, {0, 63, -98}, {18, 10, 6}},
  {Belly, Bone,  {0, 80, -31}, {0, 93, -36}, {0, 104, -53}, {18, 10, 6}},
  {Belly, Bone,  {0, 85, 14}, {0, 99, 17}, {0, 116, 7}, {18, 10, 6}},
  {Belly, Bone,  {0, 66, 55}, {0, 76, 64}, {0, 96, 66}, {18, 10, 6}},
  {Belly, Sinew, {0, 43, -78}, {0, 93, -8}, {0, 56, 69}, {10, 12, 10}},
};
// clang-format on

// In the order of Prefab.
constexpr Strokes kMuscles[] = {{}, kSpindle, kHump, kRibs, kPaunch, kCoil, kHead};

}  // namespace

Easel easelOf(const Block& block, Tissue cover) {
  return {block.space(), block.prefab == Prefab::Head ? block.size : block.thickness(), cover,
          block.prefab != Prefab::Spindle && block.prefab != Prefab::Coil};
}

void sculptMuscle(Sculpt& sculpt, Build& build, const Block& block, Tissue cover) {
  const Easel easel = easelOf(block, cover);
  sculptStrokes(sculpt, easel, kMuscles[static_cast<size_t>(block.prefab)]);
  if (block.prefab == Prefab::Head)
    sculptStrokes(sculpt, easel, crownOf(build.choice<Crown>("face.crown")));
  if (block.prefab != Prefab::Hump && block.prefab != Prefab::Ribs) return;
  const bool hasShell = unitDraw(block.variation, 0) < build["flesh.hide"];
  sculptStrokes(sculpt, easel, hasShell ? Strokes(kShell) : kBackbone);
}

}  // namespace hatchery

#include "dragon/maw.h"

namespace hatchery::dragon {

Maw::Maw(Build& genes) {
  if (genes.count("mouth.kindled") == 0) return;
  // The heart, middle and edge of each Element's light.
  constexpr Oklch kLights[][3] = {{{0.95f, 0.14f, 98}, {0.66f, 0.2f, 42}, {0.3f, 0.11f, 22}},
                                  {{0.95f, 0.06f, 195}, {0.64f, 0.15f, 235}, {0.24f, 0.09f, 300}},
                                  {{0.94f, 0.19f, 115}, {0.6f, 0.18f, 142}, {0.24f, 0.08f, 20}},
                                  {{0.93f, 0.06f, 320}, {0.58f, 0.23f, 305}, {0.25f, 0.1f, 330}}};
  const auto& light = kLights[genes.count("nature.element")];
  throat = light[0];
  palate = light[1];
  gums = light[2];
  glow = 0.8f;
}

}  // namespace hatchery::dragon

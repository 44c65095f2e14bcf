#pragma once
#include <cstdint>
#include <string_view>

// Stored links depend on every bit that these give.
namespace hatchery {

// SplitMix64's finaliser: each input bit flips about half of the output bits.
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

constexpr uint64_t hashCombine(uint64_t first, uint64_t second) {
  return scramble(scramble(first + 0x9e3779b97f4a7c15) ^ second);
}

// FNV-1a over the bytes, scrambled.
constexpr uint64_t hashText(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
  return scramble(hash);
}

// Evenly spread over [0, 1).
constexpr float unitFromHash(uint64_t hash) { return static_cast<float>(hash >> 40) * 0x1p-24f; }

// The `index`th of the numbers in [0, 1) that belong to `source`.
constexpr float unitDraw(uint64_t source, int32_t index) {
  return unitFromHash(hashCombine(source, static_cast<uint32_t>(index)));
}

// Likewise in [-1, 1).
constexpr float signedDraw(uint64_t source, int32_t index) {
  return 2 * unitDraw(source, index) - 1;
}

}  // namespace hatchery

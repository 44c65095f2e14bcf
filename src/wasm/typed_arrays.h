#pragma once
#include <emscripten/val.h>

#include <span>
#include <string>
#include <vector>

#include "base/math.h"

namespace hatchery {

// Embind hands a Uint8Array over as a string.
inline std::span<const uint8_t> asBytes(const std::string& bytes) {
  return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()};
}

// A typed array of its own, since a view would dangle once memory grew.
template <class Number, class Item>
emscripten::val copyOut(const std::vector<Item>& items) {
  const size_t count = items.size() * sizeof(Item) / sizeof(Number);
  const auto* numbers = reinterpret_cast<const Number*>(items.data());
  return emscripten::val(emscripten::typed_memory_view(count, numbers))
      .call<emscripten::val>("slice");
}

// Three numbers for each.
template <class Number>
emscripten::val copyOut(const std::vector<vec3>& points) {
  return copyOut<Number>(std::vector<PackedVec3>(points.begin(), points.end()));
}

}  // namespace hatchery

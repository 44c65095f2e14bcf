#include "paint/ramp.h"

#include <vector>

namespace hatchery {

Ramp::Ramp(std::initializer_list<Stop> stops) {
  std::vector<vec4> keys;  // Oklab, and where
  for (const Stop& stop : stops) {
    keys.emplace_back(oklabFromLinear(linearFromOklch(stop.colour)), stop.at);
  }
  size_t next = 1;
  for (int entry = 0; entry <= kSpans; ++entry) {
    const float at = shareOf(entry, kSpans);
    while (next + 1 < keys.size() && keys[next].w < at) ++next;
    const vec4 oklab = mix(keys[next - 1], keys[next], ramp(keys[next - 1].w, keys[next].w, at));
    colours_[entry] = glm::clamp(linearFromOklab(vec3(oklab)), 0.0f, 1.0f);
  }
}

}  // namespace hatchery

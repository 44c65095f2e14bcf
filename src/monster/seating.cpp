#include "monster/seating.h"

#include <algorithm>

#include "base/vector.h"
#include "monster/planner.h"

namespace hatchery {
namespace {

// The genes as they are, with no luck either way.
class EvenDraw : public Draw {
 public:
  explicit EvenDraw(const GeneValues& genes) : genes_(genes) {}
  [[nodiscard]] float unit(GeneId /*name*/, int /*index*/) const override { return 0.5f; }
  [[nodiscard]] float value(GeneId name) const override {
    return genes_.at(geneIndex(*genes_.table, name));
  }

 private:
  const GeneValues& genes_;
};

// Where a prefab is most at home on the left of its host.
struct Habit {
  Bearing where;
  float size;      // of the host's
  float lean = 0;  // towards the host's front
};

Habit habitOf(Prefab prefab) {
  if (prefab == Prefab::Head) return {{0, 28}, 0.9f};
  if (prefab == Prefab::Eye) return {{30, 28}, 0.25f, 2.2f};
  if (prefab == Prefab::Mouth) return {{0, -28}, 0.65f, 2.5f};
  if (prefab == Prefab::Horn) return {{90, 56}, 0.18f};
  if (prefab == Prefab::Tentacle) return {{90, 0}, 0.2f};
  if (prefab == Prefab::Sac) return {{120, 56}, 0.42f};
  return {{180, 0}, 0.85f};
}

Prefab prefabOf(const GeneValues& genes, const Handle& handle) {
  return static_cast<Prefab>(genes.steps[handle.gene - kSolidPlace]);
}

// What is picked, or what that rides on. Otherwise a head for a face, and the largest muscle.
const Handle& hostFor(const GeneValues& genes, std::span<const Handle> handles, Prefab prefab,
                      int near) {
  if (near >= 0) {
    const Handle& picked = handles[handles[near].parent < 0 ? near : handles[near].parent];
    const bool wouldBuryAFace = prefab < Prefab::Eye && prefabOf(genes, picked) == Prefab::Head;
    if (!wouldBuryAFace) return picked;
  }
  const bool isFacial = prefab >= Prefab::Eye && prefab <= Prefab::Horn;
  const auto claim = [&](const Handle& handle) {
    const bool suits = !handle.clings && isFacial == (prefabOf(genes, handle) == Prefab::Head);
    return length(handle.radii) * (suits ? 100.0f : 1.0f);
  };
  const Handle* best = handles.data();
  for (const Handle& handle : handles) {
    if (claim(handle) > claim(*best)) best = &handle;
  }
  return *best;
}

// From 0 where a ball is clear of every block but its host, to 1 or more for each that it is in.
float crowdingAt(vec3 centre, float radius, std::span<const Handle> handles, const Handle& host) {
  float crowding = 0;
  for (const Handle& other : handles) {
    if (&other == &host) continue;
    const float out =
        length(reversed(other.turn) * (centre - other.centre) / (other.radii + radius));
    crowding += ramp(1, 0.4f, out) + 4 * ramp(0.3f, 0, out);
  }
  return crowding;
}

// `host` is in the blocks' own unit.
SolidValues seatAt(const Draw& draw, const Block& host, Prefab prefab, Bearing where) {
  constexpr float kLargest = 0.62f;
  constexpr float kGap = 0.08f;  // so that the ligament shows
  const Habit habit = habitOf(prefab);
  std::array<float, size_t{kBlockSlots} * kSolidFields> slots{};
  Planner planner(draw, slots);
  const float size = min(habit.size * host.size, kLargest);
  if (prefab == Prefab::Mouth && host.prefab == Prefab::Head && where.yaw == 0 && where.pitch < 0) {
    planner.mouth(host);
  } else if (prefab >= Prefab::Eye) {
    const float frontness = max(where.direction().z, 0);
    planner.embed(host, where, prefab, size, host.turn * kForward * (habit.lean * frontness));
  } else {
    planner.join(host, where, kGap, prefab, size, {});
  }
  SolidValues values;
  std::copy_n(slots.begin(), values.size(), values.begin());
  if (prefab < Prefab::Eye) std::fill_n(&values[kSolidTurn], 3, 0.0f);
  return values;
}

}  // namespace

Genome sampleBlock(Genome genome, int prefab) {
  const GeneTable& table = *genome.table;
  const auto isOfTheBody = [&](const GeneEdit& edit) {
    return slotAt(table, edit.gene) >= 0 || groupOf(geneAt(table, edit.gene).name) == "legs";
  };
  std::erase_if(genome.edits, isOfTheBody);
  genome.model = {};
  setEdit(genome, geneIndex(table, "legs.count"), 0);
  const bool pointsUp = prefab == static_cast<int>(Prefab::Horn);
  const bool isSideOn =
      prefab < static_cast<int>(Prefab::Head) || prefab == static_cast<int>(Prefab::Tentacle);
  for (int slot = 0; slot < kBlockSlots; ++slot) {
    setSlot(genome, slot,
            std::array<int32_t, kSolidFields>{slot == 0 ? prefab : 0, 0, 0, 0, isSideOn ? 90 : 0,
                                              pointsUp ? 80 : 0, 0, 40});
  }
  return genome;
}

SolidValues seatBlock(const GeneValues& genes, std::span<const Handle> handles, int prefabIndex,
                      int near, vec3 view) {
  constexpr float kSizeAlone = 0.6f;
  SolidValues best{static_cast<float>(prefabIndex), 0, 0, 0, 0, 0, 0, kSizeAlone};
  if (handles.empty()) return best;
  const auto prefab = static_cast<Prefab>(prefabIndex);
  const Handle& host = hostFor(genes, handles, prefab, near);
  const float unit = host.placing.x.x;
  const Block block{.prefab = prefabOf(genes, host),
                    .centre = host.centre / unit,
                    .turn = host.turn,
                    .size = genes.at(host.gene - kSolidPlace + kSolidSize),
                    .radii = host.radii / unit};
  const EvenDraw draw(genes);
  const vec3 home = habitOf(prefab).where.direction();
  // A mouth is always crowded by the eyes, and belongs under them all the same.
  const float homesickness = prefab == Prefab::Mouth ? 6 : 1.5f;
  float bestScore = -1e30f;
  for (int pitch = -28; pitch <= 84; pitch += 28) {
    for (int yaw = -150; yaw <= 180; yaw += 30) {
      const Bearing where{static_cast<float>(yaw), static_cast<float>(pitch)};
      const SolidValues values = seatAt(draw, block, prefab, where);
      const vec3 centre = vec3(values[1], values[2], values[3]) * unit;
      const vec3 way = where.direction();
      const float score = homesickness * dot(home, vec3(std::abs(way.x), way.y, way.z)) +
                          0.04f * dot(view, normalizeOr(centre - host.centre, kUp)) -
                          2 * crowdingAt(centre, 0.8f * values[kSolidSize] * unit, handles, host);
      if (score <= bestScore) continue;
      bestScore = score;
      best = values;
    }
  }
  return best;
}

}  // namespace hatchery

#include "physics/schedule.h"

#include <algorithm>
#include <numeric>

#include "base/order.h"
#include "geometry/incidence.h"

namespace hatchery {
namespace {

constexpr int kStarCorners = 8;
constexpr int kStarVolumes = 5;
constexpr size_t kPassBatches = kPassRegisters / kStarCorners;

// The heart has corners 0-3. Cap i stands on the face opposite corner i, with its tip at 4 + i.
constexpr std::array<std::array<int, 4>, kStarVolumes> kVolumeCorners{
    {{0, 1, 2, 3}, {4, 1, 2, 3}, {0, 5, 2, 3}, {0, 1, 6, 3}, {0, 1, 2, 7}}};

// Every pair of corners, ordered so that neighbours in the list seldom share one.
constexpr auto kSpringCorners = [] {
  std::array<std::array<int, 2>, kStarCorners*(kStarCorners - 1) / 2> pairs{};
  size_t count = 0;
  for (int flip = 1; flip < kStarCorners; ++flip) {
    for (int a = 0; a < kStarCorners; ++a) {
      if (a < (a ^ flip)) pairs[count++] = {a, a ^ flip};
    }
  }
  return pairs;
}();

template <size_t N>
constexpr std::array<int, N> noItems() {
  std::array<int, N> items{};
  items.fill(kNoItem);
  return items;
}

struct Star {
  std::array<int, kStarCorners> corners = noItems<kStarCorners>();
  std::array<int, kStarVolumes> volumes = noItems<kStarVolumes>();
  std::array<int, kSpringCorners.size()> springs = noItems<kSpringCorners.size()>();
};

// Four stars that share no particle.
using Batch = std::array<Star, 4>;

// Like cells of a lattice then have like springs between like corners, which keeps lanes full.
void setHeartCorners(Star& star, const SoftBody& body, Tetrahedron corners) {
  const auto slant = [&](uint32_t i) { return dot(body.positions[i], vec3(1, 2, 4)); };
  for (int i = 0; i < 4; ++i) {
    std::iter_swap(corners.begin() + i,
                   std::ranges::min_element(corners.begin() + i, corners.end(), {}, slant));
    star.corners[i] = static_cast<int>(corners[i]);
  }
}

// The tip of a tetrahedron that stands on the heart's face `cap`, if it is new to the star.
int tipOf(const Star& star, int cap, const Tetrahedron& corners) {
  int tip = kNoItem;
  for (const uint32_t corner : corners) {
    const auto place = std::ranges::find(star.corners, static_cast<int>(corner));
    const auto index = place - star.corners.begin();
    if (index < 4 && index != cap) continue;
    if (place != star.corners.end() || tip != kNoItem) return kNoItem;
    tip = static_cast<int>(corner);
  }
  return tip;
}

// Largest first, because the heart of a lattice cell is twice the size of its caps.
std::vector<Star> findStars(const SoftBody& body) {
  std::vector<double> smallness;
  for (const Tetrahedron& corners : body.tetrahedra) {
    smallness.push_back(static_cast<double>(-std::abs(sixVolume(body.positions, corners))));
  }
  const Incidence volumesAt(body.positions.size(), body.tetrahedra);
  std::vector<uint8_t> isTaken(body.tetrahedra.size());
  std::vector<Star> found;
  std::vector<double> hearts;
  for (const int heart : ascendingOrder(smallness)) {
    if (isTaken[heart] != 0) continue;
    Star& star = found.emplace_back();
    hearts.push_back(heart);
    isTaken[heart] = 1;
    star.volumes[0] = heart;
    setHeartCorners(star, body, body.tetrahedra[heart]);
    for (int cap = 0; cap < 4; ++cap) {
      for (const int volume : volumesAt.at(star.corners[(cap + 1) % 4])) {
        const int tip = isTaken[volume] != 0 ? kNoItem : tipOf(star, cap, body.tetrahedra[volume]);
        if (tip == kNoItem) continue;
        isTaken[volume] = 1;
        star.corners[4 + cap] = tip;
        star.volumes[1 + cap] = volume;
        break;
      }
    }
  }
  std::vector<Star> stars;  // in the body's own order, which packs colours tightly
  for (const int index : ascendingOrder(hearts)) stars.push_back(found[index]);
  return stars;
}

// Splits items into colours: sets in which no two share a particle.
template <class CornersOf>
std::vector<std::vector<int>> colour(std::vector<int> items, size_t particles,
                                     CornersOf cornersOf) {
  std::vector<std::vector<int>> colours;
  std::vector<size_t> lastColour(particles + 1);  // of particle - 1, so that kNoItem has a place
  while (!items.empty()) {
    std::vector<int>& members = colours.emplace_back();
    size_t left = 0;
    for (const int item : items) {
      const auto& corners = cornersOf(item);
      const auto isUsed = [&](auto corner) { return lastColour[corner + 1] == colours.size(); };
      if (std::ranges::any_of(corners, isUsed)) {
        items[left++] = item;
        continue;
      }
      for (const auto corner : corners) lastColour[corner + 1] = colours.size();
      lastColour[0] = 0;
      members.push_back(item);
    }
    items.resize(left);
  }
  return colours;
}

class Scheduler {
 public:
  explicit Scheduler(const SoftBody& body)
      : body_(body),
        springsAt_(body.positions.size(), body.springs),
        isSpringTaken_(body.springs.size()) {}

  Schedule run() {
    std::vector<Star> stars = findStars(body_);
    for (Star& star : stars) findSprings(star);
    std::vector<int> all(stars.size());
    std::iota(all.begin(), all.end(), 0);
    const auto cornersOf = [&](int star) -> auto& { return stars[star].corners; };
    for (const std::vector<int>& members : colour(all, body_.positions.size(), cornersOf)) {
      addColour(stars, members);
    }
    // A spring that would half fill a register waits for a better place first.
    for (int lanes = 4; lanes >= 2; --lanes) {
      for (size_t pass = 0; pass < passes_.size(); ++pass) placeSprings(pass, lanes);
    }
    addLooseSprings();
    return std::move(schedule_);
  }

 private:
  void findSprings(Star& star) const {
    for (size_t pair = 0; pair < kSpringCorners.size(); ++pair) {
      const int a = star.corners[kSpringCorners[pair][0]];
      const int b = star.corners[kSpringCorners[pair][1]];
      if (a == kNoItem || b == kNoItem) continue;
      for (const int spring : springsAt_.at(a)) {
        const Spring& ends = body_.springs[spring];
        if (static_cast<int>(ends[0] + ends[1]) == a + b) star.springs[pair] = spring;
      }
    }
  }

  // Stars are sorted by which constraints they still have to offer, so that a batch's agree.
  void addColour(const std::vector<Star>& stars, const std::vector<int>& members) {
    std::vector<double> offers;
    for (const int member : members) {
      double bits = 0;
      for (const int volume : stars[member].volumes) bits = 2 * bits + (volume == kNoItem ? 1 : 0);
      for (const int spring : stars[member].springs) bits = 2 * bits + (isFree(spring) ? 0 : 1);
      offers.push_back(bits);
    }
    const std::vector<int> order = ascendingOrder(offers);
    const size_t batches = (order.size() + 3) / 4;
    const size_t passes = (batches + kPassBatches - 1) / kPassBatches;
    for (size_t pass = 0; pass < passes; ++pass) {
      const size_t first = batches * pass / passes;
      std::vector<Batch>& own = passes_.emplace_back(batches * (pass + 1) / passes - first);
      for (size_t i = 0; i < 4 * own.size() && 4 * first + i < order.size(); ++i) {
        own[i / 4][i % 4] = stars[members[order[4 * first + i]]];
      }
      addPass(own);
      placeSprings(passes_.size() - 1, 4);
    }
  }

  // Batches take turns, so that the processor can overlap one's work with the next one's.
  void addPass(const std::vector<Batch>& batches) {
    Pass& pass = schedule_.passes.emplace_back();
    for (const Batch& batch : batches) {
      for (int corner = 0; corner < kStarCorners; ++corner) {
        LaneItems& particles = pass.registers.emplace_back();
        for (int lane = 0; lane < 4; ++lane) particles[lane] = batch[lane].corners[corner];
      }
    }
    for (int volume = 0; volume < kStarVolumes; ++volume) {
      for (size_t batch = 0; batch < batches.size(); ++batch) {
        LaneConstraints<4> four{kVolumeCorners[volume]};
        for (int& corner : four.registers) corner += static_cast<int>(batch) * kStarCorners;
        for (int lane = 0; lane < 4; ++lane)
          four.items[lane] = batches[batch][lane].volumes[volume];
        if (four.items != noItems<4>()) pass.volumes.push_back(four);
      }
    }
  }

  void placeSprings(size_t pass, int leastLanes) {
    const std::vector<Batch>& batches = passes_[pass];
    for (size_t pair = 0; pair < kSpringCorners.size(); ++pair) {
      for (size_t batch = 0; batch < batches.size(); ++batch) {
        LaneConstraints<2> four{kSpringCorners[pair], noItems<4>()};
        int lanes = 0;
        for (int lane = 0; lane < 4; ++lane) {
          const int spring = batches[batch][lane].springs[pair];
          if (!isFree(spring)) continue;
          four.items[lane] = spring;
          ++lanes;
        }
        if (lanes < leastLanes) continue;
        for (int& corner : four.registers) corner += static_cast<int>(batch) * kStarCorners;
        for (const int spring : four.items) {
          if (spring != kNoItem) isSpringTaken_[spring] = 1;
        }
        schedule_.passes[pass].springs.push_back(four);
      }
    }
  }

  void addLooseSprings() {
    std::vector<int> loose;
    for (int spring = 0; spring < static_cast<int>(body_.springs.size()); ++spring) {
      if (isFree(spring)) loose.push_back(spring);
    }
    const auto endsOf = [&](int spring) -> auto& { return body_.springs[spring]; };
    for (const std::vector<int>& members : colour(loose, body_.positions.size(), endsOf)) {
      for (size_t i = 0; i < members.size(); ++i) {
        if (i % 4 == 0) schedule_.looseSprings.push_back(noItems<4>());
        schedule_.looseSprings.back()[i % 4] = members[i];
      }
    }
  }

  [[nodiscard]] bool isFree(int spring) const {
    return spring != kNoItem && isSpringTaken_[spring] == 0;
  }

  const SoftBody& body_;
  Incidence springsAt_;
  std::vector<uint8_t> isSpringTaken_;
  std::vector<std::vector<Batch>> passes_;
  Schedule schedule_;
};

}  // namespace

Schedule scheduleConstraints(const SoftBody& body) { return Scheduler(body).run(); }

}  // namespace hatchery

#include "motion/spray.h"

#include <algorithm>

#include "base/hash.h"
#include "base/vector.h"
#include "physics/world.h"

namespace hatchery {
namespace {

float grownRadius(const Mote& mote, float growth) {
  return mote.radius * mix(growth, 1.0f, square(1 - mote.age));
}

}  // namespace

float Spray::luck() {
  draws_ = (draws_ + 1) & 0xffffff;
  return signedDraw(0, draws_);
}

vec3 Spray::luckyWay() { return limited({luck(), luck(), luck()}, 1); }

void Spray::add(const Puff& puff, vec3 from, vec3 velocity) {
  const bool isExact = puff.silhouette >= Silhouette::Bolt;
  for (int index = 0; index < puff.count && flights_.size() < kMostMotes; ++index) {
    const vec3 own = velocity + luckyWay() * puff.scatter;
    // Those of one step leave one after another, or a jet would be a row of beads.
    const vec3 position = from + velocity * (kStepSeconds * shareOf(index, puff.count));
    const float radius = puff.radius * (isExact ? 1 : 1 + 0.35f * luck());
    const float seconds = puff.seconds * (isExact ? 1 : 1 + 0.2f * luck());
    const Mote mote{.position = position,
                    .radius = radius,
                    .matter = puff.matter,
                    .silhouette = puff.silhouette,
                    .luck = static_cast<uint8_t>(127 + 127 * luck())};
    flights_.push_back({mote, own, kStepSeconds / seconds, puff.growth, puff.drag, puff.lift});
  }
}

// A walk that wanders from the straight line and is drawn back to it at the far end.
void Spray::addBolt(vec3 from, vec3 to, float radius, float seconds, int grandeur) {
  const int links = 4 + 5 * grandeur;
  const float stride = length(to - from) / static_cast<float>(links);
  vec3 point = from;
  for (int left = links; left > 0 && flights_.size() < kMostMotes; --left) {
    const vec3 straight = (to - point) / static_cast<float>(left);
    const vec3 link = straight + luckyWay() * (left > 1 ? 0.8f * stride : 0);
    const float thickness = radius * (0.45f + 0.55f * shareOf(left, links));
    add({Matter::Lightning, Silhouette::Bolt, 1, seconds, thickness}, point);
    flights_.back().mote.trail = link;
    point += link;
    if (grandeur == 0 || luck() < 0.45f) continue;
    const vec3 fork = (straight + luckyWay() * (1.2f * stride)) * min(3, shareOf(left, 1));
    addBolt(point, point + fork, thickness * 0.5f, seconds, 0);
  }
}

void Spray::addShock(vec3 centre, float reach, float seconds) {
  constexpr int kClouds = 26;
  constexpr float kDrag = 3;  // over a whole life, which leaves 5% of the way untravelled
  const float drag = kDrag / seconds;
  for (int cloud = 0; cloud < kClouds; ++cloud) {
    const vec3 way = turnAbout(kUp, kTau * shareOf(cloud, kClouds)) * kForward * (reach * drag);
    add({Matter::Dust, Silhouette::Billow, 1, seconds, reach * 0.08f, 2.8f, reach * drag * 0.1f,
         drag, reach * drag * 0.25f},
        level(centre), way * 0.9f);
  }
}

void Spray::step() {
  for (Flight& flight : flights_) {
    Mote& mote = flight.mote;
    mote.age += flight.ageing;
    flight.velocity += (kUp * flight.lift - flight.velocity * flight.drag) * kStepSeconds;
    // What meets the ground spreads along it.
    if (mote.position.y < mote.radius && flight.velocity.y < 0) {
      flight.velocity = level(flight.velocity) * (mote.silhouette == Silhouette::Drop ? 0.3f : 1);
    }
    mote.position += flight.velocity * kStepSeconds;
  }
  std::erase_if(flights_, [](const Flight& flight) { return flight.mote.age >= 1; });
}

void Spray::draw(float share, std::vector<Mote>& motes) const {
  constexpr float kTrailSeconds = 0.045f;
  for (const Flight& flight : flights_) {
    Mote& mote = motes.emplace_back(flight.mote);
    mote.age = max(0, mote.age - flight.ageing * (1 - share));
    mote.position -= flight.velocity * (kStepSeconds * (1 - share));
    mote.radius = grownRadius(mote, flight.growth);
    // A trail never reaches back past where the mote came from.
    const float flown = mote.age / flight.ageing * kStepSeconds;
    mote.trail -= limited(flight.velocity * min(kTrailSeconds, flown), 6 * mote.radius);
  }
}

bool Spray::touches(vec3 point, float distance) const {
  return std::ranges::any_of(flights_, [&](const Flight& flight) {
    const Mote& mote = flight.mote;
    const float rim = mote.silhouette == Silhouette::Ring ? grownRadius(mote, flight.growth) : 0;
    return std::abs(length(mote.position - point) - rim) < distance;
  });
}

}  // namespace hatchery

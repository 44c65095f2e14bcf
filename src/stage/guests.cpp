// The part of Stage that decides where further creatures and props go.
#include "base/hash.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

vec2 onGround(vec3 point) { return {point.x, point.z}; }

float restRadius(const Creature& creature) {
  float radius = 0;
  for (const Surface& surface : creature.surfaces) {
    for (const Vertex& vertex : surface.mesh->vertices) {
      radius = max(radius, length(onGround(vertex.position)));
    }
  }
  return radius;
}

}  // namespace

// The pen is just roomy enough for a throw, so that the camera never has to go far off.
void Stage::fitFence() {
  constexpr float kReachesAlone = 2.1f;
  world_.settings.fence = reach_ * kReachesAlone;
}

// The nearest clear place to the middle, trying the sides of the picture before its depths.
vec2 Stage::freePlace(float radius) {
  std::vector<vec3> taken;
  for (const auto& actor : actors_)
    actor->addLandmarks(actor->figure(1).pose, Framing::Full, taken);
  const auto isClear = [&](vec2 place) {
    for (const vec3 point : taken) {
      if (length(onGround(point) - place) < radius * 1.1f) return false;
    }
    for (const Prop& prop : world_.props()) {
      if (length(onGround(prop.position) - place) < radius + reachOf(prop)) return false;
    }
    return true;
  };
  const vec3 right = rig_.camera().turn * vec3(1, 0, 0);
  const vec3 side = normalizeOr(reject(right, kUp), kLeft);
  for (int ring = 1;; ++ring) {
    for (const float angle : {10.0f, 170.0f, 42.0f, 138.0f, -35.0f, 215.0f, 75.0f, 105.0f}) {
      // The rings are flattened, since what stands behind is hidden.
      const float sideways = 1 - 0.35f * std::abs(portable::sin(radians(angle)));
      const float distance = static_cast<float>(ring) * (reach_ + radius) * 0.25f * sideways;
      const vec2 place =
          onGround(world_.settings.fenceCentre + turnAbout(kUp, radians(angle)) * side * distance);
      if (!isClear(place)) continue;
      world_.settings.fence = max(world_.settings.fence, distance + radius * 1.3f);
      return place;
    }
  }
}

void Stage::add(const Kind& kind, Creature creature) {
  if (actors_.empty()) {
    show(kind, std::move(creature));
    return;
  }
  if (creatureCount() == kMostCreatures) actors_.erase(actors_.begin() + 1);
  const vec2 place = freePlace(restRadius(creature));
  // It faces between the viewer and the others.
  const vec2 towards = onGround(rig_.camera().position) * 0.3f - place;
  const Arrival arrival{world_, place, portable::atan2(towards.x, towards.y)};
  actors_.push_back(std::make_unique<Actor>(kind, std::move(creature), arrival));
}

void Stage::addProp(PropShape shape) {
  if (actors_.empty()) return;
  const auto luck = [this](int index) { return signedDraw(propsAdded_, index); };
  ++propsAdded_;
  constexpr float kDensity = 250;  // kg/m^3: light enough to kick, heavy enough to dent flesh
  const float size = reach_ * (0.17f + 0.04f * luck(0));
  Prop prop{.shape = shape, .halfSize = vec3(size), .mass = kDensity * 4 * size * size * size};

  if (shape == PropShape::Ball) {
    std::vector<vec3> points;
    actors_[0]->addLandmarks(actors_[0]->figure(1).pose, Framing::Full, points);
    const Box body = boundsOf(points);
    prop.position = body.centre() + vec3(luck(1), 0, luck(2)) * reach_ * 0.15f;
    prop.position.y = body.high.y + reach_ * 0.6f;
    // Balls dropped in a hurry stack up in the air instead of bursting apart.
    for (const Prop& other : world_.props()) {
      if (length(onGround(other.position - prop.position)) > size + reachOf(other)) continue;
      prop.position.y = max(prop.position.y, other.position.y + size + reachOf(other));
    }
    prop.spin = vec3(luck(3), luck(4), luck(5)) * 3.0f;
  } else if (shape == PropShape::Box) {
    const vec2 place = freePlace(reachOf(prop));
    prop.position = {place.x, reach_ * 0.7f, place.y};
    prop.turn = yawPitchRoll(luck(1) * kPi, luck(2) * 0.3f);
  } else {
    prop.mass = 0;
    prop.halfSize = reach_ * vec3(0.45f, 0.2f, 0.65f);
    const vec2 place = freePlace(reachOf(prop));
    prop.position = {place.x, prop.halfSize.y, place.y};
    prop.turn = facing(vec3(place.x, 0, place.y) -
                       world_.settings.fenceCentre);  // it rises away from the middle
  }
  world_.add(prop);
}

void Stage::race() {
  if (actors_.empty()) return;
  constexpr float kShortestRace = 5;  // metres
  const Kind& kind = actors_[0]->kind();
  const Creature racer = creature();
  const float way = max(kShortestRace, 2.5f * racer.temperament.size);
  const float lane = 2.3f * restRadius(racer);
  const vec3 middle = world_.settings.fenceCentre;
  clearGuests();
  actors_.clear();
  for (const float side : {0.0f, -1.0f, 1.0f}) {
    const auto drive = static_cast<Drive>(actors_.size());
    const vec2 start{middle.x + side * lane, middle.z - way / 2};
    Animator& animator =
        actors_.emplace_back(std::make_unique<Actor>(kind, racer, Arrival{world_, start}))
            ->animator();
    animator.setDrive(drive);
    animator.walkTo(start + vec2(0, way));
  }
  goal_ = middle + kForward * (way / 2);
  world_.settings.fence += lane;
  isRacing_ = true;
}

void Stage::clearGuests() {
  isRacing_ = false;
  if (actors_.size() > 1) actors_.resize(1);
  world_.clearProps();
  lure_.putOut();
  propsAdded_ = 0;
  fitFence();
}

}  // namespace hatchery

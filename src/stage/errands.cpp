// The part of Stage that sends creatures places, by a tap or with a lure.
#include "base/vector.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

constexpr int kChaseSteps = 70;  // that the camera goes on fitting for, once all is over

std::optional<Failure> checkPlace(vec2 place) {
  constexpr float kFarthest = 900;  // metres, which leaves the largest dragon room to turn
  if (length(place) <= kFarthest) return std::nullopt;
  return Failure{"x and z must be finite and within 900 m of the origin"};
}

void markPlace(Spray& spray, vec3 place, float reach) {
  spray.add({Matter::Glow, Silhouette::Ring, 1, 1.1f, 0.06f * reach, 5}, place);
  spray.add({Matter::Glow, Silhouette::Shard, 12, 0.8f, 0.012f * reach, 1, 0.4f * reach, 3}, place,
            kUp * (0.7f * reach));
}

vec3 middleOf(const Animator& animator) { return animator.footing().value_or(Footing{}).body; }

}  // namespace

std::optional<Failure> Stage::walkTo(vec2 goal) {
  if (auto failure = checkPlace(goal)) return failure;
  lure_.putOut();
  actors_[0]->callOff();
  animator().walkTo(goal);
  goal_ = {goal.x, 0, goal.y};
  return std::nullopt;
}

std::optional<Failure> Stage::dropLure(vec2 place) {
  if (auto failure = checkPlace(place)) return failure;
  const Temperament& temperament = creature().temperament;
  lureWay_ = normalizeOr(vec3(place.x, 0, place.y) - level(middleOf(animator())), kLeft);
  lure_.drop({place.x, temperament.quarryHeight, place.y}, temperament.size);
  return std::nullopt;
}

// Across the picture, on the side that the face looks to.
void Stage::dropLure() {
  if (actors_.empty()) return;
  lureWay_ = normalize(level(rig_.camera().turn * kLeft)) * rig_.focus().faceSide;
  const vec3 place = placeForLure();
  (void)dropLure({place.x, place.z});  // only at the world's very edge is there no room
}

// A bold creature gets ground to cover, and a shy one a lure too near for comfort.
vec3 Stage::placeForLure() {
  const Temperament& temperament = creature().temperament;
  float distance = temperament.range() + 0.7f * temperament.size;
  if (temperament.strategy == Strategy::KeepsDistance) distance = 0.65f * temperament.range();
  if (temperament.strategy == Strategy::Flees) distance = temperament.range();
  return level(middleOf(animator())) + lureWay_ * distance + kUp * temperament.quarryHeight;
}

void Stage::stepErrands(std::optional<vec3> tap) {
  if (actors_.empty()) return;
  if (tap) {
    const vec2 place{tap->x, tap->z};
    const bool isRefused = (lure_.isLit() ? dropLure(place) : walkTo(place)).has_value();
    if (!isRefused) markPlace(spray_, *tap, reach_);
  }
  for (const auto& actor : actors_) {
    const Acting& acting = actor->animator().acting;
    const bool isAtLure = lure_.isLit() && length(acting.action().target - *lure_.place()) <
                                               0.1f * actor->creature().temperament.size;
    if (!isAtLure || !acting.hasJustHit()) continue;
    lure_.strike();
  }
  if (lure_.isReeling() && !animator().acting.isBusy()) {
    lureWay_ = -lureWay_;
    lure_.dartTo(placeForLure());
  }
  spray_.step();
  if (!kIsPlayer) lure_.step(spray_);

  const Footing footing = animator().footing().value_or(Footing{});
  const Act act = animator().acting.action().act;
  // The pen goes wherever the creature does, and grows to hold the others that hunt.
  WorldSettings& pen = world_.settings;
  if (footing.isUnderWay) pen.fenceCentre = level(footing.body);
  for (size_t guest = 1; guest < actors_.size() && lure_.isLit(); ++guest) {
    const vec3 middle = middleOf(actors_[guest]->animator());
    pen.fence = max(pen.fence, length(level(middle - pen.fenceCentre)) + reach_);
  }
  const bool isLively = footing.isUnderWay || lure_.isLit() || act < Act::Flinch;
  chaseStepsLeft_ = isLively ? kChaseSteps : std::max(chaseStepsLeft_ - 1, 0);
}

bool Stage::addErrandLandmarks() {
  if (chaseStepsLeft_ < kChaseSteps) return chaseStepsLeft_ > 0;
  const Footing footing = animator().footing().value_or(Footing{});
  const auto addRoom = [&](vec3 centre, float radius) {
    for (const vec3 way : {kLeft, kUp, kForward}) {
      landmarks_.push_back(centre + way * radius);
      landmarks_.push_back(glm::max(centre - way * radius, vec3(-kWorldReach, 0, -kWorldReach)));
    }
  };
  // Room to move in keeps the camera from pumping with each wing beat or stride.
  addRoom(footing.body, footing.isUnderWay ? max(1.05f * reach_, 0.5f * creature().temperament.size)
                                           : 0.85f * reach_);
  const Action& action = animator().acting.action();
  const vec3 aim = lure_.place().value_or(action.act < Act::Flinch ? action.target : goal_);
  if (!lure_.isLit() && action.act == Act::None && !footing.isUnderWay) return true;
  // A far goal is only leant towards, or the creature would be a speck.
  const float farthest = lure_.isLit() || action.act != Act::None ? 3.5f : 1.4f;  // reaches
  const float splash = action.act == Act::Breath ? 0.22f : 0.12f;                 // sizes
  addRoom(footing.body + limited(aim - footing.body, farthest * reach_),
          splash * creature().temperament.size);
  return true;
}

}  // namespace hatchery

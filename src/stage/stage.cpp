#include "stage/stage.h"

#include "stage/prop_looks.h"

namespace hatchery {
namespace {

constexpr int kScriptFinger = Gestures::kMostPointers;

bool isFinite(vec2 pair) { return std::isfinite(pair.x) && std::isfinite(pair.y); }

// Two opposite margins, cut back to leave a fifth of the picture.
void leaveRoom(float& first, float& second) {
  constexpr float kMostCovered = 0.8f;
  first = first > 0 ? min(first, 1) : 0;
  second = second > 0 ? min(second, 1) : 0;
  const float scale = kMostCovered / max(first + second, kMostCovered);
  first *= scale;
  second *= scale;
}

int groupOf(const Creature& creature, const Hit& hit) {
  for (const Part& part : creature.parts) {
    if (part.surface == hit.surface && hit.triangle - part.firstTriangle < part.triangleCount) {
      return part.group;
    }
  }
  return 0;
}

}  // namespace

void Stage::show(const Kind& kind, Creature creature) {
  gestures_.letGo();
  queue_.clear();
  for (int finger = 0; finger < kMostFingers; ++finger) world_.release(finger);
  clearGuests();
  actors_.clear();
  actors_.push_back(std::make_unique<Actor>(kind, std::move(creature), Arrival{world_}));
  isMoving_ = false;
  lure_ = {};
  chaseStepsLeft_ = 0;
  world_.settings.fenceCentre = goal_ = vec3(0);
  frame_.motes.reserve(2 * Spray::kMostMotes + 1);
  aimAt(*actors_[0]);
  rig_.reset();
  rig_.settle();
}

void Stage::replace(Creature creature) {
  auto successor =
      std::make_unique<Actor>(actors_[0]->kind(), std::move(creature), Arrival{world_});
  aimAt(*successor);
  if (isMoving_) successor->animator().resume(actors_[0]->animator());
  actors_[0] = std::move(successor);
}

void Stage::aimAt(Actor& actor) {
  Subject subject = subjectOf(actor.creature(), actor.figure(1).pose);
  reach_ = length(boundsOf(subject.body).size()) / 2;
  fitFence();
  rig_.aim(std::move(subject), actor.creature().presentation);
}

void Stage::setView(const View& view) {
  if (!(view.aspect > 0) || !std::isfinite(view.aspect)) return;
  View usable = view;
  leaveRoom(usable.margins.left, usable.margins.right);
  leaveRoom(usable.margins.top, usable.margins.bottom);
  rig_.setView(usable);
  if (!isMoving_) rig_.settle();
}

void Stage::advance(double seconds) {
  if (!(seconds > 0) || !std::isfinite(seconds)) return;
  // Sixty times 1/60 s must be sixty steps, however the sum is rounded.
  constexpr double kRounding = 1e-5;
  const uint64_t before = steps_;
  for (stepsOwed_ += seconds * kStepsPerSecond; stepsOwed_ > 1 - kRounding; --stepsOwed_) step();
  gestures_.setClock(steps_, static_cast<int>(steps_ - before));
  rig_.advance(static_cast<float>(seconds));
}

void Stage::step() {
  Surroundings surroundings{.prefersStillness = prefersStillness_};
  if (const std::optional<vec2> place = gestures_.attention()) {
    // Between the face and the viewer, so that it is never behind the eyes.
    constexpr float kOfTheWayToTheFace = 0.7f;
    const Ray ray = rayThrough(rig_.camera(), rig_.view().aspect, *place);
    surroundings.pointer = ray.at(length(rig_.focus().face - ray.origin) * kOfTheWayToTheFace);
  }
  stepErrands(queue_.apply(steps_, world_));
  surroundings.lure = lure_.position();
  for (const auto& actor : actors_) actor->step(surroundings, lure_.place());
  world_.step();
  ++steps_;
  isMoving_ = true;
}

float Stage::share() const { return saturate(static_cast<float>(stepsOwed_)); }

bool Stage::pointerDown(int pointer, vec2 place) {
  return isFinite(place) && gestures_.down(pointer, place, holdAt(place));
}

void Stage::pointerMove(int pointer, vec2 place) {
  if (isFinite(place)) gestures_.move(pointer, place);
}

void Stage::pointerUp(int pointer, vec2 place) {
  if (isFinite(place)) {
    gestures_.up(pointer, place);
  } else {
    gestures_.cancel(pointer);
  }
}

void Stage::pointerCancel(int pointer) { gestures_.cancel(pointer); }

std::optional<vec3> Stage::holdAt(vec2 place) {
  const Ray ray = rayThrough(rig_.camera(), rig_.view().aspect, place);
  std::optional<float> nearest;
  const std::vector<Figure>& figures = frame().figures;
  for (size_t index = 0; index < figures.size(); ++index) {
    const bool canBeHeld = index < actors_.size() ? actors_[index]->creature().softBody != nullptr
                                                  : world_.props()[index - actors_.size()].mass > 0;
    const std::optional<Hit> hit = canBeHeld ? firstHit(ray, figures[index]) : std::nullopt;
    if (hit) nearest = min(hit->distance, nearest.value_or(hit->distance));
  }
  return nearest ? std::optional(ray.at(*nearest)) : std::nullopt;
}

std::optional<Failure> Stage::grab(vec3 point) { return world_.grab(kScriptFinger, point); }
std::optional<Failure> Stage::drag(vec3 target) { return world_.drag(kScriptFinger, target); }
void Stage::release() { world_.release(kScriptFinger); }

void Stage::orbit(float yawDegrees, float pitchDegrees) {
  if (isFinite({yawDegrees, pitchDegrees})) rig_.orbit({yawDegrees, pitchDegrees});
}

void Stage::zoom(float factor) {
  if (factor > 0) rig_.zoom(factor);
}

std::optional<Pick> Stage::pick(vec2 place) {
  const Ray ray = rayThrough(rig_.camera(), rig_.view().aspect, place);
  std::optional<Pick> pick;
  float nearest = 0;
  for (int index = 0; index < creatureCount(); ++index) {
    const std::optional<Hit> hit = firstHit(ray, actors_[index]->figure(share()));
    if (!hit || (pick && hit->distance >= nearest)) continue;
    nearest = hit->distance;
    pick = {index, groupOf(creature(index), *hit), ray.at(nearest)};
  }
  return pick;
}

// This is the latest step itself. Only drawing is interpolated, and so up to a step behind.
PosedMesh Stage::mesh(int index) {
  const Figure figure = actors_[index]->figure(1);
  PosedMesh posed;
  for (const Surface& surface : figure.surfaces) {
    const auto first = static_cast<uint32_t>(posed.positions.size());
    for (const Vertex& vertex : surface.mesh->vertices) {
      posed.positions.push_back(posedPosition(vertex, figure.pose));
    }
    for (const uint32_t corner : surface.mesh->indices) posed.indices.push_back(first + corner);
  }
  return posed;
}

const Frame& Stage::frame() {
  frame_.figures.clear();
  frame_.lines.clear();
  frame_.motes.clear();
  landmarks_.clear();
  if (actors_.empty()) return frame_;

  vec3 drift{0};
  float spacing = 0;
  for (const auto& actor : actors_) {
    frame_.figures.push_back(actor->figure(share()));
    if (!kIsPlayer) actor->animator().trace(overlay_, frame_.lines);
    actor->animator().acting.spray.draw(share(), frame_.motes);
    actor->addLandmarks(frame_.figures.back().pose, Framing::Full, landmarks_);
    spacing = max(spacing, actor->landmarkSpacing());
    if (actor == actors_[0]) drift = boundsOf(landmarks_).centre() - actor->origin();
  }
  spray_.draw(share(), frame_.motes);
  lure_.draw(share(), frame_.motes);
  addPropFigures();
  const Box bounds = boundsOf(landmarks_);
  frame_.bounds = {bounds.low - spacing, bounds.high + spacing};
  followTheAction(drift);

  frame_.camera = rig_.camera();
  frame_.focus = rig_.focus();
  frame_.scenery = creature().presentation.scenery;
  return frame_;
}

void Stage::addPropFigures() {
  const std::span<const Prop> props = world_.props();
  for (int index = 0; index < static_cast<int>(props.size()); ++index) {
    const Prop& prop = props[index];
    Surface& surface = propSurfaces_[static_cast<size_t>(prop.shape)];
    if (!surface.mesh) surface = propSurface(prop.shape);
    const vec3 size = prop.shape == PropShape::Ball ? vec3(prop.halfSize.x) : prop.halfSize;
    const Affine& pose = propPoses_[index] =
        world_.propPose(index, share()) * placed(vec3(0), kNoTurn, size);
    frame_.figures.push_back({{&surface, 1}, {&pose, 1}});
    // A ball's box must not spin with it, or the camera would follow its corners.
    const Affine box = prop.shape == PropShape::Ball ? placed(pose.origin, kNoTurn, size) : pose;
    for (int corner = 0; corner < 8; ++corner) {
      landmarks_.push_back(box.point(vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0f - 1.0f));
    }
  }
}

void Stage::followTheAction(vec3 drift) {
  // A camera that moved would move what a pointer holds, and chase it for ever.
  if (!isMoving_ || gestures_.isHolding()) return;
  if (rig_.view().framing == Framing::Portrait) {
    landmarks_.clear();
    actors_[0]->addLandmarks(frame_.figures[0].pose, Framing::Portrait, landmarks_);
  } else if (creature().softBody) {
    // What is thrown is seen against the ground that it will land on.
    landmarks_.push_back(boundsOf(landmarks_).centre() * vec3(1, 0, 1));
  }
  // Always as many points, so that the start of a chase allocates nothing.
  constexpr size_t kMostErrandLandmarks = 12;
  const size_t count = landmarks_.size() + kMostErrandLandmarks;
  const bool isChasing = rig_.view().framing == Framing::Full && addErrandLandmarks();
  landmarks_.resize(count, vec3(landmarks_[0]));
  rig_.follow(landmarks_, drift, isChasing);
}

}  // namespace hatchery

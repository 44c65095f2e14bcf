#include "physics/body.h"

#include <algorithm>

#include "base/vector.h"
#include "physics/world.h"

namespace hatchery {
namespace {

constexpr float kGroundFriction = 0.9f;
constexpr float kRestingGap = 1e-4f;  // metres

// Along each axis, in m/s. Only a body that has been crushed or turned inside out gets near it.
constexpr float kTopSpeed = 60;

// Crushed flesh springs back so fast that it ties itself in knots, which springs and signed volumes
// never undo. So it is eased back into shape instead. A body is examined when it is put somewhere,
// and when it wobbles faster than kShockSpeed.
constexpr float kShockSpeed = 12;       // m/s
constexpr float kCrushedVolume = 0.1f;  // of a tetrahedron's own
constexpr int kHealingSteps = 20;
constexpr float kHealingShare = 0.35f;   // of the way, in each step
constexpr float kHealingDamping = 0.5f;  // in each substep

// Inertia that every body has about every axis, in m^2, so that a straight chain can be inverted.
constexpr float kLeastInertia = 1e-4f;

}  // namespace

Body::Body(const SoftBody& rest, const Affine& placement, int substeps)
    : size_(static_cast<uint32_t>(rest.positions.size())),
      substepSeconds_(kStepSeconds / static_cast<float>(substeps)),
      substepRate_(1 / substepSeconds_),
      solver_(rest, substepSeconds_),
      tetrahedra_(rest.tetrahedra),
      fit_(rest, facing(placement.z, placement.y)),
      now_(size_ / 4 * 4 + 4),
      pushes_(now_.size()),
      masses_(now_.size()),
      radii_(rest.radii),
      isTouching_(size_) {
  radii_.resize(size_);
  pulls_.reserve(kMostPulls);
  std::vector<vec3> positions;
  for (uint32_t i = 0; i < size_; ++i) {
    const bool isPinned = rest.inverseMasses[i] < 1e-12f;
    now_[i].inverseMass = isPinned ? 0 : rest.inverseMasses[i];
    masses_[i] = isPinned ? 0 : 1 / rest.inverseMasses[i];
    mass_ += masses_[i];
    hasPins_ |= isPinned;
    positions.push_back(placement.point(rest.positions[i]));
  }
  for (const auto& [a, b] : rest.springs) {
    spacing_ += length(positions[a] - positions[b]) / static_cast<float>(rest.springs.size());
  }
  place(positions);
}

void Body::place(std::span<const vec3> positions) {
  for (uint32_t i = 0; i < size_; ++i) {
    now_[i].position = positions[i];
    isTouching_[i] = positions[i].y <= radii_[i] + kRestingGap ? 1 : 0;
  }
  before_ = now_;
  stepStart_ = now_;
  motion_.centre = positions[0];
  recoil_ = vec3(0);
  measure();
  checkForCrushing();
}

bool Body::isAnyTouching(uint32_t count) const {
  return std::find(isTouching_.begin(), isTouching_.begin() + count, 1) !=
         isTouching_.begin() + count;
}

void Body::pull(const Pull& pull) {
  if (pulls_.size() < kMostPulls && masses_[pull.particle] > 0) pulls_.push_back(pull);
}

void Body::kick(vec3 change) {
  if (hasPins_) return;
  for (uint32_t i = 0; i < size_; ++i) before_[i].position -= change * substepSeconds_;
  motion_.velocity += change;
}

void Body::start(float gravity, float softness, float dampingRate) {
  solver_.setSoftness(softness);
  std::ranges::copy(now_, stepStart_.begin());
  std::ranges::fill(isTouching_, 0);
  neighbour.reset();
  const float wobble = damp(saturate(dampingRate * kStepSeconds), hasPins_);
  if (healingSteps_ == 0 && wobble > kShockSpeed) checkForCrushing();
  if (healingSteps_ > 0) heal();
  const Float4 common = load({commonPush_ - kUp * gravity});
  const float toMove = square(substepSeconds_);
  for (uint32_t i = 0; i < size_; ++i) {
    store(pushes_[i], (load(pushes_[i]) + common) * (masses_[i] > 0 ? toMove : 0));
  }
}

// Takes away a share of each particle's motion relative to the body as a whole, which leaves both
// kinds of momentum as they were (Mueller et al. 2007, "Position Based Dynamics").
float Body::damp(float share, bool isAnchored) {
  const float scale = isAnchored ? 0 : substepSeconds_;
  Float4 energy(0);
  const Vec3x4 centre = broadcast(motion_.centre);
  const Vec3x4 shift = broadcast(motion_.velocity * scale);
  const Vec3x4 twist = broadcast(motion_.spin * scale);
  for (size_t i = 0; i < now_.size(); i += 4) {
    const Vec3x4 position = gather(&now_[i]).position;
    Particle4 before = gather(&before_[i]);
    const Vec3x4 wobble = position - before.position - shift - cross(twist, position - centre);
    before.position = before.position +
                      wobble * xsimd::select(before.inverseMass > 0.0f, Float4(share), Float4(0));
    scatter(before, &before_[i]);
    energy += dot(wobble, wobble) * Float4::load_unaligned(&masses_[i]);
  }
  return std::sqrt(total(energy) / (mass_ + 1e-12f)) * substepRate_;
}

void Body::checkForCrushing() {
  const auto isCrushed = [&](const Tetrahedron& corners) {
    const float atRest = sixVolume(fit_.rest(), corners);
    const auto [a, b, c, d] = corners;
    return sixVolume(position(a), position(b), position(c), position(d)) * atRest <
           kCrushedVolume * square(atRest);
  };
  healingSteps_ = std::ranges::any_of(tetrahedra_, isCrushed) ? kHealingSteps : 0;
}

// Moves the flesh towards its rest shape without giving it any speed. Pins leave it no choice of
// where that shape is, so a pinned body is only damped.
void Body::heal() {
  if (hasPins_) return;
  fit_.update(*this);
  const Affine toWorld = fit_.toWorld();
  for (uint32_t i = 0; i < fit_.rest().size(); ++i) {
    const vec3 shift = (toWorld.point(fit_.rest()[i]) - position(i)) * kHealingShare;
    now_[i].position += shift;
    before_[i].position += shift;
  }
}

void Body::move(int substep) {
  if (healingSteps_ > 0) {
    measure();
    damp(kHealingDamping, hasPins_ || isAnyTouching(size_));
  }
  const Float4 most(kTopSpeed * substepSeconds_);
  const Float4 least = -most;
  const Float4 recoil = load({hasPins_ ? vec3(0) : recoil_});
  // The old positions are the new `before_`, and the older ones are written over.
  now_.swap(before_);
  Particle* now = now_.data();
  const Particle* before = before_.data();
  const Particle* pushes = pushes_.data();
  for (const Particle* last = now + size_; now != last; ++now, ++before, ++pushes) {
    const Float4 from = load(*before);
    const Float4 drift = from - load(*now) + load(*pushes) + recoil;
    store(*now, from + xsimd::min(xsimd::max(drift, least), most));
  }
  solver_.solve(now_.data());
  applyPulls(substep);
}

void Body::applyPulls(int substep) {
  const float elapsed = static_cast<float>(substep) * substepSeconds_;
  vec3 moment(0);
  for (const Pull& pull : pulls_) {
    const vec3 gap = pull.target + pull.velocity * elapsed - before_[pull.particle].position;
    const vec3 wanted =
        pull.velocity * substepSeconds_ + gap * saturate(pull.rate * substepSeconds_);
    const vec3 change =
        limited(wanted - movement(pull.particle), pull.limit * square(substepSeconds_));
    now_[pull.particle].position += change;
    if (pull.isInternal) moment += change * masses_[pull.particle];
  }
  recoil_ = pulls_.empty() ? moment : -moment / mass_;
}

void Body::meetGround() {
  Particle* const now = now_.data();
  const float* const radii = radii_.data();
  for (uint32_t i = 0, count = size_; i < count; ++i) {
    if (now[i].position.y >= radii[i] || masses_[i] == 0) continue;
    const float depth = radii[i] - now[i].position.y;
    now[i].position -= limited(level(movement(i)), depth * kGroundFriction);
    now[i].position.y = radii[i];
    // What started below the ground is lifted out, not launched.
    before_[i].position.y = max(before_[i].position.y, radii[i]);
    noteTouch(i);
  }
}

void Body::finish() {
  std::ranges::fill(pushes_, Particle{});
  commonPush_ = vec3(0);
  pulls_.clear();
  healingSteps_ = std::max(healingSteps_ - 1, 0);
  measure();
}

// Sums are taken about the last centre, so that they keep their precision far from the origin.
void Body::measure() {
  if (mass_ == 0) return;
  const Vec3x4 zero = broadcast(vec3(0));
  Vec3x4 offsets = zero;
  Vec3x4 moves = zero;
  Vec3x4 turns = zero;
  Vec3x4 squares = zero;
  Vec3x4 products = zero;
  const Vec3x4 origin = broadcast(motion_.centre);
  for (size_t i = 0; i < now_.size(); i += 4) {
    const Float4 share = Float4::load_unaligned(&masses_[i]) * (1 / mass_);
    const Vec3x4 position = gather(&now_[i]).position;
    const Vec3x4 move = position - gather(&before_[i]).position;
    const Vec3x4 arm = position - origin;
    const Vec3x4 weighted = arm * share;
    offsets = offsets + weighted;
    moves = moves + move * share;
    turns = turns + cross(weighted, move);
    squares = squares + Vec3x4{weighted.x * arm.x, weighted.y * arm.y, weighted.z * arm.z};
    products = products + Vec3x4{weighted.y * arm.z, weighted.z * arm.x, weighted.x * arm.y};
  }
  const vec3 offset = total(offsets);
  const vec3 move = total(moves);
  const vec3 along = total(squares) - offset * offset;
  const vec3 across =
      vec3(offset.y, offset.z, offset.x) * vec3(offset.z, offset.x, offset.y) - total(products);
  const float whole = (along.x + along.y + along.z) * (1 + kLeastInertia) + kLeastInertia;
  motion_.centre += offset;
  motion_.velocity = move * substepRate_;
  motion_.inverseInertia = inverse(Affine{{whole - along.x, across.z, across.y},
                                          {across.z, whole - along.y, across.x},
                                          {across.y, across.x, whole - along.z}});
  motion_.spin =
      motion_.inverseInertia.direction(total(turns) - cross(offset, move)) * substepRate_;
}

}  // namespace hatchery

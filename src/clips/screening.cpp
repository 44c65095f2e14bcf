#include "clips/screening.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr int kKeysApart = 2;

// Keeps the point that lies farthest out in each cell of a grid. Any picture's edge is near one.
std::vector<vec3> outlineOf(std::span<const vec3> points) {
  constexpr int kCells = 20;
  const Box bounds = boundsOf(points);
  const vec3 toGrid = (kCells - 0.5f) / glm::max(bounds.size(), 1e-6f);
  const auto remoteness = [&](vec3 point) {
    const vec3 out = (point - bounds.centre()) * toGrid;
    return dot(out, out);
  };
  std::vector<const vec3*> cells(size_t{kCells} * kCells * kCells);
  for (const vec3& point : points) {
    const glm::ivec3 cell((point - bounds.low) * toGrid);
    const vec3*& best = cells[(cell.z * kCells + cell.y) * kCells + cell.x];
    if (best == nullptr || remoteness(point) > remoteness(*best)) best = &point;
  }
  std::vector<vec3> outline;
  for (const vec3* point : cells) {
    if (point != nullptr) outline.push_back(*point);
  }
  return outline;
}

void addOutline(std::span<const vec3> points, std::vector<vec3>& all) {
  const std::vector<vec3> outline = outlineOf(points);
  all.insert(all.end(), outline.begin(), outline.end());
}

void addExtent(const Mote& mote, std::vector<vec3>& points) {
  for (const vec3 way : {kLeft, kUp, kForward, -kLeft, -kUp, -kForward}) {
    const vec3 rim = mote.position + way * mote.radius;
    const bool isFlat = mote.silhouette == Silhouette::Ring;
    points.emplace_back(rim.x, isFlat ? mote.position.y : max(rim.y, 0), rim.z);
  }
  points.push_back(mote.position + mote.trail);
}

}  // namespace

Screening::Screening(const Creature& creature, const Clip& clip, const View& view, Options options)
    : creature_(creature), clip_(clip), options_(options) {
  const auto count = static_cast<int>(clip.keys.size());
  Subject swept;
  Box eyes;
  for (int key = 0; key < count; key += kKeysApart) {
    poseAt(shareOf(key, count));
    Subject subject = subjectOf(creature, pose_);
    std::vector<Mote> motes;
    addMotes(shareOf(key, count), motes);
    for (const Mote& mote : motes) addExtent(mote, subject.body);
    addOutline(subject.body, swept.body);
    addOutline(subject.head, swept.head);
    eyes.include(subject.eyes);
  }
  sweep_ = swept.body;
  swept.eyes = eyes.centre();
  rig_.setView(view);
  rig_.aim(std::move(swept), creature.presentation);
  rig_.settle();
}

void Screening::orbit(float yawDegrees, float pitchDegrees) {
  rig_.reset();
  rig_.orbit({yawDegrees, pitchDegrees});
  rig_.settle();
}

void Screening::poseAt(float share) {
  clip_.poseAt(share, pose_);
  if (!options_.hasRootMotion) return;
  const vec3 root = clip_.rootAt(share);
  for (Affine& node : pose_) node.origin += root;
}

void Screening::addMotes(float share, std::vector<Mote>& motes) const {
  if (!options_.hasMotes) return;
  const vec3 root = options_.hasRootMotion ? clip_.rootAt(share) : vec3(0);
  for (Mote mote : clip_.motesAt(share)) {
    mote.position += root;
    motes.push_back(mote);
  }
}

Frame Screening::frame(float share) {
  poseAt(share);
  const Box swept = boundsOf(sweep_);
  const vec3 slack(0.03f * length(swept.size()));
  Frame frame{.camera = rig_.camera(),
              .figures = {{creature_.surfaces, pose_}},
              .bounds = {swept.low - slack, swept.high + slack},
              .scenery = creature_.presentation.scenery,
              .focus = rig_.focus()};
  addMotes(share, frame.motes);
  return frame;
}

}  // namespace hatchery

#include "monster/leg_survey.h"

#include "base/vector.h"
#include "geometry/mesh.h"

namespace hatchery {
namespace {

constexpr int kSlices = 40;
constexpr int kHighestAnkle = 19;  // slices; a boot is nearly half foot
constexpr float kThinnest = 1e-3f;

float heightOf(int slice) { return shareOf(2 * slice + 1, 2 * kSlices); }

Box boundsOf(const LegMesh& mesh, const Affine& placement) {
  Box bounds;
  for (const uint32_t index : mesh.indices) {
    bounds.include(placement.point(mesh.vertices[index].point()));
  }
  return bounds;
}

// Stands the model on y = 0, one unit tall. Exact quarter turns keep its faces level.
Affine standing(const LegMesh& mesh, LegAxis axis) {
  const int along = (static_cast<int>(axis) - 1) / 2;
  const float sign = static_cast<int>(axis) % 2 == 0 ? 1 : -1;
  std::array<vec3, 3> images{};
  images[along] = kUp * sign;
  images[(along + 1) % 3] = kForward;
  images[(along + 2) % 3] = kLeft * sign;
  const Affine turn{images[0], images[1], images[2]};
  const Box bounds = boundsOf(mesh, turn);
  const float scale = 1 / max(bounds.size().y, kThinnest);
  return placed(-bounds.low * scale, kNoTurn, vec3(scale)) * turn;
}

// The outlines of level cuts through a standing model, from the sole up.
class Profile {
 public:
  Profile(const LegMesh& mesh, const Affine& placement) {
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
      const size_t next = corner % 3 == 2 ? corner - 2 : corner + 1;
      addEdge(placement.point(mesh.vertices[mesh.indices[corner]].point()),
              placement.point(mesh.vertices[mesh.indices[next]].point()));
    }
    // The lowest always holds a vertex. A gap between two parts takes after the one below.
    for (int slice = 1; slice < kSlices; ++slice) {
      if (slices_[slice].size().x < 0) slices_[slice] = slices_[slice - 1];
    }
  }

  [[nodiscard]] vec3 centre(int slice) const {
    return level(slices_[slice].centre()) + kUp * heightOf(slice);
  }
  [[nodiscard]] float radius(int slice) const {
    return max((slices_[slice].size().x + slices_[slice].size().z) / 4, kThinnest);
  }
  // Of the slices from `first` to before `end`.
  [[nodiscard]] int widest(int first, int end) const { return extreme(first, end, 1); }
  [[nodiscard]] int narrowest(int first, int end) const { return extreme(first, end, -1); }

  // How many times as wide as the ankle the bottom is.
  [[nodiscard]] float flare() const {
    const int ankle = narrowest(3, kHighestAnkle);
    return radius(widest(0, ankle + 1)) / radius(ankle);
  }
  // Larger the more the bottom is like a foot: it flares, below a slender shin.
  [[nodiscard]] float footLikeness() const { return flare() / radius(narrowest(3, kHighestAnkle)); }

 private:
  void addEdge(vec3 from, vec3 to) {
    const auto sliceOf = [](vec3 point) {
      return static_cast<int>(clamp(point.y * kSlices, 0, kSlices - 1));
    };
    slices_[sliceOf(from)].include(from);
    if (from.y >= to.y) std::swap(from, to);
    for (int slice = sliceOf(from); slice <= sliceOf(to); ++slice) {
      const float y = heightOf(slice);
      if (from.y < y && y < to.y) slices_[slice].include(mix(from, to, ramp(from.y, to.y, y)));
    }
  }

  [[nodiscard]] int extreme(int first, int end, float sign) const {
    int best = first;
    for (int slice = first; slice < end; ++slice) {
      if (sign * radius(slice) > sign * radius(best)) best = slice;
    }
    return best;
  }

  std::array<Box, kSlices> slices_;
};

// The lowest slice that is about as narrow as the ankle gets.
int ankleSlice(const Profile& profile) {
  const int narrowest = profile.narrowest(3, kHighestAnkle);
  int slice = std::max(profile.widest(0, narrowest + 1), 3);
  while (profile.radius(slice) > 1.25f * profile.radius(narrowest)) ++slice;
  return slice;
}

// Where the leg bows out most, or halfway down one that is straight.
int kneeSlice(const Profile& profile, int ankle, vec3 hip) {
  constexpr float kLeastBow = 0.035f;
  const vec3 line = normalize(hip - profile.centre(ankle));
  const int middle = (ankle + kSlices) / 2;
  const int play = (kSlices - ankle) / 5;
  int knee = middle;
  float mostBow = kLeastBow;
  for (int slice = middle - play; slice <= middle + play; ++slice) {
    const float bow = length(reject(profile.centre(slice) - hip, line));
    if (bow <= mostBow) continue;
    mostBow = bow;
    knee = slice;
  }
  return knee;
}

// The quarter turn that brings `offset` nearest to +Z; none if it is too short to mean anything.
quat turnToFront(vec3 offset, float least) {
  if (length(level(offset)) < least) return kNoTurn;
  const float quarters = std::floor(portable::atan2(offset.x, offset.z) / (kPi / 2) + 0.5f);
  return turnAbout(kUp, -quarters * kPi / 2);
}

}  // namespace

LegAxis guessAxis(const LegMesh& mesh) {
  constexpr float kUprightBias = 1.4f;  // glTF's +Y is up, and most legs are modelled standing
  Box bounds = boundsOf(mesh, {});
  bounds.high.y = bounds.low.y + bounds.size().y * kUprightBias;
  const auto rising = static_cast<LegAxis>(1 + 2 * bounds.longestAxis());
  const auto falling = static_cast<LegAxis>(2 + 2 * bounds.longestAxis());
  const auto likeness = [&](LegAxis axis) {
    return Profile(mesh, standing(mesh, axis)).footLikeness() *
           (axis == LegAxis::MinusY ? kUprightBias : 1);
  };
  return likeness(rising) > likeness(falling) ? rising : falling;
}

LegSurvey surveyLeg(const LegMesh& mesh, LegAxis axis, float turn) {
  constexpr float kLeastFlare = 1.3f;
  constexpr float kLeastBulk = 0.06f;
  constexpr float kWidestBulks = 2.6f;  // no part is let grow wider than this
  const Affine stood = standing(mesh, axis == LegAxis::Auto ? guessAxis(mesh) : axis);
  const Profile profile(mesh, stood);
  const int ankle = ankleSlice(profile);
  const int sole = profile.widest(0, ankle + 1);
  const vec3 hip = level(profile.centre(kSlices - 4)) + kUp;
  const int knee = kneeSlice(profile, ankle, hip);

  LegSurvey survey{.kneeRadius = profile.radius(knee),
                   .ankleRadius = profile.radius(ankle),
                   .hasFoot = profile.flare() > kLeastFlare};
  survey.bulk = max(max(profile.radius(profile.widest(knee, kSlices)), kLeastBulk),
                    profile.radius(profile.widest(0, kSlices)) / kWidestBulks);
  const vec3 heel = level(profile.centre(ankle));
  const vec3 toes = level(profile.centre(sole)) - heel;
  const vec3 bow = profile.centre(knee) - mix(hip, heel, 1 - heightOf(knee));
  survey.toeReach = length(toes) + profile.radius(sole);
  const quat front = turnToFront(survey.hasFoot ? toes : bow, 0.3f * survey.ankleRadius);
  const Affine facingFront = placed(vec3(0), turnAbout(kUp, turn) * front) * placed(-heel);
  survey.upright = facingFront * stood;
  survey.hip = facingFront.point(hip);
  survey.knee = facingFront.point(profile.centre(knee));
  // The walk rolls on a ball about the ankle, which has to suit the leg's thickness.
  survey.ankle = kUp * min(heightOf(ankle), 1.6f * survey.bulk);
  return survey;
}

}  // namespace hatchery

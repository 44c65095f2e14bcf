#include "monster/leg_graft.h"

#include "monster/flesh.h"

namespace hatchery {
namespace {

constexpr int kBellies = 7;

// Draws the top of the model in, so that the haunch covers it whatever its shape.
void tuckIn(const LegSurvey& survey, Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const float share = shareOfThigh(survey, vertex.position);
    const float hidden =
        smoothstep(1.3f * kCuff, 0.5f * kCuff, share) * smoothstep(0.5f, 0.7f, vertex.position.y);
    const vec3 core = mix(survey.hip, survey.knee, max(share, 0));
    const vec3 offset = vertex.position - core;
    const float excess = max(1 - 0.7f * survey.bulk / max(length(offset), 1e-6f), 0);
    vertex.position -= offset * (excess * hidden);
  }
}

// Places on and about one bone of the model, as the monster's first leg has them.
class BoneSpace {
 public:
  BoneSpace(const Mesh& model, const LegFit& fit, LegBone bone, vec3 from, vec3 to)
      : model_(model), carrier_(fit.carrier(bone)), from_(from), span_(to - from) {}

  [[nodiscard]] vec3 core(float share) const { return carrier_.point(from_ + span_ * share); }

  // A unit vector away from the bone.
  [[nodiscard]] vec3 outward(float turns) const {
    return normalize(carrier_.direction(aside(turns)));
  }

  // Metres from the bone to the model's outermost point in that direction, near that share of it.
  [[nodiscard]] float reach(float share, float turns) const {
    constexpr float kBand = 0.1f;
    const vec3 way = aside(turns);
    float most = 0;
    for (const Vertex& vertex : model_.vertices) {
      const vec3 offset = vertex.position - from_;
      if (std::abs(dot(offset, span_) / dot(span_, span_) - share) > kBand) continue;
      const float out = dot(offset, way);
      const float astray = std::abs(dot(offset, cross(way, normalize(span_))));
      if (astray < 0.6f * out) most = max(most, out);
    }
    return most * length(carrier_.direction(way));
  }

 private:
  [[nodiscard]] vec3 aside(float turns) const {
    return facing(span_, kForward) * turnAbout(kForward, kTau * turns) * kUp;
  }

  const Mesh& model_;
  Affine carrier_;
  vec3 from_;
  vec3 span_;
};

// A ring of muscles whose tendons, long and short in turn, grip the model.
void sculptHaunch(Sculpt& sculpt, const BoneSpace& thigh, const Leg& leg) {
  const float g = leg.girth;
  sculpt.add(Limb{leg.hip, thigh.core(0.5f * kCuff), 0.75f * g, 0.68f * g}, 0, {});
  for (int belly = 0; belly < kBellies; ++belly) {
    const float turns = shareOf(belly, kBellies);
    const float end = kCuff + (belly % 2 == 0 ? 0.33f : 0.19f);
    const vec3 out = thigh.outward(turns);
    const float grip = clamp(thigh.reach(end, turns), 0.2f * g, 1.2f * g);
    const vec3 root = mix(leg.hip, thigh.core(0), -0.8f) + out * (0.35f * g);
    const vec3 tip = thigh.core(end) + out * (grip - 0.03f * g);
    const vec3 swell = mix(root, tip, 0.5f) + out * (0.2f * g);
    sculpt.add(Strand{root, swell, tip, vec3(0.48f, 0.37f, 0.07f) * g}, 0.06f * g,
               {Tissue::Muscle, vec2(0, 0.85f)});
  }
}

// Muscles down both bones, a bony knee and a foot of hide, each about as thick as the model.
Sculpt anatomyOf(const BoneSpace& thigh, const BoneSpace& shin, const Leg& leg, vec3 widths) {
  constexpr int kMuscles = 5;
  const auto [knee, ankle, foot] = std::array{widths.x, widths.y, widths.z};
  Sculpt sculpt(0.05f * leg.girth);
  for (int muscle = 0; muscle < 2 * kMuscles; ++muscle) {
    const BoneSpace& bone = muscle < kMuscles ? thigh : shin;
    const float turns = shareOf(muscle, kMuscles);
    const auto within = [&](float share) {
      return bone.core(share) + bone.outward(turns) * (0.4f * bone.reach(share, turns));
    };
    const vec3 reaches{bone.reach(0.1f, turns), bone.reach(0.45f, turns), bone.reach(0.85f, turns)};
    sculpt.add(Strand{within(0.05f), within(0.45f), within(0.85f), 0.65f * reaches}, 0,
               {Tissue::Muscle, vec2(muscle < kMuscles ? 0 : 0.5f, 0.9f), 0.8f});
  }
  sculpt.add(Ellipsoid{leg.knee, vec3(1.05f * knee)}, 0, {Tissue::Bone, vec2(0), 0.6f});
  const Stuff hide{Tissue::Hide, vec2(0), 0.3f};
  sculpt.add(Ellipsoid{leg.ankle, vec3(1.4f * ankle)}, 0, hide);
  sculpt.add(Ellipsoid{leg.ankle * vec3(1, 0, 1), {1.3f * foot, 1.2f * leg.ankle.y, 1.3f * foot}},
             0, hide);
  return sculpt;
}

// A model may be all slivers, which take far more of a texture than their area, or have no size.
float texelSizeOf(const Mesh& mesh, const Leg& leg, float texels) {
  constexpr float kUsualSlimness = 24;  // a triangle's longest side squared, over its area
  constexpr float kMostTexelsAcross = 1200;
  float area = 0;
  float squares = 0;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto side = [&](size_t from) {
      return mesh.vertices[mesh.indices[first + (from + 1) % 3]].position -
             mesh.vertices[mesh.indices[first + from]].position;
    };
    area += length(cross(side(0), side(1))) / 2;
    squares += square(max(length(side(0)), max(length(side(1)), length(side(2)))));
  }
  const float across = max(length(boundsOf(mesh).size()), leg.girth);
  return max(std::sqrt(max(area, squares / kUsualSlimness) / texels), across / kMostTexelsAcross);
}

}  // namespace

float shareOfThigh(const LegSurvey& survey, vec3 point) {
  const vec3 thigh = survey.knee - survey.hip;
  return dot(point - survey.hip, thigh) / dot(thigh, thigh);
}

Task<LegGraft> graftLeg(const LegMesh& model, LegSurvey survey, const Layout& layout,
                        Detail detail) {
  const Leg& leg = layout.legs[0];
  const LegFit fit(survey, leg, false);
  LegBlank blank = blankOf(model, survey.upright);
  tuckIn(survey, blank.mesh);
  co_await Pause{};

  const BoneSpace thigh(blank.mesh, fit, LegBone::Thigh, survey.hip, survey.knee);
  const BoneSpace shin(blank.mesh, fit, LegBone::Shin, survey.knee, survey.ankle);
  const float grain = min(grainOf(layout), 0.3f * leg.girth);
  const float texels = byDetail(detail, 8000.0f, 70000.0f, 240000.0f);
  const float triangles = byDetail(detail, 3200.0f, 10000.0f, 40000.0f);
  Shell haunch = co_await castShell(
      [&](Sculpt& sculpt) { sculptHaunch(sculpt, thigh, leg); },
      {.area = leg.girth * (3 * length(leg.knee - leg.hip) + 9 * leg.girth),
       .triangles = triangles / clamp(static_cast<float>(layout.legs.size()), 4, 8),
       .texels = texels / 3,
       .grain = grain});

  const Mesh bent = fit.bent(blank.mesh);
  const vec3 widths = vec3(survey.kneeRadius, survey.ankleRadius, survey.toeReach) * fit.widening();
  Shell limb{.sculpt = anatomyOf(thigh, shin, leg, widths), .grain = grain};
  limb.texelSize = texelSizeOf(bent, leg, texels);
  limb.atlas = co_await unwrap(bent, limb.texelSize);
  co_return {survey, std::move(blank), std::move(haunch), std::move(limb)};
}

}  // namespace hatchery

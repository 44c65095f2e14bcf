#include "monster/leg_fit.h"

#include "base/vector.h"

namespace hatchery {
namespace {

// Thigh and shin run from z = 0 to 1, and the ankle is at y = 1 in the foot. Each bone turns as
// little as it can from the one below, so that nothing is wrung, whichever way the knee points.
std::array<Affine, 3> bonesOf(vec3 hip, vec3 knee, vec3 ankle, vec3 heading, float width) {
  const vec3 thigh = normalizeOr(knee - hip, -kUp);
  const vec3 shin = normalizeOr(ankle - knee, -kUp);
  const quat shinTurn = turnBetween(-kUp, shin) * facing(-kUp, heading);
  return {placed(hip, turnBetween(shin, thigh) * shinTurn, {width, width, length(knee - hip)}),
          placed(knee, shinTurn, {width, width, length(ankle - knee)}),
          placed(level(ankle), facing(heading), {width, ankle.y, width})};
}

}  // namespace

LegFit::LegFit(const LegSurvey& survey, const Leg& leg, bool isMirrored)
    : survey_(survey), leg_(leg), widening_(kModelGirths * leg.girth / survey.bulk) {
  constexpr float kHipGap = 0.12f;  // of the thigh; less of the model is lost inside the body
  const auto from = bonesOf(survey.hip, survey.knee, survey.ankle, kForward, 1);
  const auto to = bonesOf(mix(leg.hip, leg.knee, kHipGap), leg.knee, leg.ankle,
                          normalizeOr(level(leg.toe - leg.ankle), kForward), widening_);
  for (size_t bone = 0; bone < carriers_.size(); ++bone) {
    carriers_[bone] = to[bone] * (isMirrored ? kMirror : Affine{}) * inverse(from[bone]);
  }
}

vec2 LegFit::passageOf(vec3 point) const {
  const vec3 onward =
      normalize(survey_.knee - survey_.hip) + normalize(survey_.ankle - survey_.knee);
  const float pastKnee = dot(point - survey_.knee, normalizeOr(onward, -kUp));
  const float knee = clamp(survey_.kneeRadius, 0.04f, 0.12f);
  const float ankle = clamp(survey_.ankleRadius, 0.03f, 0.1f);
  // Neither the top nor the sole is shared, however far out it reaches.
  return {smoothstep(-knee, knee, pastKnee) * smoothstep(0.95f, 0.8f, point.y),
          smoothstep(survey_.ankle.y + ankle, 0.7f * survey_.ankle.y, point.y)};
}

Mesh LegFit::bent(const Mesh& model) const {
  std::array<Mesh, 3> carried;
  for (size_t bone = 0; bone < carried.size(); ++bone)
    append(carried[bone], model, carriers_[bone]);
  // A model taken along the wrong axis is far wider than it is long.
  const float farthest = 2 * length(leg_.ankle - leg_.knee) + 4 * leg_.girth;
  auto& [thigh, shin, foot] = carried;
  for (size_t index = 0; index < model.vertices.size(); ++index) {
    const vec2 passage = passageOf(model.vertices[index].position);
    for (vec3 Vertex::* part : {&Vertex::position, &Vertex::normal}) {
      vec3& value = thigh.vertices[index].*part;
      value = mix(mix(value, shin.vertices[index].*part, passage.x), foot.vertices[index].*part,
                  passage.y);
    }
    Vertex& vertex = thigh.vertices[index];
    vertex.normal = normalizeOr(vertex.normal, kUp);
    vertex.position = leg_.knee + limited(vertex.position - leg_.knee, farthest);
    vertex.position.y = max(vertex.position.y, 0);
  }
  return std::move(thigh);
}

}  // namespace hatchery

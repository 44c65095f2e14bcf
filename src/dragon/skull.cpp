#include "base/noise.h"
#include "dragon/head.h"
#include "dragon/sculpt.h"
#include "dragon/steps.h"
#include "dragon/trim.h"
#include "geometry/field_sampler.h"

// Meshes and paints skull and jaw.
namespace hatchery::dragon {
namespace {

constexpr float kCoarseCell = 0.021f;
constexpr float kLipPlate = 0.024f;  // radius

SculptParams headSculpting(Build& genes) {
  const float screenCell = 0.0125f * std::sqrt(mix(1, genes["neck.count"], 0.8f));
  return {.meshing = {byDetail(genes.detail(), kCoarseCell, screenCell, 0.007f), true},
          .coarseCell = kCoarseCell,
          .texelSize = byDetail(genes.detail(), 0.0062f, 0.0026f, 0.0012f),
          .plateStretch = {1, 1, 1.3f}};
}

// The size of the head's plates follows that of the body's scales.
float plateScale(Build& genes) { return std::sqrt(6.5f / genes["scales.rows"]); }

// A row of plates where rays from `inside(share)` leave the surface.
template <class Inside>
void layRow(SculptParams& params, const FieldSampler& surface, Inside inside, vec3 outward,
            float radius) {
  const int count =
      static_cast<int>(length(inside(1) - inside(0)) / (1.8f * radius * params.plateStretch.z)) + 1;
  for (int plate = 0; plate < count; ++plate) {
    params.guides.push_back(
        {surface.exit(inside(shareOf(2 * plate + 1, 2 * count)), outward), radius});
  }
}

Task<Sculpt> sculptSkull(Build& genes) {
  const Head head(genes);
  const EyeSocket eye(genes, head);
  const Field field = skullField(genes, head);
  const FieldSampler surface(field);
  const float scale = plateScale(genes);
  const std::array<vec3, 4> brow = browLine(head, eye);
  SculptParams params = headSculpting(genes);
  layRow(
      params, surface, [&](float t) { return head.point(0, 0.6f, mix(0.98f, 0, t)); }, kUp,
      0.05f * scale);
  layRow(
      params, surface, [&](float t) { return pointAlong(brow, t); }, normalize(vec3(0.6f, 1, 0)),
      0.04f * scale);
  layRow(
      params, surface,
      [&](float t) {
        const vec3 lip = head.point(0.85f, 0, mix(0.95f, 0.28f, t));
        return lip + kUp * (0.022f + head.bared(lip.z));
      },
      kLeft, kLipPlate);
  params.plateRadius = [&](vec3 point, vec3 normal) {
    const float nearEye =
        smoothstep(2.4f * eye.radius, 1.2f * eye.radius, length(point - eye.centre));
    const float onCheek = smoothstep(0.36f, 0.2f, point.z);
    return scale * mix(0.015f + 0.019f * smoothstep(0.62f, 0.9f, normal.y) + 0.016f * onCheek,
                       0.01f, nearEye);
  };
  co_return co_await sculpt(field, params);
}

Task<Sculpt> sculptJaw(Build& genes) {
  const Head head(genes);
  const Field field = jawField(genes, head);
  const FieldSampler surface(field);
  const float scale = plateScale(genes);
  SculptParams params = headSculpting(genes);
  layRow(
      params, surface,
      [&](float t) { return head.jawPoint(0.9f, 0, mix(0.93f, 0.28f, t)) - kUp * 0.018f; }, kLeft,
      kLipPlate * 0.85f);
  layRow(
      params, surface, [&](float t) { return head.jawPoint(0.6f, 0.7f, mix(0.92f, 0.1f, t)); },
      normalize(vec3(1, -0.6f, 0)), 0.034f * scale);
  layRow(
      params, surface, [&](float t) { return head.jawPoint(0, 0.75f, mix(0.92f, 0.1f, t)); }, -kUp,
      0.036f * scale);
  params.plateRadius = [&](vec3 point, vec3 /*normal*/) {
    return scale * mix(0.015f, 0.024f, smoothstep(0.55f, 0.2f, point.z));
  };
  co_return co_await sculpt(field, params);
}

// The head takes the body's pattern as if the neck ran on through it.
Hide hideColour(const Skin& skin, float skullZ, vec3 centre, uint32_t luck) {
  const float around = portable::atan2(centre.x, centre.y - 0.02f) / kPi;
  return skin.colour(skullZ + centre.z, around, luck);
}

// It darkens away from the lips.
vec3 mouthColour(vec3 point, float halfWidth) {
  static const vec3 gums = linearFromOklch(kGumColour);
  static const vec3 throat = linearFromOklch(kThroatColour);
  return mix(gums, throat,
             smoothstep(1.1f, 0.6f, point.x / halfWidth) * ramp(1.05f, 0.5f, point.z));
}

Piece fitToHeads(Build& genes, std::string_view group, Mesh half, int joint) {
  for (Vertex& vertex : half.vertices) vertex.influence = boundTo(joint);
  Piece piece;
  Fitter(genes, group).addToHeads(piece, half, Symmetry::Paired);
  return piece;
}

}  // namespace

Task<Piece> buildSkull(Build& genes) {
  Mesh half = (co_await genes.step("skull sculpt", sculptSkull))->atlas.mesh;
  Head(genes).bend(half);
  co_return fitToHeads(genes, "head", std::move(half), Joints::head());
}

Task<Piece> buildJaw(Build& genes) {
  const auto jaw = co_await genes.step("jaw sculpt", sculptJaw);
  co_return fitToHeads(genes, "mouth", Head(genes).hungOnJaw(jaw->atlas.mesh),
                       Joints(genes).mouth(MouthJoint::Jaw));
}

Task<SurfaceMaps> paintSkull(Build& genes) {
  const auto skull = co_await genes.step("skull sculpt", sculptSkull);
  const Head head(genes);
  const EyeSocket eye(genes, head);
  const Limb nostril = nostrilPit(genes, head);
  const Skin skin(genes);
  const float skullZ = genes["neck.length"];
  const vec3 belly = linearFromOklch(Palette(genes).belly);
  SculptPaint paint;
  paint.plateColour = [&](vec3 centre, uint32_t luck) {
    const float onLip = smoothstep(0.06f, 0.025f, centre.y) * smoothstep(0.25f, 0.35f, centre.z);
    const float up = centre.y / head.height(head.usualZ(centre.z));
    return skin.armoured(hideColour(skin, skullZ, centre, luck).towards(belly, 0.07f * onLip),
                         smoothstep(0.8f, 0.9f, up));
  };
  paint.wash = [&](const Vertex& vertex) {
    const vec3 point = vertex.position;
    // The socket's shadow is drawn out into a streak before and behind the eye.
    const vec3 fromEye = glm::conjugate(eye.turn) * (point - eye.centre) / eye.radius;
    const float inSocket =
        smoothstep(1 + 0.04f / eye.radius, 0.95f,
                   length(fromEye * vec3(0.68f, fromEye.y > 0 ? 1.45f : 1.05f, 0.6f)));
    const float inNostril = smoothstep(
        1.7f, 1.15f,
        min(length(point - nostril.from), length(point - nostril.to)) / nostril.fromRadius);
    const float bared = head.bared(point.z);
    const float onLipLine =
        smoothstep(0.016f, 0, std::abs(point.y - bared)) * smoothstep(0.3f, 0.38f, point.z);
    const float onGums =
        smoothstep(bared + 0.006f, bared - 0.01f, point.y) * smoothstep(0.004f, 0.016f, bared);
    const float inMouth =
        smoothstep(-0.45f, -0.9f, vertex.normal.y) * smoothstep(0.06f, 0.045f, std::abs(point.y)) +
        smoothstep(0.06f, 0.045f, std::abs(point.y)) * smoothstep(0, -0.3f, vertex.normal.x);
    return Wash{
        .colour = mouthColour(point, head.halfWidth(head.usualZ(point.z))),
        .cover = saturate(inMouth + onGums) * smoothstep(head.z(0.99f), head.z(0.95f), point.z),
        .shadow = max(max(0.85f * inSocket, inNostril), 0.6f * onLipLine)};
  };
  co_return co_await paintSculpt(genes, *skull, paint);
}

Task<SurfaceMaps> paintJaw(Build& genes) {
  const auto jaw = co_await genes.step("jaw sculpt", sculptJaw);
  const Skin skin(genes);
  const float skullZ = genes["neck.length"];
  const vec3 belly = linearFromOklch(Palette(genes).belly);
  const Head head(genes);
  const float chinZ = head.jawPoint(0, 0, 0.92f).z;
  SculptPaint paint;
  paint.plateColour = [&](vec3 centre, uint32_t luck) {
    const float down = centre.y / head.jawPoint(0, 1, centre.z).y;
    return hideColour(skin, skullZ, centre, luck)
        .towards(belly, mix(0.24f, 0.85f, smoothstep(0.6f, 0.92f, down)));
  };
  paint.wash = [&](const Vertex& vertex) {
    // The gums reach out to the teeth; the lips beyond them are scaled.
    const vec3 point = vertex.position;
    const vec3 rim = head.jawPoint(1, 0, 0.92f * ramp(0, chinZ, point.z));
    const float fromRim = rim.x - length(vec2(point.x, max(point.z - chinZ, 0) * rim.x / 0.07f));
    return Wash{.colour = mouthColour(point, rim.x),
                .cover = smoothstep(0.004f, 0.02f, fromRim) * smoothstep(-0.06f, -0.048f, point.y),
                .shadow = 0.55f * smoothstep(-0.028f, -0.004f, vertex.position.y)};
  };
  co_return co_await paintSculpt(genes, *jaw, paint);
}

}  // namespace hatchery::dragon

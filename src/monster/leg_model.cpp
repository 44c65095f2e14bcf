#include "monster/leg_model.h"

#include "genome/link.h"
#include "genome/text.h"
#include "monster/leg_graft_paint.h"
#include "monster/own_legs.h"

namespace hatchery {
namespace {

class LegModel : public OwnLegs {
 public:
  explicit LegModel(LegMesh mesh) : mesh_(std::move(mesh)) {}

  [[nodiscard]] LegStyle style(Build& build) const override;
  [[nodiscard]] Task<Piece> fit(Build& build, const MonsterNodes& nodes) const override;
  [[nodiscard]] Task<SurfaceMaps> paint(Build& build) const override;

 private:
  [[nodiscard]] LegSurvey survey(Build& build) const {
    return surveyLeg(mesh_, build.choice<LegAxis>("legs.axis"), build.angle("legs.turn"));
  }

  static Task<std::shared_ptr<const LegGraft>> graftOf(Build& build) {
    return build.step<LegGraft>("leg graft", [](Build& inner) -> Task<LegGraft> {
      const auto& model = static_cast<const LegModel&>(*inner.model());
      const auto layout = co_await inner.step("layout", layOut);
      co_return co_await graftLeg(model.mesh_, model.survey(inner), *layout, inner.detail());
    });
  }

  LegMesh mesh_;
};

// It stands as it was modelled: a leg with no foot like a spider's, and one that bows backward
// like a bird's.
LegStyle LegModel::style(Build& build) const {
  constexpr float kLeastBow = 0.04f;
  const LegSurvey leg = survey(build);
  const float bow = leg.knee.z - leg.hip.z * leg.knee.y;
  const LegPrefab like = bow < -kLeastBow ? LegPrefab::Talon : LegPrefab::Paw;
  const bool isSpindly = !leg.hasFoot && leg.ankleRadius < 0.6f * leg.bulk;
  LegStyle style = styleOf(isSpindly ? LegPrefab::Spider : like);
  // Halfway to a monster's stoutness, or a human leg would be a twig under it.
  const float span = length(leg.knee - leg.hip) + length(leg.ankle - leg.knee);
  const float girth = leg.bulk / kModelGirths;
  style.girth = clamp(std::sqrt(style.girth * girth / span), 0.13f, 0.24f);
  style.ankleHeight = max(leg.ankle.y / girth, 0.5f);
  style.toeLength = clamp(leg.toeReach / girth, 0.5f, 2);
  return style;
}

// The haunch and the limb in the model's space, with their places in the one texture.
std::array<Mesh, 2> patternsOf(const LegGraft& graft, const Leg& first) {
  std::array<Mesh, 2> patterns;
  auto& [haunch, limb] = patterns;
  const LegFit fit(graft.survey, first, false);
  append(haunch, graft.haunch.atlas.mesh, inverse(fit.carrier(LegBone::Thigh)));
  limb.indices = graft.limb.atlas.mesh.indices;
  for (const uint32_t origin : graft.limb.atlas.origins) {
    const vec2 uv = graft.limb.atlas.mesh.vertices[limb.vertices.size()].uv;
    limb.vertices.emplace_back(graft.blank.mesh.vertices[origin]).uv = uv;
  }
  const auto place = [&](Mesh& mesh, const Atlas& atlas, int top) {
    for (Vertex& vertex : mesh.vertices) {
      vertex.uv =
          (vertex.uv * vec2(atlas.width, atlas.height) + vec2(0, top)) / vec2(graft.textureSize());
    }
  };
  place(haunch, graft.haunch.atlas, 0);
  place(limb, graft.limb.atlas, graft.haunch.atlas.height);
  return patterns;
}

// The limb comes first in `mesh`. The root of the haunch moves with the body.
void bind(Mesh& mesh, const Mesh& limb, const LegFit& fit, const MonsterNodes& nodes, int index) {
  const Leg& leg = nodes.layout->legs[index];
  const Influence body = nodes.flesh(leg.hip);
  const vec3 down = normalize(leg.knee - leg.hip) / leg.girth;
  const auto node = [&](LegBone bone) { return boundTo(nodes.legNode(index, bone)); };
  for (size_t at = 0; at < mesh.vertices.size(); ++at) {
    Vertex& vertex = mesh.vertices[at];
    const vec2 passage =
        at < limb.vertices.size() ? fit.passageOf(limb.vertices[at].position) : vec2(0);
    const Influence bones = blend(blend(node(LegBone::Thigh), node(LegBone::Shin), passage.x),
                                  node(LegBone::Foot), passage.y);
    const float rooted = smoothstep(0.3f, -0.9f, dot(vertex.position - leg.hip, down));
    vertex.influence = blend(bones, body, rooted * (1 - max(passage.x, passage.y)));
  }
}

Task<Piece> LegModel::fit(Build& build, const MonsterNodes& nodes) const {
  const std::vector<Leg>& legs = nodes.layout->legs;
  const auto graft = co_await graftOf(build);
  const auto [haunch, limb] = patternsOf(*graft, legs[0]);
  Piece piece;
  for (int index = 0; index < std::ssize(legs); ++index) {
    const LegFit fitted(graft->survey, legs[index], index % 2 == 1);
    Mesh mesh = fitted.bent(limb);
    append(mesh, haunch, fitted.carrier(LegBone::Thigh));
    bind(mesh, limb, fitted, nodes, index);
    piece.add(mesh, {}, build.group("legs"), false);
    co_await Pause{};
  }
  co_return piece;
}

Task<SurfaceMaps> LegModel::paint(Build& build) const {
  const auto graft = co_await graftOf(build);
  co_return co_await paintGraft(build, mesh_, *graft);
}

}  // namespace

Result<std::shared_ptr<const Asset>> decodeLegModel(std::span<const uint8_t> stored) {
  Result<LegMesh> mesh = decodeLegMesh(stored);
  if (!mesh) return mesh.failure();
  const auto model = std::make_shared<LegModel>(std::move(*mesh));
  model->stored.assign(stored.begin(), stored.end());
  model->hash = hashText({reinterpret_cast<const char*>(stored.data()), stored.size()}) | 1;
  return std::shared_ptr<const Asset>(model);
}

Result<Genome> withLegModel(Genome genome, const AssetUse& given, std::string_view option) {
  if (genome.model.isMissing() && given.hash != genome.model.hash) {
    const std::string need = "the link needs the leg model " + printHash(genome.model.hash);
    if (given.hash == 0) return Failure{concatenate({need, ": give its GLB with ", option})};
    return Failure{concatenate({need, ", but ", option, " is ", printHash(given.hash),
                                "; to use that one, take legs.model out of the link"})};
  }
  if (given.hash == 0) return genome;
  if (genome.table->modelKey.empty()) {
    return Failure{concatenate({option, " is for monsters, and this is a ", genome.table->kind})};
  }
  genome.model = given;
  return genome;
}

}  // namespace hatchery

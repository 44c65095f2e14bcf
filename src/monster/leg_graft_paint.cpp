#include "monster/leg_graft_paint.h"

#include <algorithm>

#include "base/noise.h"
#include "monster/tissue.h"

namespace hatchery {
namespace {

// In the order of the choices of the gene legs.skin.
enum class LegSkin : uint8_t { Auto, Own, Flesh };

// One plain grey is what a model has when nobody coloured it.
bool hasColours(const LegMesh& model) {
  const auto first = model.vertices[0].colour;
  const bool isGrey = first[0] == first[1] && first[1] == first[2];
  return !isGrey || !model.textures.empty() ||
         std::ranges::any_of(model.vertices,
                             [&](const LegVertex& vertex) { return vertex.colour != first; });
}

// The model's own colours, stained where it leaves the flesh.
Task<SurfaceMaps> paintOwnColours(Build& build, const LegMesh& model, const LegGraft& graft) {
  constexpr size_t kTexelsPerPause = 8000;
  constexpr float kLeastRoughness = 0.25f;  // there are no surroundings for a mirror to show
  const Atlas& atlas = graft.limb.atlas;
  const vec3 stain = linearFromOklch(shaded(paletteOf(build).muscle, -0.18f));
  Canvas canvas(atlas.width, atlas.height);
  for (size_t next = 0; next < atlas.texels.size(); ++next) {
    if (next % kTexelsPerPause == 0) co_await Pause{};
    const Texel& texel = atlas.texels[next];
    vec3 point{0};
    vec3 colour{0};
    vec2 uv{0};
    uint32_t vertex = 0;
    for (int corner = 0; corner < 3; ++corner) {
      vertex = atlas.origins[atlas.mesh.indices[3 * texel.triangle + corner]];
      point += graft.blank.mesh.vertices[vertex].position * texel.weights[corner];
      uv += graft.blank.mesh.vertices[vertex].uv * texel.weights[corner];
      colour += graft.blank.tints[vertex] * texel.weights[corner];
    }
    const LegVertex& source = model.vertices[graft.blank.sources[vertex]];
    if (source.texture > 0) colour *= model.textures[source.texture - 1].colourAt(uv);
    // Stretched down the leg, so that the stain runs.
    const float runs = noise(point * vec3(3, 0.5f, 3) / graft.survey.bulk, 0);
    const float stained =
        smoothstep(kCuff + 0.42f, kCuff + 0.14f, shareOfThigh(graft.survey, point) + 0.25f * runs) *
        ramp(0.4f, 0.6f, point.y);
    canvas.put(texel.index, {.colour = mix(colour, stain, 0.85f * stained),
                             .roughness = max(shareOf(source.roughness, 255), kLeastRoughness),
                             .glow = shareOf(source.glow, 255) * (1 - stained)});
  }
  co_return std::move(canvas).finish();
}

// The narrower one's last column is repeated, so that mipmaps show no edge.
Image stacked(const Image& upper, const Image& lower, glm::ivec2 size) {
  Image both(size.x, size.y);
  for (int y = 0; y < both.height; ++y) {
    const Image& source = y < upper.height ? upper : lower;
    const int row = y < upper.height ? y : y - upper.height;
    for (int x = 0; x < both.width; ++x)
      both.at(x, y) = source.at(std::min(x, source.width - 1), row);
  }
  return both;
}

}  // namespace

Task<SurfaceMaps> paintGraft(Build& build, const LegMesh& model, const LegGraft& graft) {
  const auto skin = build.choice<LegSkin>("legs.skin");
  const bool keepsColours = skin == LegSkin::Auto ? hasColours(model) : skin == LegSkin::Own;
  const SurfaceMaps haunch = co_await paintShell(build, graft.haunch);
  const SurfaceMaps limb = co_await (keepsColours ? paintOwnColours(build, model, graft)
                                                  : paintShell(build, graft.limb));
  co_return {stacked(haunch.colour, limb.colour, graft.textureSize()),
             stacked(haunch.relief, limb.relief, graft.textureSize())};
}

}  // namespace hatchery

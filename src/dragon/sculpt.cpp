#include "dragon/sculpt.h"

#include "dragon/trim.h"
#include "geometry/topology.h"
#include "paint/canvas.h"
#include "paint/grain.h"

namespace hatchery::dragon {
namespace {

template <class Visit>
void forEachEdge(const Mesh& mesh, Visit visit) {
  for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    visit(mesh.indices[corner], mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1]);
  }
}

std::vector<float> curvatureOf(const Mesh& mesh) {
  std::vector<vec2> sums(mesh.vertices.size(), vec2(0, 1e-12f));
  forEachEdge(mesh, [&](uint32_t from, uint32_t to) {
    const vec3 edge = mesh.vertices[to].position - mesh.vertices[from].position;
    const vec2 bend{dot(mesh.vertices[to].normal - mesh.vertices[from].normal, edge),
                    dot(edge, edge)};
    sums[from] += bend;
    sums[to] += bend;
  });
  std::vector<vec2> smoothed = sums;
  forEachEdge(mesh, [&](uint32_t from, uint32_t to) { smoothed[from] += sums[to]; });
  std::vector<float> curvature;
  curvature.reserve(sums.size());
  for (const vec2 sum : smoothed) curvature.push_back(sum.x / sum.y);
  return curvature;
}

Plates scatterPlates(const Mesh& coarse, const SculptParams& params) {
  std::vector<Plate> candidates = params.guides;
  // A stride that is prime, and larger than any count, visits every vertex once in no local order.
  constexpr uint64_t kStride = 2654435761;
  const uint64_t count = coarse.vertices.size();
  for (uint64_t visit = 0; visit < count; ++visit) {
    const Vertex& vertex = coarse.vertices[visit * kStride % count];
    const vec3 jitter = signedTriple(latticeHash(static_cast<int32_t>(visit), 0, 0, 0));
    candidates.push_back(
        {vertex.position + reject(jitter, vertex.normal) * (0.4f * params.coarseCell),
         params.plateRadius(vertex.position, vertex.normal)});
  }
  for (Plate& plate : candidates) plate.centre /= params.plateStretch;
  return Plates(candidates);
}

// What the painter interpolates across a triangle.
struct Corner {
  vec4 placeAndLight;  // in the plates' space
  vec4 flesh;          // colour and cover
  vec4 flank;          // around, rung and share
};

class PlatePainter {
 public:
  PlatePainter(Build& genes, const Sculpt& part, const SculptPaint& paint)
      : part_(part),
        lie_(paint.lie),
        flank_(paint.flank),

        relief_(genes["scales.relief"]),
        grain_(1),
        glow_(Palette(genes).glow()) {
    const auto variation = static_cast<uint32_t>(genes.count("skin.variation"));
    for (const Plate& plate : part.plates.all()) {
      const uint32_t luck = latticeHash(static_cast<int32_t>(colours_.size()), 0, 2, variation);
      colours_.push_back(paint.plateColour(plate.centre * part.plateStretch, luck));
    }
    // Ridges are worn pale and creases gather dark, as a painter would show them.
    for (size_t index = 0; index < part.curvature.size(); ++index) {
      const Vertex& vertex = part.atlas.mesh.vertices[index];
      const Wash wash = paint.wash(vertex);
      const float form = 0.36f * smoothstep(7, 24, part.curvature[index]) -
                         0.5f * smoothstep(3, -12, part.curvature[index]);
      corners_.push_back({{vertex.position / part.plateStretch, (1 + form) * (1 - wash.shadow)},
                          {wash.colour, wash.cover},
                          {wash.onFlank, wash.flankShare, 0}});
    }
  }

  void paint(Canvas& canvas, std::span<const Texel> texels) const {
    int hint = 0;
    for (const Texel& texel : texels) {
      const uint32_t* corner = &part_.atlas.mesh.indices[size_t{3} * texel.triangle];
      const auto blended = [&](vec4 Corner::* field) {
        return corners_[corner[0]].*field * texel.weights.x +
               corners_[corner[1]].*field * texel.weights.y +
               corners_[corner[2]].*field * texel.weights.z;
      };
      const vec4 onFlank = flank_ != nullptr ? blended(&Corner::flank) : vec4(0);
      if (onFlank.z > 0.5f) {
        canvas.put(texel.index, flank_->dab(saturate(onFlank.x), max(onFlank.y, 0)));
        continue;
      }
      const vec4 placeAndLight = blended(&Corner::placeAndLight);
      const PlateHit hit = part_.plates.find(vec3(placeAndLight), hint);
      hint = hit.plate;
      canvas.put(texel.index, dab(hit, placeAndLight, blended(&Corner::flesh)));
    }
  }

 private:
  [[nodiscard]] Dab dab(PlateHit hit, vec4 placeAndLight, vec4 flesh) const {
    const Plate& plate = part_.plates.all()[hit.plate];
    const vec3 place(placeAndLight);
    const float towardsEdge = dot(place - plate.centre, lie_) / plate.radius;
    const float outOfGap =
        smoothstep(0, max(0.16f * plate.radius, 1.2f * part_.texelSize), hit.inside);
    const float dome = 1 - square(1 - saturate(hit.inside / (0.7f * plate.radius)));
    const float grain = grain_((place.x + place.y) * 130, place.z * 90);
    // Big plates are drawn boldly and small ones lightly, so that the forms read first.
    const float gap = mix(0.6f, 0.2f, ramp(0.014f, 0.036f, plate.radius));
    const float lit = mix(gap, 0.84f + 0.2f * dome + 0.22f * towardsEdge + 0.09f * grain, outOfGap);
    const Hide& hide = colours_[hit.plate];
    const vec3 colour =
        scaleTone(hide.colour, max(mix(1, lit, min(relief_, 1)) * placeAndLight.w, 0));
    const float height =
        plate.radius * dome * (0.14f + (0.1f + 0.06f * hide.quirk) * towardsEdge) * relief_ +
        0.0004f * grain;
    const float cover = smoothstep(0.3f, 0.7f, flesh.w);
    const float glow = hide.glow * square(dome) * (1 - cover);
    return {.colour = mix(mix(colour, glow_, glow), vec3(flesh), cover),
            .height = height * (1 - 0.8f * cover) / part_.texelSize,
            .roughness = mix(mix(0.9f, 0.52f + 0.08f * grain + 0.1f * hide.quirk,
                                 outOfGap * saturate(placeAndLight.w)),
                             0.35f, cover),
            .glow = glow + kMouthFill * cover};
  }

  const Sculpt& part_;
  vec3 lie_;
  const Flank* flank_;

  float relief_;
  Grain grain_;
  vec3 glow_;
  std::vector<Hide> colours_;
  std::vector<Corner> corners_;
};

}  // namespace

Task<Sculpt> sculpt(const Field& field, const SculptParams& params) {
  Mesh mesh = co_await meshField(field, {params.coarseCell, params.meshing.leftHalfOnly});
  Sculpt part{.plates = scatterPlates(mesh, params),
              .plateStretch = params.plateStretch,
              .texelSize = params.texelSize};
  if (params.meshing.cell != params.coarseCell) mesh = co_await meshField(field, params.meshing);
  // Carving can leave a chip adrift, or a bubble inside.
  keepLargestPiece(mesh);
  part.atlas = co_await unwrap(mesh, params.texelSize);
  const std::vector<float> curvature = curvatureOf(mesh);
  for (const uint32_t origin : part.atlas.origins) part.curvature.push_back(curvature[origin]);
  co_return part;
}

Task<SurfaceMaps> paintSculpt(Build& genes, const Sculpt& part, const SculptPaint& paint) {
  constexpr size_t kTexelsPerPause = 30000;
  const PlatePainter painter(genes, part, paint);
  Canvas canvas(part.atlas.width, part.atlas.height);
  for (std::span<const Texel> left = part.atlas.texels; !left.empty();) {
    const size_t count = std::min(left.size(), kTexelsPerPause);
    painter.paint(canvas, left.first(count));
    left = left.subspan(count);
    co_await Pause{};
  }
  co_return std::move(canvas).finish();
}

}  // namespace hatchery::dragon

#include "monster/flesh.h"

#include "monster/cords.h"
#include "monster/eyes.h"
#include "monster/growths.h"
#include "monster/mouth.h"
#include "monster/muscles.h"
#include "monster/portrait.h"

namespace hatchery {
namespace {

// Roughly: what folds add is about what overlaps hide.
float areaOf(const Layout& layout) {
  float area = 0;
  for (const Block& block : layout.blocks) {
    const vec3 radii = block.radii;
    area += 4 * kPi / 3 * dot(radii, vec3(radii.y, radii.z, radii.x)) *
            (block.prefab == Prefab::Eye ? 0.4f : 1.15f);
  }
  for (const Ligament& ligament : layout.ligaments)
    area += 5 * ligament.radius * max(ligament.gap, 0);
  return area;
}

void sculptBody(Sculpt& sculpt, Build& build, const Layout& layout) {
  constexpr std::array kCovers{Tissue::Muscle, Tissue::Hide, Tissue::Bone};
  const Tissue cover = kCovers[build.count("face.cover")];
  for (const Block& block : layout.blocks) {
    if (block.isMuscle()) sculptMuscle(sculpt, build, block, cover);
  }

  for (const Mouth& mouth : layout.mouths) sculptMouth(sculpt, {build, layout, mouth, cover});
  for (const Block& block : layout.blocks) {
    if (block.prefab > Prefab::Mouth) sculptGrowth(sculpt, block);
  }
  for (const Eye& eye : layout.eyes) sculptSocket(sculpt, build, eye, cover);
  // Last, so that no hollow can cut one.
  for (const Ligament& ligament : layout.ligaments) sculptLigament(sculpt, layout, ligament);
}

}  // namespace

float grainOf(const Layout& layout) { return std::sqrt(areaOf(layout)) / 80; }

Task<Shell> castFlesh(Build& build, const Layout& layout) {
  const Portrait portrait = portraitOf(layout);
  return castShell([&](Sculpt& sculpt) { sculptBody(sculpt, build, layout); },
                   {.area = areaOf(layout),
                    .triangles = byDetail(build.detail(), 14000.0f, 52000.0f, 240000.0f),
                    .texels = byDetail(build.detail(), 33000.0f, 360000.0f, 2400000.0f),
                    .grain = grainOf(layout),
                    .focus = {portrait.centre, portrait.radius},
                    .findsCreases = build.detail() != Detail::Card});
}

Task<Piece> bindFlesh(Build& build, const Layout& layout, const MonsterNodes& nodes,
                      const Mesh& mesh) {
  constexpr size_t kVerticesPerPause = 8000;
  std::vector<MouthShape> mouths;
  mouths.reserve(layout.mouths.size());
  for (const Mouth& mouth : layout.mouths) mouths.emplace_back(build, layout, mouth);
  Piece piece{{mesh.vertices}};
  for (size_t index = 0; index < mesh.vertices.size(); ++index) {
    if (index % kVerticesPerPause == 0) co_await Pause{};
    Vertex& vertex = piece.mesh.vertices[index];
    vertex.influence = nodes.flesh(vertex.position);
    for (int mouth = 0; mouth < std::ssize(mouths); ++mouth) {
      vertex.influence = mouths[mouth].withJaws(vertex.position, vertex.influence,
                                                nodes.jawNode(mouth, Jaw::Upper),
                                                nodes.jawNode(mouth, Jaw::Lower));
    }
  }

  const Portrait portrait = portraitOf(layout);
  piece.mesh.indices.reserve(mesh.indices.size());
  for (const bool inPortrait : {true, false}) {
    const auto first = static_cast<uint32_t>(piece.mesh.triangleCount());
    for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3) {
      if (portrait.holds(mesh.vertices[*corner].position) != inPortrait) continue;
      piece.mesh.indices.insert(piece.mesh.indices.end(), corner, corner + 3);
    }
    const auto count = static_cast<uint32_t>(piece.mesh.triangleCount()) - first;
    if (count > 0) piece.parts.push_back({0, first, count, build.group("block"), inPortrait});
  }
  co_return piece;
}

}  // namespace hatchery

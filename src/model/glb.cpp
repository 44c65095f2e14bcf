#include "model/glb.h"

#include "clips/bake.h"
#include "genome/link.h"
#include "io/base64.h"
#include "model/gltf_mesh.h"
#include "model/gltf_rig.h"
#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

Json assetOf(const Genome& genome) {
  Json extras;
  extras.addText("link", printLink(genome));
  if (genome.model.content) extras.addText("legModel", encodeBase64(genome.model.content->stored));
  return Json().addText("version", "2.0").addText("generator", "Hatchery").add("extras", extras);
}

// Engines hand these to a game's scripts.
Json extrasOf(const Creature& creature) {
  Json traits;
  for (const Trait& trait : creature.traits) traits.addText(trait.name, trait.value);
  return traits;
}

}  // namespace

Result<std::vector<uint8_t>> glbOf(const Genome& genome, const GlbOptions& options) {
  if (options.triangles < kFewestTriangles || options.triangles > kMostTriangles) {
    return Failure{"A triangle budget must be " + std::to_string(kFewestTriangles) + " to " +
                   std::to_string(kMostTriangles) + ", not " + std::to_string(options.triangles)};
  }
  const Creature creature = hatch(genome, options.detail);
  const Armature armature = repertoireOf(genome).armature(creature);
  const std::vector<Affine> standing = hatchedPose(genome, creature);
  Skins skins = skinsOf(genome, creature, armature, standing);
  simplify(skins, options.triangles);
  if (std::ssize(skins.indices) / 3 > options.triangles) {
    // Coarser textures have fewer seams.
    if (options.detail != Detail::Card)
      return glbOf(genome, {Detail::Card, options.triangles, options.hasRootMotion});
    return Failure{"This creature needs at least " + std::to_string(skins.indices.size() / 3) +
                   " triangles, not " + std::to_string(options.triangles)};
  }

  GltfRig rig(armature, creature, standing);
  for (const ClipPlan& plan : clipPlans(genome, creature))
    rig.addClip(bakeClip(genome, creature, plan), options.hasRootMotion);

  GltfFile file;
  const int skin = rig.write(file);
  const int mesh = addMesh(file, skins, creature.name, GltfRig::kFirstJoint);
  const int body = file.add("nodes", Json()
                                         .addText("name", creature.name)
                                         .add("mesh", mesh)
                                         .add("skin", skin)
                                         .add("extras", extrasOf(creature)));
  file.add("scenes",
           Json().addText("name", "Scene").add("nodes", "[0," + std::to_string(body) + "]"));
  return file.glb(Json().add("asset", assetOf(genome)).add("scene", 0));
}

}  // namespace hatchery

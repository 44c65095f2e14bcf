#include "monster/handles.h"

#include "genome/value.h"
#include "monster/rig.h"
#include "monster/seating.h"

namespace hatchery {
namespace {

const MonsterRig& rigOf(const Creature& creature) {
  return static_cast<const MonsterRig&>(*creature.anatomy);
}

int geneOf(const GeneValues& genes, const Block& block) {
  return slotIndex(*genes.table, block.slot, kSolidPlace);
}

// An organ rides on the nearest muscle or sac that it is joined to, and a sac on a muscle.
int hostOf(const Layout& layout, int index) {
  const Block& block = layout.blocks[index];
  int host = -1;
  float nearest = 1e30f;
  for (const Ligament& ligament : layout.ligaments) {
    if (block.isMuscle() || (ligament.blockA != index && ligament.blockB != index)) continue;
    const int other = ligament.blockA + ligament.blockB - index;
    const bool canBear =
        layout.blocks[other].isMuscle() ||
        (layout.blocks[other].prefab == Prefab::Sac && block.prefab != Prefab::Sac);
    if (!canBear || ligament.gap >= nearest) continue;
    nearest = ligament.gap;
    host = other;
  }
  return host;
}

// No head is held square, so a face has a midline of its own. So has a mass on the body's midline.
bool hasOwnMidline(const Block& host, vec3 centre) {
  constexpr float kSquareEnough = 0.8f;  // a cosine
  return host.prefab == Prefab::Head ||
         (std::abs(centre.x) < host.radii.x && std::abs((host.turn * kLeft).x) > kSquareEnough);
}

std::vector<Handle> handlesOf(const GeneValues& genes, const Creature& /*creature*/) {
  StepCache cache;
  Build build(genes, Detail::Card, cache);
  const Layout layout = layOut(build).finish();
  const std::vector<std::string_view> names = choiceNames(genes.table->slots.fields[kSolidPrefab]);
  std::vector<Handle> handles;
  for (const Block& block : layout.blocks) {
    Handle handle{.name = names[static_cast<size_t>(block.prefab)],
                  .gene = geneOf(genes, block),
                  .placing = placed(vec3(0), kNoTurn, vec3(build["body.size"])),
                  .centre = block.centre - layout.origin,
                  .parent = hostOf(layout, static_cast<int>(handles.size())),
                  .turn = block.turn,
                  .radii = block.radii,
                  .clings = !block.isMuscle()};
    if (handle.parent >= 0) {
      const Block& host = layout.blocks[handle.parent];
      const Affine axes = placed(host.centre - layout.origin, host.turn);
      if (hasOwnMidline(host, axes.origin)) handle.mirror = axes * kMirror * inverse(axes);
    }
    handles.push_back(handle);
  }
  return handles;
}

// The block that moves a node of an eye, a jaw or a tentacle, or that is the node. Otherwise -1.
int blockOfNode(const MonsterNodes& nodes, int node) {
  const Layout& layout = *nodes.layout;
  if (node >= nodes.tentacleNode(0, 0))
    return layout.tentacles[(node - nodes.tentacleNode(0, 0)) / (Tentacle::kPoints - 1)].block;
  if (node >= nodes.legNode(0, {})) return -1;
  if (node >= nodes.jawNode(0, {})) return layout.mouths[(node - nodes.jawNode(0, {})) / 2].block;
  if (node >= nodes.eyeNode(0, {})) return layout.eyes[(node - nodes.eyeNode(0, {})) / 3].block;
  return std::max(node - nodes.blockNode(0), -1);
}

// Each block's flesh goes where its handle now is, and the ligaments stretch between.
Still stillOf(const Creature& creature, const GeneValues& genes, std::span<const Handle> handles) {
  const MonsterRig& rig = rigOf(creature);
  const Layout& layout = rig.layout();
  const Affine unmoved = placed(-layout.origin);
  std::vector<Affine> moves(layout.blocks.size(), unmoved);
  for (size_t block = 0; block < moves.size(); ++block) {
    for (const Handle& handle : handles) {
      if (handle.gene == geneOf(genes, layout.blocks[block]))
        moves[block] = handle.space() * inverse(layout.blocks[block].space());
    }
  }
  Still still{std::vector<Affine>(rig.nodes->count(), unmoved), -layout.origin.y,
              creature.presentation.full};
  // From a little above, depth can be told from width.
  constexpr float kLeastPitch = 14;  // degrees
  still.viewpoint.pitch = max(still.viewpoint.pitch, kLeastPitch);
  for (int node = 0; node < rig.nodes->count(); ++node) {
    const bool isFlesh = node < rig.nodes->blockNode(0);
    const int block = isFlesh ? rig.tissue.blocks[node] : blockOfNode(*rig.nodes, node);
    if (block >= 0) still.pose[node] = moves[block];
    if (block >= 0 || !isFlesh) continue;
    const vec3 point = rig.nodes->lattice.points[node];
    const Influence& joints = rig.joints[node];
    for (size_t i = 0; i < joints.nodes.size(); ++i) {
      const Affine& move = moves[rig.skeleton.blocks[joints.nodes[i]]];
      still.pose[node].origin += (move.point(point) - unmoved.point(point)) * joints.weights[i];
    }
  }
  return still;
}

int ownerOf(const Creature& creature, const GeneValues& genes, const Vertex& vertex) {
  const MonsterNodes& nodes = *rigOf(creature).nodes;
  const std::vector<Block>& blocks = nodes.layout->blocks;
  const int node = vertex.influence.nodes[0];
  if (node >= nodes.blockNode(0)) {
    int block = blockOfNode(nodes, node);
    if (block < 0) block = nodes.layout->legs[(node - nodes.legNode(0, {})) / 3].block;
    return geneOf(genes, blocks[block]);
  }
  int owner = -1;
  float nearest = 1e30f;
  for (const Block& block : blocks) {
    const vec3 offset = vertex.position - block.centre;
    const float beyond = length(offset) - block.reach(block.centre, normalizeOr(offset, kUp));
    if (beyond >= nearest) continue;
    nearest = beyond;
    owner = geneOf(genes, block);
  }
  return owner;
}

}  // namespace

const Shaping& monsterShaping() {
  static constexpr Shaping kShaping{.title = "Blocks",
                                    .advice = "Pick a block, or drag it",
                                    .trial = "Walk",
                                    .companions = "legs.count legs.prefab legs.length",
                                    .handles = handlesOf,
                                    .still = stillOf,
                                    .owner = ownerOf,
                                    .seat = seatBlock,
                                    .sample = sampleBlock,
                                    .firstPrefab = static_cast<int>(Prefab::Hump)};
  return kShaping;
}

}  // namespace hatchery

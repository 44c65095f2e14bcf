#include "monster/ligaments.h"

namespace hatchery {
namespace {

// The point of a block's long axis, well inside it, that is nearest to `other`.
vec3 anchorOf(const Block& block, vec3 other) {
  const vec3 axis = block.turn * kForward;
  const float slack = max(block.radii.z - block.radii.x, 0);
  return block.centre + axis * clamp(dot(other - block.centre, axis), -slack, slack);
}

Ligament bridge(std::span<const Block> blocks, int first, int second) {
  constexpr float kRootDepth = 0.6f;  // of a block's thickness
  const Block& a = blocks[first];
  const Block& b = blocks[second];
  const vec3 start = anchorOf(a, anchorOf(b, a.centre));
  const vec3 end = anchorOf(b, start);
  const vec3 direction = normalizeOr(end - start, kUp);
  const float leaves = a.reach(start, direction);
  const float enters = b.reach(end, -direction);
  const float gap = length(end - start) - leaves - enters;
  const float thinner = min(a.thickness(), b.thickness());
  const float radius = min(0.85f * thinner, 0.6f * max(a.thickness(), b.thickness()));
  if (gap < -kRootDepth * thinner) return {first, second, start, end, radius, gap};
  return {first,
          second,
          start + direction * max(leaves - kRootDepth * a.thickness(), 0),
          end - direction * max(enters - kRootDepth * b.thickness(), 0),
          radius,
          gap};
}

// The great masses are joined to one another first, so that a trunk never hangs by way of an arm;
// then organs to muscles; and organs to one another only where nothing else is near.
float costOf(const Ligament& ligament, std::span<const Block> blocks) {
  const Block& a = blocks[ligament.blockA];
  const Block& b = blocks[ligament.blockB];
  if (a.isMuscle() && b.isMuscle()) return ligament.gap - 1.5f * min(a.thickness(), b.thickness());
  const bool hasMount =
      a.isMuscle() || b.isMuscle() || a.prefab == Prefab::Sac || b.prefab == Prefab::Sac;
  return ligament.gap + (hasMount ? 1.0f : 5.0f) * (a.size + b.size);
}

// Prim's algorithm.
std::vector<Ligament> spanningTree(std::span<const Block> blocks,
                                   std::span<const Ligament> bridges) {
  const auto cost = [&](const Ligament& ligament) { return costOf(ligament, blocks); };
  std::vector<Ligament> tree;
  uint64_t reached = 1;
  while (tree.size() + 1 < blocks.size()) {
    const Ligament* best = nullptr;
    for (const Ligament& ligament : bridges) {
      const bool crosses = (((reached >> ligament.blockA) ^ (reached >> ligament.blockB)) & 1) != 0;
      if (crosses && (best == nullptr || cost(ligament) < cost(*best))) best = &ligament;
    }
    reached |= uint64_t{1} << best->blockA | uint64_t{1} << best->blockB;
    tree.push_back(*best);
  }
  return tree;
}

uint64_t withNeighbours(uint64_t blocks, std::span<const Ligament> ligaments) {
  uint64_t grown = blocks;
  for (const Ligament& ligament : ligaments) {
    const uint64_t ends = uint64_t{1} << ligament.blockA | uint64_t{1} << ligament.blockB;
    if ((blocks & ends) != 0) grown |= ends;
  }
  return grown;
}

// A further ligament is worth having if it is hardly longer than those that its blocks already
// have, and the way round is long.
bool closesLoop(const Ligament& candidate, std::span<const Block> blocks,
                std::span<const Ligament> found) {
  const Block& a = blocks[candidate.blockA];
  const Block& b = blocks[candidate.blockB];
  if (!a.isMuscle() && !b.isMuscle()) return false;
  float longest = -a.size;
  for (const Ligament& ligament : found) {
    for (const int end : {ligament.blockA, ligament.blockB}) {
      const bool isShared = end == candidate.blockA || end == candidate.blockB;
      if (isShared && (!blocks[end].isMuscle() || (a.isMuscle() && b.isMuscle()))) {
        longest = max(longest, ligament.gap);
      }
    }
  }
  if (longest <= 0 || candidate.gap > 1.5f * longest + 0.15f * min(a.size, b.size)) return false;
  uint64_t near = uint64_t{1} << candidate.blockA;
  for (int hop = 0; hop < (a.isMuscle() && b.isMuscle() ? 3 : 2); ++hop)
    near = withNeighbours(near, found);
  return ((near >> candidate.blockB) & 1) == 0;
}

}  // namespace

std::vector<Ligament> findLigaments(std::span<const Block> blocks) {
  std::vector<Ligament> bridges;
  for (int second = 1; second < std::ssize(blocks); ++second) {
    for (int first = 0; first < second; ++first) bridges.push_back(bridge(blocks, first, second));
  }
  std::vector<Ligament> found = spanningTree(blocks, bridges);
  for (const bool musclesOnly : {true, false}) {
    for (const Ligament& candidate : bridges) {
      if (musclesOnly ==
              (blocks[candidate.blockA].isMuscle() && blocks[candidate.blockB].isMuscle()) &&
          closesLoop(candidate, blocks, found)) {
        found.push_back(candidate);
      }
    }
  }
  return found;
}

}  // namespace hatchery

#include "monster/nodes.h"

#include "geometry/field_sampler.h"

namespace hatchery {
namespace {

// The lattice is resized until its points number between these.
constexpr float kWantedPoints = 1150;
constexpr float kFewestPoints = 850;
constexpr float kMostPoints = 1500;
constexpr int kMostResizings = 6;

constexpr float kFirstGuessCells = 560;

// Bounds the grid round a few small blocks that lie far apart.
constexpr float kMostGridCells = 60'000;

// Small blocks and thin ligaments swell to what the lattice can hold.
Field swollen(Field field, float radius) {
  for (FieldShape& shape : field.shapes) {
    if (auto* ellipsoid = std::get_if<Ellipsoid>(&shape.form)) {
      ellipsoid->radii = glm::max(ellipsoid->radii, vec3(radius));
    } else if (auto* limb = std::get_if<Limb>(&shape.form)) {
      limb->fromRadius = max(limb->fromRadius, radius);
      limb->toRadius = max(limb->toRadius, radius);
    }
  }
  return field;
}

// A thread from centre to centre holds two blocks together, however thin they are near their ends.
Lattice latticeOf(const Layout& layout, float cell) {
  const float radius = Lattice::kLeastRadius * cell;
  Field field = swollen(layout.flesh, radius);
  for (const Ligament& ligament : layout.ligaments) {
    field.add(Limb{layout.blocks[ligament.blockA].centre, ligament.from, radius, radius}, 0);
    field.add(Limb{layout.blocks[ligament.blockB].centre, ligament.to, radius, radius}, 0);
  }
  return {field, cell};
}

}  // namespace

Task<MonsterNodes> findNodes(Build& build) {
  const std::shared_ptr<const Layout> layout = co_await build.step("layout", layOut);
  float volume = 0;
  for (const Block& block : layout->blocks) {
    volume += 4 * kPi / 3 * block.radii.x * block.radii.y * block.radii.z;
  }
  const vec3 size = FieldSampler(layout->flesh).bounds().size();
  const float finest = portable::cbrt(size.x * size.y * size.z / kMostGridCells);
  Lattice lattice = latticeOf(*layout, max(portable::cbrt(volume / kFirstGuessCells), finest));
  for (int resizing = 0; resizing < kMostResizings; ++resizing) {
    const auto points = static_cast<float>(lattice.points.size());
    if (points <= kMostPoints && (points >= kFewestPoints || lattice.cell == finest)) break;
    co_await Pause{};
    const float cell = lattice.cell * portable::pow(points / kWantedPoints, 0.4f);
    lattice = latticeOf(*layout, max(cell, finest));
  }
  co_return MonsterNodes{layout, std::move(lattice), portable::cbrt(volume)};
}

}  // namespace hatchery

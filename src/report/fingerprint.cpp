#include "report/fingerprint.h"

#include <bit>
#include <concepts>
#include <ranges>

#include "base/hash.h"

namespace hatchery {
namespace {

// Takes values field by field, so that neither padding nor the width of size_t reaches the hash.
class Hasher {
 public:
  [[nodiscard]] uint64_t value() const { return hash_; }

  template <class... Fields>
  void fields(const Fields&... each) {
    (add(each), ...);
  }

 private:
  void add(std::integral auto number) { hash_ = hashCombine(static_cast<uint64_t>(number), hash_); }
  // Platforms differ over which zero the lesser of 0 and -0 is.
  void add(float number) { add(number == 0 ? 0 : std::bit_cast<uint32_t>(number)); }
  void add(vec2 v) { fields(v.x, v.y); }
  void add(vec3 v) { fields(v.x, v.y, v.z); }
  void add(Rgba8 pixel) { add(std::bit_cast<uint32_t>(pixel)); }
  void add(const std::string& text) { add(hashText(text)); }

  void add(const std::ranges::sized_range auto& list) {
    add(list.size());
    for (const auto& item : list) add(item);
  }

  template <class T>
  void add(const std::shared_ptr<T>& pointer) {
    add(pointer != nullptr);
    if (pointer) add(*pointer);
  }

  void add(const Vertex& v) {
    fields(v.position, v.normal, v.uv, v.influence.nodes, v.influence.weights);
  }
  void add(const Mesh& mesh) { fields(mesh.vertices, mesh.indices); }
  void add(const Image& image) { fields(image.width, image.pixels); }
  void add(const SurfaceMaps& maps) { fields(maps.colour, maps.relief); }
  void add(const Material& m) { fields(m.maps, m.wrap, m.wetness, m.isSheet, m.isEye); }
  void add(const Surface& surface) { fields(surface.mesh, surface.material, surface.openness); }
  void add(const Joint& joint) { fields(joint.name, joint.parent, joint.position); }
  void add(const SoftBody& body) {
    fields(body.positions, body.inverseMasses, body.springs, body.springCompliances,
           body.tetrahedra, body.volumeCompliances, body.substeps, body.radii, body.groups);
  }

  uint64_t hash_ = 0;
};

}  // namespace

uint64_t fingerprint(const Creature& creature) {
  Hasher hasher;
  hasher.fields(creature.surfaces, creature.skeleton, creature.softBody);
  return hasher.value();
}

}  // namespace hatchery

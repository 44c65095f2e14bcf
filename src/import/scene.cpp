#include "import/scene.h"

#include <algorithm>
#include <glm/mat4x4.hpp>

#include "base/colour.h"
#include "import/textures.h"

namespace hatchery {
namespace {

// Doubles, so that a small model far from the origin keeps its shape.
using glm::dmat4;
using glm::dvec3;
using glm::dvec4;

// The nodes that show, and each node's transform to the world.
struct Placements {
  std::vector<const cgltf_node*> shown;
  std::vector<dmat4> worlds;
};

// The parser has seen to it that no node has two parents, so no loop can be reached from a root.
Placements placeNodes(const cgltf_data& document) {
  const cgltf_scene* scene = document.scene != nullptr ? document.scene : document.scenes;
  std::vector<bool> isRoot(document.nodes_count, document.scenes_count == 0);
  if (document.scenes_count > 0) {
    for (const cgltf_node* root : std::span(scene->nodes, scene->nodes_count)) {
      isRoot[root - document.nodes] = true;
    }
  }
  Placements placements{.worlds = std::vector(document.nodes_count, dmat4(1))};
  for (const cgltf_node& node : std::span(document.nodes, document.nodes_count)) {
    if (isRoot[&node - document.nodes] && node.parent == nullptr) placements.shown.push_back(&node);
  }
  for (size_t next = 0; next < placements.shown.size(); ++next) {
    const cgltf_node& node = *placements.shown[next];
    std::array<float, 16> local{};
    cgltf_node_transform_local(&node, local.data());
    dmat4& world = placements.worlds[&node - document.nodes];
    for (int entry = 0; entry < 16; ++entry)
      world[entry / 4][entry % 4] = static_cast<double>(local[entry]);
    if (node.parent != nullptr) world = placements.worlds[node.parent - document.nodes] * world;
    placements.shown.insert(placements.shown.end(), node.children,
                            node.children + node.children_count);
  }
  return placements;
}

std::span<const cgltf_primitive> primitivesOf(const cgltf_node& node) {
  if (node.mesh == nullptr) return {};
  return {node.mesh->primitives, node.mesh->primitives_count};
}

const cgltf_accessor* attributeOf(const cgltf_primitive& primitive, cgltf_attribute_type type,
                                  int set = 0) {
  constexpr size_t kMostSearched = 64;  // this is done for each use of a mesh
  const size_t count = std::min(primitive.attributes_count, kMostSearched);
  for (const cgltf_attribute& attribute : std::span(primitive.attributes, count)) {
    if (attribute.type == type && attribute.index == set) return attribute.data;
  }
  return nullptr;
}

size_t trianglesOf(const cgltf_primitive& primitive) {
  const cgltf_accessor* positions = attributeOf(primitive, cgltf_attribute_type_position);
  if (positions == nullptr || primitive.type < cgltf_primitive_type_triangles) return 0;
  const size_t corners = (primitive.indices != nullptr ? primitive.indices : positions)->count;
  if (primitive.type == cgltf_primitive_type_triangles) return corners / 3;
  return std::max<size_t>(corners, 2) - 2;
}

// From the counts alone, before any is read. Points and lines count one each, to bound the work.
bool isOverLimit(const Placements& placements) {
  size_t room = kMostModelTriangles;
  for (const cgltf_node* node : placements.shown) {
    for (const cgltf_primitive& primitive : primitivesOf(*node)) {
      const size_t triangles = std::max<size_t>(trianglesOf(primitive), 1);
      if (triangles > room) return true;
      room -= triangles;
    }
  }
  return false;
}

size_t cornerIndex(cgltf_primitive_type type, size_t triangle, size_t corner) {
  if (type == cgltf_primitive_type_triangles) return 3 * triangle + corner;
  if (type == cgltf_primitive_type_triangle_fan) return corner == 0 ? 0 : triangle + corner;
  return triangle + (triangle % 2 == 0 ? corner : 2 - corner);
}

// NaN gives `low`.
float bounded(float value, float low, float high) { return value > low ? min(value, high) : low; }

// What a material gives each of its vertices.
class Look {
 public:
  Look(const cgltf_material* material, TextureList& textures) {
    constexpr float kUsualRoughness = 0.6f;
    base_.roughness = byteFromUnit(kUsualRoughness);
    if (material == nullptr) return;
    const bool isOldStyle = material->has_pbr_specular_glossiness != 0;
    const cgltf_pbr_metallic_roughness& usual = material->pbr_metallic_roughness;
    const cgltf_pbr_specular_glossiness& old = material->pbr_specular_glossiness;
    const float* factor = isOldStyle ? old.diffuse_factor : usual.base_color_factor;
    view_ = isOldStyle ? old.diffuse_texture : usual.base_color_texture;
    colour_ = {factor[0], factor[1], factor[2]};
    base_.texture = textures.numberOf(view_.texture);
    if (!isOldStyle && usual.metallic_roughness_texture.texture == nullptr) {
      base_.roughness = byteFromUnit(bounded(usual.roughness_factor, 0, 1));
    }
    if (material->emissive_texture.texture != nullptr) return;
    const float* light = material->emissive_factor;
    const float glow = bounded(max(light[0], max(light[1], light[2])), 0, 1);
    base_.glow = byteFromUnit(glow);
    colour_ = colour_ * (1 - glow) + vec3(light[0], light[1], light[2]);
  }

  [[nodiscard]] int uvSet() const {
    return view_.transform.has_texcoord != 0 ? view_.transform.texcoord : view_.texcoord;
  }

  [[nodiscard]] LegVertex vertex(vec3 tint, vec2 uv) const {
    constexpr float kMostUvSteps = 32767;
    LegVertex vertex = base_;
    for (int channel = 0; channel < 3; ++channel) {
      vertex.colour[channel] = byteFromUnit(encodeSrgb(bounded((colour_ * tint)[channel], 0, 1)));
    }
    if (vertex.texture == 0) return vertex;
    const vec2 steps = glm::floor(transformed(uv) * LegVertex::kUvSteps + 0.5f);
    for (int axis = 0; axis < 2; ++axis) {
      vertex.uv[axis] = static_cast<int16_t>(bounded(steps[axis], -kMostUvSteps, kMostUvSteps));
    }
    return vertex;
  }

 private:
  [[nodiscard]] vec2 transformed(vec2 uv) const {
    if (view_.has_transform == 0) return uv;
    const cgltf_texture_transform& transform = view_.transform;
    const float angle = bounded(transform.rotation, -4 * kTau, 4 * kTau);
    const vec2 scaled = uv * vec2(transform.scale[0], transform.scale[1]);
    return vec2(transform.offset[0], transform.offset[1]) + scaled * portable::cos(angle) +
           vec2(scaled.y, -scaled.x) * portable::sin(angle);
  }

  LegVertex base_;
  vec3 colour_{1};
  cgltf_texture_view view_{};
};

class Flattener {
 public:
  Flattener(const cgltf_data& document, const Placements& placements)
      : document_(document), worlds_(placements.worlds) {}

  std::optional<Failure> add(const cgltf_node& node, const cgltf_primitive& primitive) {
    const size_t triangles = trianglesOf(primitive);
    if (triangles == 0) return {};
    const Look look(primitive.material, textures_);
    if (auto failure = open(node, primitive, look)) return failure;
    for (size_t corner = 0; corner < 3 * triangles; ++corner) {
      const size_t index = cornerIndex(primitive.type, corner / 3, corner % 3);
      const double vertex = primitive.indices != nullptr ? in_[kIndices].number(index, 0)
                                                         : static_cast<double>(index);
      if (!(vertex >= 0 && vertex < static_cast<double>(in_[kPositions].size()))) {
        return damagedGlb("a triangle names a vertex that is not there");
      }
      addCorner(node, look, static_cast<size_t>(vertex));
    }
    return {};
  }

  Result<LegMesh> finish() && {
    if (points_.empty()) return Failure{"has no triangles"};
    dvec3 low = points_[0];
    dvec3 high = low;
    for (const dvec3& point : points_) {
      if (!std::isfinite(dot(point, point))) return damagedGlb("a position is not a finite number");
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
    const double side = std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-300});
    for (size_t corner = 0; corner < points_.size(); ++corner) {
      const dvec3 steps =
          (points_[corner] - low) / side * static_cast<double>(LegVertex::kPositionSteps);
      const glm::vec<3, uint16_t> whole(glm::floor(steps + 0.5));
      mesh_.vertices[corner].position = {whole.x, whole.y, whole.z};
    }
    mesh_.textures = std::move(textures_).finish();
    return std::move(mesh_);
  }

 private:
  enum Stream : uint8_t { kIndices, kPositions, kUvs, kTints, kJoints, kWeights, kBinds, kStreams };

  std::optional<Failure> open(const cgltf_node& node, const cgltf_primitive& primitive,
                              const Look& look) {
    const std::array<const cgltf_accessor*, kStreams> accessors{
        primitive.indices,
        attributeOf(primitive, cgltf_attribute_type_position),
        attributeOf(primitive, cgltf_attribute_type_texcoord, look.uvSet()),
        attributeOf(primitive, cgltf_attribute_type_color),
        attributeOf(primitive, cgltf_attribute_type_joints),
        attributeOf(primitive, cgltf_attribute_type_weights),
        node.skin != nullptr ? node.skin->inverse_bind_matrices : nullptr};
    for (int stream = 0; stream < kStreams; ++stream) {
      const Result<Elements> elements = Elements::of(accessors[stream]);
      if (!elements) return elements.failure();
      in_[stream] = *elements;
    }
    return {};
  }

  void addCorner(const cgltf_node& node, const Look& look, size_t vertex) {
    const dmat4 world = transformOf(node, vertex);
    points_.emplace_back(world * dvec4(vec3(in_[kPositions].vector(vertex)), 1));
    const vec3 tint = in_[kTints].size() > 0 ? vec3(in_[kTints].vector(vertex)) : vec3(1);
    mesh_.vertices.push_back(look.vertex(tint, in_[kUvs].vector(vertex)));
    const size_t count = points_.size();
    if (count % 3 == 0 && dot(dvec3(world[0]), cross(dvec3(world[1]), dvec3(world[2]))) < 0) {
      std::swap(points_[count - 1], points_[count - 2]);
      std::swap(mesh_.vertices[count - 1], mesh_.vertices[count - 2]);
    }
  }

  // A skinned vertex follows its joints, and not its own node.
  [[nodiscard]] dmat4 transformOf(const cgltf_node& node, size_t vertex) const {
    dmat4 sum(0);
    double total = 0;
    for (size_t slot = 0; node.skin != nullptr && slot < 4; ++slot) {
      const double weight = in_[kWeights].number(vertex, slot);
      const double number = in_[kJoints].number(vertex, slot);
      if (!(weight > 0 && number >= 0 && number < static_cast<double>(node.skin->joints_count))) {
        continue;
      }
      const auto joint = static_cast<size_t>(number);
      dmat4 bind(1);
      for (int column = 0; joint < in_[kBinds].size() && column < 4; ++column) {
        bind[column] = in_[kBinds].vector(joint, size_t{4} * column);
      }
      sum += worlds_[node.skin->joints[joint] - document_.nodes] * bind * weight;
      total += weight;
    }
    return total > 0 ? sum / total : worlds_[&node - document_.nodes];
  }

  const cgltf_data& document_;
  std::span<const dmat4> worlds_;
  std::array<Elements, kStreams> in_;  // of the primitive in hand
  TextureList textures_;
  std::vector<dvec3> points_;
  LegMesh mesh_;
};

}  // namespace

Result<LegMesh> flattenScene(const cgltf_data& document) {
  const Placements placements = placeNodes(document);
  if (isOverLimit(placements)) return Failure{"is over the limit of 500,000 triangles"};
  Flattener flattener(document, placements);
  for (const cgltf_node* node : placements.shown) {
    for (const cgltf_primitive& primitive : primitivesOf(*node)) {
      if (auto failure = flattener.add(*node, primitive)) return *failure;
    }
  }
  return std::move(flattener).finish();
}

}  // namespace hatchery

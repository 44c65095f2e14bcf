#include "model/gltf_mesh.h"

#include <meshoptimizer.h>

#include "model/gltf_material.h"

namespace hatchery {
namespace {

using Use = GltfFile::Use;
using Component = GltfFile::Component;

// The share of its colour that the most hidden skin keeps. An engine adds shadows of its own.
constexpr float kDeepestShade = 0.3f;

struct Primitive {
  std::vector<SkinVertex> vertices;
  std::vector<uint32_t> indices;
};

// In the order that a graphics card draws fastest, and with no vertex unused.
Primitive primitiveOf(const Skins& skins, int material) {
  Primitive primitive;
  std::vector<uint32_t>& indices = primitive.indices;
  for (auto corner = skins.indices.begin(); corner != skins.indices.end(); corner += 3) {
    if (skins.vertices[*corner].material == material)
      indices.insert(indices.end(), corner, corner + 3);
  }
  const size_t count = skins.vertices.size();
  meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), count);
  primitive.vertices.resize(count);
  primitive.vertices.resize(meshopt_optimizeVertexFetch(primitive.vertices.data(), indices.data(),
                                                        indices.size(), skins.vertices.data(),
                                                        count, sizeof(SkinVertex)));
  return primitive;
}

// Towards rising u, with the sign that turns the bitangent up the picture.
std::vector<vec4> tangentsOf(const Primitive& primitive) {
  const std::vector<SkinVertex>& vertices = primitive.vertices;
  std::vector<vec3> across(vertices.size(), vec3(0));
  std::vector<vec3> down = across;
  for (auto corner = primitive.indices.begin(); corner != primitive.indices.end(); corner += 3) {
    const Vertex& start = vertices[corner[0]];
    const vec3 first = vertices[corner[1]].position - start.position;
    const vec3 second = vertices[corner[2]].position - start.position;
    const vec2 firstUv = vertices[corner[1]].uv - start.uv;
    const vec2 secondUv = vertices[corner[2]].uv - start.uv;
    const float side = firstUv.x * secondUv.y < firstUv.y * secondUv.x ? -1 : 1;
    const vec3 alongU = normalizeOr(first * secondUv.y - second * firstUv.y, vec3(0)) * side;
    const vec3 alongV = normalizeOr(second * firstUv.x - first * secondUv.x, vec3(0)) * side;
    for (const uint32_t index : std::span(corner, 3)) {
      across[index] += alongU;
      down[index] += alongV;
    }
  }
  std::vector<vec4> tangents;
  for (size_t index = 0; index < vertices.size(); ++index) {
    const vec3 normal = vertices[index].normal;
    const vec3 tangent = normalizeOr(reject(across[index], normal), perpendicular(normal));
    tangents.emplace_back(tangent, dot(cross(normal, tangent), down[index]) > 0 ? -1 : 1);
  }
  return tangents;
}

template <class Get>
int addAttribute(GltfFile& file, size_t count, GltfFile::Layout layout, Get get) {
  std::vector<float> values;
  values.reserve(count * layout.width);
  for (size_t index = 0; index < count; ++index) {
    for (int axis = 0; axis < layout.width; ++axis) values.push_back(get(index)[axis]);
  }
  layout.use = Use::Vertices;
  return file.addFloats(values, layout);
}

Json attributesOf(GltfFile& file, const Primitive& primitive, uint32_t firstJoint) {
  const std::vector<SkinVertex>& all = primitive.vertices;
  const std::vector<vec4> tangents = tangentsOf(primitive);
  std::vector<uint32_t> joints;
  std::vector<uint32_t> colours;
  for (const SkinVertex& vertex : all) {
    for (size_t slot = 0; slot < 4; ++slot) {
      const bool isUsed = vertex.influence.weights[slot] > 0;
      joints.push_back(isUsed ? vertex.influence.nodes[slot] + firstJoint : 0);
    }
    const uint32_t shade = byteFromUnit(mix(kDeepestShade, 1.0f, vertex.openness));
    colours.insert(colours.end(), {shade, shade, shade, 255});
  }
  Json attributes;
  const auto add = [&](std::string_view name, const GltfFile::Layout& layout, auto get) {
    attributes.add(name, addAttribute(file, all.size(), layout, get));
  };
  add("POSITION", {.width = 3, .hasBounds = true}, [&](size_t i) { return all[i].position; });
  add("NORMAL", {3}, [&](size_t i) { return all[i].normal; });
  add("TANGENT", {4}, [&](size_t i) { return tangents[i]; });
  add("TEXCOORD_0", {2}, [&](size_t i) { return all[i].uv; });
  add("WEIGHTS_0", {4}, [&](size_t i) { return all[i].influence.weights; });
  attributes.add("JOINTS_0", file.addWholes(joints, Component::Byte, {4, Use::Vertices}));
  attributes.add("COLOR_0",
                 file.addWholes(colours, Component::Byte,
                                {.width = 4, .use = Use::Vertices, .isNormalised = true}));
  return attributes;
}

}  // namespace

int addMesh(GltfFile& file, const Skins& skins, std::string_view name, uint32_t firstJoint) {
  GltfMaterials materials(file);
  std::vector<std::string> primitives;
  for (int material = 0; material < std::ssize(skins.materials); ++material) {
    const Primitive primitive = primitiveOf(skins, material);
    if (primitive.indices.empty()) continue;
    Json json;
    json.add("attributes", attributesOf(file, primitive, firstJoint));
    json.add("indices", file.addWholes(primitive.indices, Component::Short, {1, Use::Indices}));
    json.add("material", materials.add(skins.materials[material], skins.names[material]));
    primitives.push_back(json.text());
  }
  return file.add("meshes", Json().addText("name", name).add("primitives", jsonArray(primitives)));
}

}  // namespace hatchery

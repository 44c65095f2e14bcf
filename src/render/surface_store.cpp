#include "render/surface_store.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>

namespace hatchery {
namespace {

constexpr GLenum kMaxAnisotropy = 0x84FE;  // of EXT_texture_filter_anisotropic
constexpr GLint kAnisotropy = 4;

// As skin.glsl and surface.vert number them.
enum Attribute : uint8_t { kPosition, kNormal, kUv, kNodes, kWeights, kOpenness };

// One owner may hold several meshes, and a later allocation may reuse an address: both must match.
template <class T>
bool isSame(const std::weak_ptr<T>& kept, const std::shared_ptr<T>& given) {
  return !kept.owner_before(given) && !given.owner_before(kept) && kept.lock() == given;
}

template <class T>
void fill(GLenum target, const gl::Buffer& buffer, const std::vector<T>& items) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(),
               GL_STATIC_DRAW);
}

Image halved(const Image& image) {
  Image half((image.width + 1) / 2, (image.height + 1) / 2);
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) half.at(x, y) = image.at(2 * x, 2 * y);
  }
  return half;
}

void describeVertices() {
  const auto floats = [](Attribute attribute, int count, size_t offset) {
    glVertexAttribPointer(attribute, count, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl::atByte(offset));
  };
  floats(kPosition, 3, offsetof(Vertex, position));
  floats(kNormal, 3, offsetof(Vertex, normal));
  floats(kUv, 2, offsetof(Vertex, uv));
  floats(kWeights, 4, offsetof(Vertex, influence.weights));
  glVertexAttribIPointer(kNodes, 4, GL_UNSIGNED_SHORT, sizeof(Vertex),
                         gl::atByte(offsetof(Vertex, influence.nodes)));
  for (GLuint attribute = kPosition; attribute <= kOpenness; ++attribute) {
    glEnableVertexAttribArray(attribute);
  }
}

}  // namespace

SurfaceStore::SurfaceStore() {
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestTexture_);
  const auto* extensions = reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS));
  canFilterAnisotropically_ =
      extensions != nullptr && std::strstr(extensions, "texture_filter_anisotropic") != nullptr;
}

void SurfaceStore::forgetTheDead() {
  std::erase_if(meshes_, [](const MeshCopy& copy) {
    const bool hadOpenness = !isSame(copy.originalOpenness, {});
    return copy.original.expired() || (hadOpenness && copy.originalOpenness.expired());
  });
  std::erase_if(maps_, [](const MapsCopy& copy) { return copy.original.expired(); });
}

void SurfaceStore::setFiltering(bool hasMipmaps, bool isAnisotropic) {
  isAnisotropic = isAnisotropic && canFilterAnisotropically_;
  if (hasMipmaps == hasMipmaps_ && isAnisotropic == isAnisotropic_) return;
  hasMipmaps_ = hasMipmaps;
  isAnisotropic_ = isAnisotropic;
  maps_.clear();  // seldom: a renderer mostly draws either cards or a screen
}

void SurfaceStore::bindMaps(const std::shared_ptr<const SurfaceMaps>& maps) {
  for (const MapsCopy& copy : maps_) {
    if (!isSame(copy.original, maps)) continue;
    gl::bind(gl::Unit::ColourMap, copy.colour);
    gl::bind(gl::Unit::ReliefMap, copy.relief);
    return;
  }
  maps_.push_back({maps, upload(gl::Unit::ColourMap, GL_SRGB8_ALPHA8, maps->colour),
                   upload(gl::Unit::ReliefMap, GL_RGBA8, maps->relief)});
}

gl::Texture SurfaceStore::upload(gl::Unit unit, GLenum format, const Image& image) const {
  // WebGL2 promises only 2,048 texels a side, and print detail has more.
  if (std::max(image.width, image.height) > largestTexture_)
    return upload(unit, format, halved(image));
  const int levels =
      hasMipmaps_ ? std::bit_width(static_cast<unsigned>(std::max(image.width, image.height))) : 1;
  gl::Texture texture = gl::makeTexture(unit, format, image.width, image.height, GL_LINEAR, levels);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                  image.pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  if (isAnisotropic_) glTexParameteri(GL_TEXTURE_2D, kMaxAnisotropy, kAnisotropy);
  return texture;
}

void SurfaceStore::bindMesh(const Surface& surface) {
  for (const MeshCopy& copy : meshes_) {
    if (isSame(copy.original, surface.mesh) && isSame(copy.originalOpenness, surface.openness)) {
      glBindVertexArray(copy.layout.name());
      return;
    }
  }
  meshes_.push_back({surface.mesh, surface.openness});
  const MeshCopy& copy = meshes_.back();
  glBindVertexArray(copy.layout.name());
  fill(GL_ELEMENT_ARRAY_BUFFER, copy.indices, surface.mesh->indices);
  fill(GL_ARRAY_BUFFER, copy.vertices, surface.mesh->vertices);
  describeVertices();
  fill(GL_ARRAY_BUFFER, copy.openness,
       surface.openness ? *surface.openness
                        : std::vector<uint8_t>(surface.mesh->vertices.size(), UINT8_MAX));
  glVertexAttribPointer(kOpenness, 1, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
}

void SurfaceStore::draw(const Surface& surface) {
  bindMesh(surface);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(surface.mesh->indices.size()), GL_UNSIGNED_INT,
                 nullptr);
}

}  // namespace hatchery

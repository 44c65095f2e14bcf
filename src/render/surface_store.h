#pragma once
#include <memory>
#include <vector>

#include "frame/frame.h"
#include "render/gl.h"

namespace hatchery {

// The GPU's copies of meshes and textures. Each is made when first drawn, and kept for as long as
// its original lives.
class SurfaceStore {
 public:
  SurfaceStore();

  void forgetTheDead();
  void setFiltering(bool hasMipmaps, bool isAnisotropic);
  void bindMaps(const std::shared_ptr<const SurfaceMaps>& maps);
  void draw(const Surface& surface);

  [[nodiscard]] size_t copyCount() const { return meshes_.size() + maps_.size(); }

  [[nodiscard]] int largestTexture() const { return largestTexture_; }

 private:
  struct MeshCopy {
    std::weak_ptr<const Mesh> original;
    std::weak_ptr<const std::vector<uint8_t>> originalOpenness;
    gl::VertexArray layout;
    gl::Buffer vertices;
    gl::Buffer indices;
    gl::Buffer openness;
  };
  struct MapsCopy {
    std::weak_ptr<const SurfaceMaps> original;
    gl::Texture colour;
    gl::Texture relief;
  };

  void bindMesh(const Surface& surface);
  [[nodiscard]] gl::Texture upload(gl::Unit unit, GLenum format, const Image& image) const;

  std::vector<MeshCopy> meshes_;
  std::vector<MapsCopy> maps_;
  GLint largestTexture_ = 0;
  bool canFilterAnisotropically_ = false;
  bool hasMipmaps_ = true;
  bool isAnisotropic_ = false;
};

}  // namespace hatchery

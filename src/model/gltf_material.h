#pragma once
#include "frame/frame.h"
#include "model/gltf_file.h"

namespace hatchery {

// Turns Hatchery's materials into glTF's. Those that share their maps share their textures.
class GltfMaterials {
 public:
  explicit GltfMaterials(GltfFile& file) : file_(file) {}

  // Gives its index. The material must outlive this.
  int add(const Material& material, std::string_view name);

 private:
  struct Textures {
    const SurfaceMaps* maps = nullptr;
    int colour = 0;
    int normal = 0;
    int roughness = 0;
    int glow = -1;  // none
  };

  const Textures& texturesOf(const Material& material, std::string_view name);
  int addTexture(const Image& image, const std::string& name);

  GltfFile& file_;
  std::vector<Textures> textures_;
};

}  // namespace hatchery

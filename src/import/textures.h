#pragma once
#include "import/document.h"
#include "monster/leg_mesh.h"

namespace hatchery {

// The colour textures that a model's triangles use.
class TextureList {
 public:
  // For LegVertex::texture. 0 unless it is a PNG or a JPEG inside the file, and there is room.
  uint8_t numberOf(const cgltf_texture* texture);

  // All of them, shrunk to fit kMostLegTexels together.
  [[nodiscard]] std::vector<LegTexture> finish() &&;

 private:
  std::vector<std::pair<const cgltf_texture*, uint8_t>> tried_;
  std::vector<LegTexture> textures_;
  int64_t pixelsRead_ = 0;
};

}  // namespace hatchery

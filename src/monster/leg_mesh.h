#pragma once
#include <array>
#include <span>
#include <vector>

#include "base/math.h"
#include "base/result.h"

// A leg model as it is kept: simplified, in whole numbers, and lying as its file had it.
namespace hatchery {

inline constexpr size_t kMostLegTriangles = 4000;
inline constexpr size_t kMostLegTextures = 16;
inline constexpr size_t kMostLegTexels = size_t{256} * 256;  // of all its textures together

struct LegVertex {
  static constexpr float kPositionSteps = 65535;  // along the model's longest side
  static constexpr float kUvSteps = 2048;         // across a texture

  std::array<uint16_t, 3> position{};
  std::array<int16_t, 2> uv{};
  std::array<uint8_t, 3> colour{};  // sRGB; multiplies the texture
  uint8_t roughness = 0;
  uint8_t glow = 0;
  uint8_t texture = 0;  // counted from 1; 0 for none

  [[nodiscard]] vec3 point() const {
    return vec3(position[0], position[1], position[2]) / kPositionSteps;
  }
  [[nodiscard]] vec2 texturePoint() const { return vec2(uv[0], uv[1]) / kUvSteps; }
  [[nodiscard]] vec3 tint() const;  // linear
};

struct LegTexture {
  enum class Wrap : uint8_t { Repeat, Clamp, Mirror };
  struct Format {
    uint16_t width = 0;
    uint16_t height = 0;
    std::array<Wrap, 2> wraps{};
    uint16_t isBlocky = 0;  // texels are not blended
  };

  Format format;
  std::vector<uint8_t> rgb;  // sRGB, from the top row down

  [[nodiscard]] vec3 colourAt(vec2 uv) const;  // linear
};

struct LegMesh {
  std::vector<LegVertex> vertices;
  std::vector<uint32_t> indices;  // anticlockwise from outside
  std::vector<LegTexture> textures;
};

// The stored form, which docs/leg-models.md sets out. The mesh must be within the limits above.
[[nodiscard]] std::vector<uint8_t> encodeLegMesh(const LegMesh& mesh);

// Takes any bytes at all. A failure's message is a phrase to follow a name.
[[nodiscard]] Result<LegMesh> decodeLegMesh(std::span<const uint8_t> stored);

// For each vertex, the first that has the same position.
[[nodiscard]] std::vector<uint32_t> weldsOf(std::span<const LegVertex> vertices);

}  // namespace hatchery

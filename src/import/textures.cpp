#include "import/textures.h"

#include <algorithm>
#include <cstdlib>

#include "io/png.h"

namespace {

// Enough for the largest picture, and a stop to one that inflates without end.
constexpr size_t kLargestBlock = size_t{640} << 20;

}  // namespace

// Memory starts at zero, so that a picture which stops short reads the same everywhere.
#define STBI_MALLOC(size) ((size) > kLargestBlock ? nullptr : std::calloc(size, 1))
#define STBI_REALLOC(block, size) ((size) > kLargestBlock ? nullptr : std::realloc(block, size))
#define STBI_FREE(block) std::free(block)
#define STBI_MAX_DIMENSIONS hatchery::kMaxPngSide
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace hatchery {
namespace {

constexpr int64_t kMostPixelsRead = int64_t{2} * kMaxPngSide * kMaxPngSide;
constexpr int kChannels = 3;

// Averages squares of pixels, as small as leave no more than `most` texels.
void shrinkInto(LegTexture& texture, const uint8_t* rgb, int width, int height, size_t most) {
  int side = 1;
  const auto shrunk = [&](int pixels) { return static_cast<uint16_t>((pixels + side - 1) / side); };
  while (size_t{shrunk(width)} * shrunk(height) > most) ++side;
  const int columns = texture.format.width = shrunk(width);
  const int rows = texture.format.height = shrunk(height);
  std::vector<uint8_t> averages;
  for (int sample = 0; sample < columns * rows * kChannels; ++sample) {
    const int column = sample / kChannels % columns;
    const int row = sample / kChannels / columns;
    uint32_t sum = 0;
    uint32_t count = 0;
    for (int y = row * height / rows; y < (row + 1) * height / rows; ++y) {
      for (int x = column * width / columns; x < (column + 1) * width / columns; ++x, ++count) {
        sum += rgb[(y * width + x) * kChannels + sample % kChannels];
      }
    }
    averages.push_back(static_cast<uint8_t>((sum + count / 2) / std::max(count, 1U)));
  }
  texture.rgb = std::move(averages);
}

LegTexture::Format formatOf(const cgltf_sampler* sampler) {
  constexpr int kNearest = 9728;
  const auto wrap = [](int mode) {
    constexpr int kClampToEdge = 33071;
    constexpr int kMirroredRepeat = 33648;
    if (mode == kClampToEdge) return LegTexture::Wrap::Clamp;
    return mode == kMirroredRepeat ? LegTexture::Wrap::Mirror : LegTexture::Wrap::Repeat;
  };
  if (sampler == nullptr) return {};
  return {.wraps = {wrap(sampler->wrap_s), wrap(sampler->wrap_t)},
          .isBlocky = sampler->mag_filter == kNearest};
}

std::optional<LegTexture> readTexture(const cgltf_texture& source, int64_t& pixelsRead) {
  if (source.image == nullptr || source.image->buffer_view == nullptr) return {};
  const std::span<const uint8_t> bytes = bytesOf(*source.image->buffer_view);
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (size == 0 || stbi_info_from_memory(bytes.data(), size, &width, &height, nullptr) == 0 ||
      int64_t{width} * height > kMostPixelsRead - pixelsRead) {
    return {};
  }
  pixelsRead += int64_t{width} * height;
  const std::unique_ptr<uint8_t, decltype(&std::free)> rgb(
      stbi_load_from_memory(bytes.data(), size, &width, &height, nullptr, kChannels), std::free);
  if (!rgb) return {};
  LegTexture texture{formatOf(source.sampler)};
  shrinkInto(texture, rgb.get(), width, height, kMostLegTexels);
  return texture;
}

}  // namespace

uint8_t TextureList::numberOf(const cgltf_texture* texture) {
  if (texture == nullptr) return 0;
  // Exporters give each material a texture of its own, even of one picture.
  for (const auto& [other, number] : tried_) {
    if (other->image == texture->image && other->sampler == texture->sampler) return number;
  }
  if (tried_.size() == kMostLegTextures) return 0;
  std::optional<LegTexture> read = readTexture(*texture, pixelsRead_);
  if (read) textures_.push_back(std::move(*read));
  return tried_.emplace_back(texture, read ? textures_.size() : 0).second;
}

std::vector<LegTexture> TextureList::finish() && {
  for (LegTexture& texture : textures_) {
    shrinkInto(texture, texture.rgb.data(), texture.format.width, texture.format.height,
               kMostLegTexels / textures_.size());
  }
  return std::move(textures_);
}

}  // namespace hatchery

#include "io/png.h"

#include <cstring>

#include "io/png_codec.h"

namespace hatchery {

std::optional<Failure> checkPngBytes(double size) {
  if (size <= kMaxPngBytes) return std::nullopt;
  return Failure{"is over the limit of " + std::to_string(kMaxPngBytes >> 20) + " MB for a PNG"};
}

std::vector<uint8_t> encodePng(const Image& image) {
  PngCodec codec;
  codec.width = image.width;
  codec.height = image.height;
  return codec.encode(reinterpret_cast<const uint8_t*>(image.pixels.data()));
}

Result<Image> decodePng(std::span<const uint8_t> bytes) {
  PngCodec codec;
  const auto pixels = codec.decode(bytes);
  if (!pixels) return pixels.failure();
  Image image(static_cast<int>(codec.width), static_cast<int>(codec.height));
  std::memcpy(image.pixels.data(), pixels->get(), image.pixels.size() * sizeof(Rgba8));
  return image;
}

}  // namespace hatchery

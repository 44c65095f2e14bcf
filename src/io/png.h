#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "base/image.h"
#include "base/result.h"

namespace hatchery {

inline constexpr uint32_t kMaxPngSide = 8192;  // pixels
inline constexpr size_t kMaxPngBytes = size_t{64} << 20;

// Why a file of that many bytes is not read, if it is not.
[[nodiscard]] std::optional<Failure> checkPngBytes(double size);

// Why the bytes are no PNG to read, if that can be told without decoding them.
[[nodiscard]] std::optional<Failure> checkPngContainer(std::span<const uint8_t> bytes);

// Lossless, colour under alpha 0 included. The image must have at least one pixel.
[[nodiscard]] std::vector<uint8_t> encodePng(const Image& image);

// Any colour type and depth, as 8-bit RGBA. A failure's message is a phrase to follow the file's
// name, such as "is a JPEG, not a PNG".
[[nodiscard]] Result<Image> decodePng(std::span<const uint8_t> bytes);

}  // namespace hatchery

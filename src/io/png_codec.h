#pragma once
#include <lodepng.h>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/result.h"

namespace hatchery {

// LodePNG with libdeflate's compression and Hatchery's limits. Its settings say what the samples
// are converted from and to.
struct PngCodec : LodePNGState {
  PngCodec();
  PngCodec(const PngCodec&) = delete;
  PngCodec& operator=(const PngCodec&) = delete;
  ~PngCodec();

  // Also sets the width and the height. A failure's message is a phrase to follow the file's name.
  Result<std::shared_ptr<const uint8_t>> decode(std::span<const uint8_t> bytes);
  [[nodiscard]] std::vector<uint8_t> encode(const uint8_t* samples);

  unsigned width = 0;
  unsigned height = 0;
  int compressionLevel = 6;  // of 12
};

}  // namespace hatchery

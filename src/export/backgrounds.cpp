#include "export/backgrounds.h"

#include <algorithm>

#include "export/composite.h"
#include "io/png.h"
#include "sprite/options.h"

namespace hatchery {

std::optional<PictureBackground> readPlainBackground(std::string_view text) {
  if (text == "scene") return GeneratedScene{};
  if (text == "transparent") return Rgba8{};
  const std::optional<Rgb16> colour = text.starts_with('#') ? readHexColour(text) : std::nullopt;
  if (!colour) return {};
  const auto byte = [](int word) { return static_cast<uint8_t>(word >> 8); };
  return Rgba8{byte(colour->r), byte(colour->g), byte(colour->b), 255};
}

Result<std::shared_ptr<const Image>> readBackgroundPng(std::span<const uint8_t> file, int width,
                                                       int height) {
  const Result<Image> image = decodePng(file);
  if (!image) return image.failure();
  return std::make_shared<const Image>(covering(*image, width, height));
}

size_t chooseBackground(std::span<const std::string> fileNames, std::string_view seed) {
  const auto luckOf = [&](const std::string& name) {
    return hashCombine(hashText(seed), hashText(name));
  };
  return std::ranges::max_element(fileNames, {}, luckOf) - fileNames.begin();
}

}  // namespace hatchery

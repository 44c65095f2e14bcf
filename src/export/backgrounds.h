#pragma once
#include <span>

#include "export/picture.h"

namespace hatchery {

// `scene`, `transparent` or #rrggbb. Nothing for any other text.
[[nodiscard]] std::optional<PictureBackground> readPlainBackground(std::string_view text);

// Decodes a PNG and scales it to cover a picture of that size. A failure's message is a phrase to
// follow the file's name.
[[nodiscard]] Result<std::shared_ptr<const Image>> readBackgroundPng(std::span<const uint8_t> file,
                                                                     int width, int height);

// Which of these files a seed gets. Their order does not matter, and a new file changes the choice
// only for the seeds that it wins.
[[nodiscard]] size_t chooseBackground(std::span<const std::string> fileNames,
                                      std::string_view seed);

}  // namespace hatchery

#pragma once
#include <span>

#include "base/image.h"
#include "genome/link.h"

// Each PNG and GLB carries its creature's link, and the leg model that the link names.
namespace hatchery {

[[nodiscard]] std::vector<uint8_t> encodeLinkedPng(const Image& picture, const Genome& genome);

// Whether it is a GLB that Hatchery did not write, and so may be meant as a leg model.
[[nodiscard]] bool isForeignModel(std::span<const uint8_t> file);

// The link in a PNG or a GLB. Any leg model goes to `assets`, where reading the link will find it.
// A failure's message is a phrase to follow the file's name.
[[nodiscard]] Result<std::string> reopen(std::span<const uint8_t> file, Assets& assets);

}  // namespace hatchery

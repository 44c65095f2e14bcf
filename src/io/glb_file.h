#pragma once
#include <cstdint>
#include <span>
#include <string_view>

#include "base/result.h"

// The container of a binary glTF file. A failure's message is a phrase to follow the file's name.
namespace hatchery {

inline constexpr size_t kMaxGlbBytes = size_t{64} << 20;

// Why a file of that many bytes is not read, if it is not.
[[nodiscard]] std::optional<Failure> checkGlbBytes(double size);

// The file's JSON, if the container is whole.
[[nodiscard]] Result<std::string_view> glbJson(std::span<const uint8_t> file);

// The first string that the JSON gives under `key`, at any depth, since editors move extras about.
// Empty if there is none. It is meant for ASCII, such as a link or base64, and needs no glTF
// parser.
[[nodiscard]] std::string glbExtra(std::string_view json, std::string_view key);

}  // namespace hatchery

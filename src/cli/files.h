#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hatchery::cli {

// The file's bytes, up to `most` of them.
[[nodiscard]] std::vector<uint8_t> readStart(const std::string& path, size_t most);

// Throws BadInput now, before any long work, if writeWhole is bound to fail.
void checkWritable(const std::string& path);

// Whatever happens, `path` ends up either as it was or holding all the bytes.
void writeWhole(const std::string& path, std::span<const uint8_t> bytes);

// To standard output.
void printLine(const std::string& text);

}  // namespace hatchery::cli

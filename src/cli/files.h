#pragma once
#include <csignal>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hatchery::cli {

// Holds off Ctrl-C and the like, on this thread, for as long as it lives.
class SignalsDeferred {
 public:
  SignalsDeferred();
  ~SignalsDeferred();

 private:
  sigset_t before_{};
};

inline std::span<const uint8_t> asBytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

// The file's bytes, up to `most` of them.
[[nodiscard]] std::vector<uint8_t> readStart(const std::string& path, size_t most);

// Throws BadInput now, before any long work, if writeWhole is bound to fail.
void checkWritable(const std::string& path);

// Whatever happens, `path` ends up either as it was or holding all the bytes.
void writeWhole(const std::string& path, std::span<const uint8_t> bytes);

struct OutputFile {
  std::string path;
  std::span<const uint8_t> bytes;
};

// Likewise for files that belong together: none changes until all the bytes are on the disk.
void writeTogether(std::span<const OutputFile> files);

// With any missing folders above it. Throws BadInput.
void makeFolder(const std::string& path);

// Removes what a write left behind when its program was killed outright.
void removeAbandonedDrafts(const std::string& folder);

// To standard output.
void printLine(const std::string& text);

}  // namespace hatchery::cli

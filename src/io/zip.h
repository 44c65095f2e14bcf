#pragma once
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hatchery {

// A ZIP archive of files that are compressed already, and so are stored as they are. It has no
// dates, so the same files give the same bytes. It holds up to 65,535 files and 4 GB.
class ZipWriter {
 public:
  void add(std::string_view utf8Name, std::span<const uint8_t> bytes);
  // The bytes so far, so that a long archive need not be held. What is given later follows them.
  [[nodiscard]] std::vector<uint8_t> take();
  // Leaves the writer empty.
  [[nodiscard]] std::vector<uint8_t> finish();

 private:
  std::vector<uint8_t> files_;
  std::vector<uint8_t> directory_;
  size_t count_ = 0;
  uint64_t taken_ = 0;  // bytes
};

}  // namespace hatchery

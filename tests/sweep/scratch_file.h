#pragma once
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <span>

namespace hatchery::sweep {

// A file for another program to judge, which finds its path in $HATCHERY_FILE.
class ScratchFile {
 public:
  explicit ScratchFile(std::span<const uint8_t> bytes)
      : path_(std::filesystem::temp_directory_path() / "hatchery-XXXXXX") {
    std::FILE* file = fdopen(mkstemp(path_.data()), "wb");
    if (file == nullptr) std::abort();
    std::fwrite(bytes.data(), 1, bytes.size(), file);
    std::fclose(file);
    setenv("HATCHERY_FILE", path_.c_str(), 1);
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { std::remove(path_.c_str()); }

 private:
  std::string path_;
};

}  // namespace hatchery::sweep

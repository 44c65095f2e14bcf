#include "io/zip.h"

#include <libdeflate.h>

#include <utility>

// The records are those of PKWARE's APPNOTE, section 4.3.
namespace hatchery {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr uint32_t kFileSignature = 0x04034b50;
constexpr uint32_t kEntrySignature = 0x02014b50;
constexpr uint32_t kEndSignature = 0x06054b50;
constexpr int kVersion = 20;
constexpr int kNamesAreUtf8 = 1 << 11;
constexpr int kFirstOfJanuary1980 = 1 << 5 | 1;

void put(Bytes& bytes, int size, uint64_t number) {
  for (int byte = 0; byte < size; ++byte, number >>= 8)
    bytes.push_back(static_cast<uint8_t>(number));
}

// What a file's own header and its entry in the directory have in common.
void putDescription(Bytes& bytes, size_t nameSize, size_t size, uint32_t checksum) {
  put(bytes, 2, kVersion);
  put(bytes, 2, kNamesAreUtf8);
  put(bytes, 4, 0);  // stored, at midnight
  put(bytes, 2, kFirstOfJanuary1980);
  put(bytes, 4, checksum);
  put(bytes, 4, size);
  put(bytes, 4, size);
  put(bytes, 2, nameSize);
  put(bytes, 2, 0);  // no extra field
}

}  // namespace

void ZipWriter::add(std::string_view utf8Name, std::span<const uint8_t> bytes) {
  const uint32_t checksum = libdeflate_crc32(0, bytes.data(), bytes.size());
  put(directory_, 4, kEntrySignature);
  put(directory_, 2, kVersion);
  putDescription(directory_, utf8Name.size(), bytes.size(), checksum);
  put(directory_, 10, 0);  // no comment, the first disk, no attributes
  put(directory_, 4, taken_ + files_.size());
  directory_.insert(directory_.end(), utf8Name.begin(), utf8Name.end());

  put(files_, 4, kFileSignature);
  putDescription(files_, utf8Name.size(), bytes.size(), checksum);
  files_.insert(files_.end(), utf8Name.begin(), utf8Name.end());
  files_.insert(files_.end(), bytes.begin(), bytes.end());
  ++count_;
}

std::vector<uint8_t> ZipWriter::take() {
  taken_ += files_.size();
  return std::exchange(files_, {});
}

std::vector<uint8_t> ZipWriter::finish() {
  auto [archive, directory, count, taken] = std::exchange(*this, {});
  const uint64_t directoryStart = taken + archive.size();
  archive.insert(archive.end(), directory.begin(), directory.end());
  put(archive, 4, kEndSignature);
  put(archive, 4, 0);  // the first disk
  put(archive, 2, count);
  put(archive, 2, count);
  put(archive, 4, directory.size());
  put(archive, 4, directoryStart);
  put(archive, 2, 0);  // no comment
  return std::move(archive);
}

}  // namespace hatchery

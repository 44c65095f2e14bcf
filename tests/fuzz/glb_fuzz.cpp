// Any bytes are refused or imported, and what is imported can be read back.
#include <cstdlib>
#include <cstring>

#include "import/leg_import.h"
#include "io/glb_file.h"
#include "monster/leg_model.h"

using namespace hatchery;

namespace {

void tryFile(std::span<const uint8_t> file) {
  if (const auto json = glbJson(file)) static_cast<void>(glbExtra(*json, "link"));
  const auto stored = importLegModel(file);
  if (stored && !decodeLegModel(*stored)) std::abort();
}

// A mutation that changes a length spoils the container, so the lengths are also put right.
std::vector<uint8_t> withTrueLengths(std::span<const uint8_t> file) {
  constexpr size_t kJsonStart = 20;
  std::vector<uint8_t> mended(file.begin(), file.end());
  const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
  const size_t bin = text.find(std::string_view("BIN\0", 4), kJsonStart + 4);
  if (bin == std::string_view::npos) return mended;
  const auto put = [&](size_t offset, size_t length) { std::memcpy(&mended[offset], &length, 4); };
  put(8, file.size());
  put(12, bin - 4 - kJsonStart);
  put(bin - 4, file.size() - bin - 4);
  return mended;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  tryFile({data, size});
  tryFile(withTrueLengths({data, size}));
  return 0;
}

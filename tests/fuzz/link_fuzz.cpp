// Any text reads as a genome that can be expressed, and whose printed link reads back the same.
#include <cstdlib>

#include "genome/link.h"
#include "stage/kinds.h"

using namespace hatchery;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const LinkContext context{geneTables(), [](std::string_view text) { return std::string(text); }};
  const std::string_view text(data, size);
  for (const LinkReading& reading : {readLink(text, context), readAddress(text, "egg", context)}) {
    if (reading.genome.seed.empty()) continue;  // refused, and no link can say it
    const std::string printed = printLink(reading.genome);
    const LinkReading again = readLink(printed, context);
    if (!again.problems.empty() || printLink(again.genome) != printed ||
        express(again.genome).steps != express(reading.genome).steps) {
      std::abort();
    }
  }
  return 0;
}

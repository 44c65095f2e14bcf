#include "native/links.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "stage/kinds.h"

namespace hatchery {
namespace {

std::string normalise(std::string_view text) {
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, std::free);
  if (size < 0) std::abort();  // out of memory, since the text is valid UTF-8
  return {composed, composed + size};
}

}  // namespace

LinkContext nativeContext() { return {geneTables(), normalise}; }

}  // namespace hatchery

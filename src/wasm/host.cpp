#include "host.h"

#include <emscripten/val.h>

#include "stage/kinds.h"

namespace hatchery {

LinkContext hostContext() {
  return {geneTables(), [](std::string_view text) {
            return emscripten::val(std::string(text)).call<std::string>("normalize");
          }};
}

}  // namespace hatchery

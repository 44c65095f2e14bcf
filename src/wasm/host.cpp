#include "host.h"

#include <emscripten/val.h>

#include "stage/kinds.h"

namespace hatchery {

Assets& hostAssets() {
  static Assets assets;
  return assets;
}

LinkContext hostContext() {
  const auto normalise = [](std::string_view text) {
    return emscripten::val(std::string(text)).call<std::string>("normalize");
  };
  return {geneTables(), normalise, &hostAssets()};
}

}  // namespace hatchery

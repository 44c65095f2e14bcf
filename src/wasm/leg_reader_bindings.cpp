#include <emscripten/bind.h>

#include "host.h"
#include "import/leg_import.h"
#include "io/glb_file.h"
#include "typed_arrays.h"

// A module of its own, so that only those who load a GLB download its parser and the simplifier.
namespace hatchery {
namespace {

// The stored form, or a message.
emscripten::val importGlb(const std::string& glb) {
  const auto stored = importLegModel(asBytes(glb));
  return stored ? copyOut<uint8_t>(*stored) : emscripten::val(stored.failure().message);
}

}  // namespace

EMSCRIPTEN_BINDINGS(leg_reader) {
  emscripten::function("checkSize", +[](double size) { return messageOf(checkGlbBytes(size)); });
  emscripten::function("importGlb", importGlb);
}

}  // namespace hatchery

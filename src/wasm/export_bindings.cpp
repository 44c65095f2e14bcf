#include <emscripten/bind.h>

#include "export/picture.h"
#include "host.h"
#include "typed_arrays.h"
#include "viewer/viewer.h"

// The little that the exporter, which is a module of its own, needs from the playground.
namespace hatchery {
namespace {

using emscripten::val;

// RGBA, or a message. The scene's surface must be selected.
val drawView(Viewer& viewer, int width, int height, bool isClear) {
  if (viewer.renderer() == nullptr || !viewer.incubator.hasHatched())
    return val("Nothing has hatched yet");
  PictureOptions options{.width = width, .height = height};
  if (isClear) options.background = Rgba8{};
  const Result<Image> picture = drawFrame(*viewer.renderer(), viewer.stage.frame(), options);
  return picture ? copyOut<uint8_t>(picture->pixels) : val(picture.failure().message);
}

val storedModel(const std::string& link) {
  const AssetUse model = readLink(link, hostContext()).genome.model;
  return copyOut<uint8_t>(model.content ? model.content->stored : std::vector<uint8_t>());
}

}  // namespace

EMSCRIPTEN_BINDINGS(exports) {
  emscripten::function("drawView", drawView);
  emscripten::function("storedModel", storedModel);
}

}  // namespace hatchery

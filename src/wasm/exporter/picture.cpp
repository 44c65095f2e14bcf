#include "export/picture.h"

#include "io/png.h"
#include "request.h"

namespace hatchery {
namespace {

Result<FileBytes> picture(const ExportRequest& request) {
  const Result<Renderer*> renderer = ExportRequest::renderer();
  if (!renderer) return renderer.failure();
  PictureOptions options{
      .width = request.whole("width"),
      .height = request.whole("height"),
      .framing = request.text("framing") == "full" ? Framing::Full : Framing::Portrait};
  if (request.text("background") == "transparent") options.background = Rgba8{};
  const Result<Image> image = drawPicture(**renderer, request.genome, options);
  if (!image) return image.failure();
  return encodePng(*image);
}

}  // namespace

EMSCRIPTEN_BINDINGS(picture) { bindFormat<picture>("picture"); }

}  // namespace hatchery

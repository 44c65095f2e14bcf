#include "export/picture.h"
#include "io/png.h"
#include "model/glb.h"
#include "print/showcase.h"
#include "request.h"

namespace hatchery {
namespace {

Result<FileBytes> glb(const ExportRequest& request) {
  return glbOf(request.genome, {.detail = static_cast<Detail>(request.whole("detail")),
                                .triangles = request.flag("hasBudget") ? request.whole("triangles")
                                                                       : kMostTriangles,
                                .hasRootMotion = request.flag("rootMotion")});
}

Result<Statuette> statuetteFor(const ExportRequest& request) {
  if (!request.flag("hasSize")) return statuetteOf(request.genome, {});
  return statuetteOf(request.genome, {request.number("size")});
}

Result<FileBytes> stl(const ExportRequest& request) {
  const Result<Statuette> statuette = statuetteFor(request);
  if (!statuette) return statuette.failure();
  return encodeStl(statuette->solid);
}

Result<FileBytes> stlPreview(const ExportRequest& request) {
  constexpr int kSide = 480;  // pixels
  const Result<Renderer*> renderer = request.renderer();
  if (!renderer) return renderer.failure();
  const Result<Statuette> statuette = statuetteFor(request);
  if (!statuette) return statuette.failure();
  const Result<Image> image = drawFrame(**renderer, Showcase(*statuette).frame(),
                                        {.width = kSide, .height = kSide, .background = Rgba8{}});
  if (!image) return image.failure();
  return encodePng(*image);
}

}  // namespace

EMSCRIPTEN_BINDINGS(models) {
  bindFormat<glb>("glb");
  bindFormat<stl>("stl");
  bindFormat<stlPreview>("stlPreview");
}

}  // namespace hatchery

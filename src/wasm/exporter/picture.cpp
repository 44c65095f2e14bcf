#include <cstring>

#include "export/composite.h"
#include "export/reopen.h"
#include "picture_request.h"

namespace hatchery {
namespace {

Result<FileBytes> picture(const ExportRequest& request) {
  const Result<PictureRequest> asked = PictureRequest::read(request);
  if (!asked) return asked.failure();
  const Genome& genome = request.genome;
  const Result<Image> image = drawPicture(*asked->renderer, genome, asked->optionsFor(genome));
  if (!image) return image.failure();
  return encodeLinkedPng(*image, genome);
}

// The playground has drawn the pixels.
Result<FileBytes> view(const ExportRequest& request) {
  Image image(request.whole("width"), request.whole("height"));
  const FileBytes pixels = std::move(request.files("pixels")[0].bytes);
  std::memcpy(image.pixels.data(), pixels.data(), pixels.size());
  bleedEdges(image);
  return encodeLinkedPng(image, request.genome);
}

}  // namespace

EMSCRIPTEN_BINDINGS(picture) {
  bindFormat<picture>("picture");
  bindFormat<view>("view");
}

}  // namespace hatchery

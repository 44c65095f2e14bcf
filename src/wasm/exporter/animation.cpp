#include "export/card_names.h"
#include "export/footage.h"
#include "export/reopen.h"
#include "io/zip.h"
#include "picture_request.h"

namespace hatchery {
namespace {

AnimationOptions optionsOf(const ExportRequest& request, const PictureRequest& picture) {
  return {.picture = picture.optionsFor(request.genome),
          .clips = request.text("clip"),
          .seconds = request.number("seconds"),
          .framesPerSecond = request.whole("fps"),
          .directions = request.whole("directions"),
          .hasEffects = request.flag("effects"),
          .isSeenAsSprites = request.flag("asSprites"),
          .isPixelArt = request.flag("pixelArt"),
          .colours = request.whole("colours")};
}

OnFrame progressOf(const ExportRequest& request) {
  return [&](int drawn, int total) { request.progress(drawn, total); };
}

Result<FileBytes> gif(const ExportRequest& request) {
  const Result<PictureRequest> picture = PictureRequest::read(request);
  if (!picture) return picture.failure();
  const AnimationOptions options = optionsOf(request, *picture);
  const int scale = options.isPixelArt ? request.whole("scale") : 1;
  return drawGif(*picture->renderer, request.genome, options, scale, progressOf(request));
}

// A ZIP of the PNG and its JSON.
Result<FileBytes> sprites(const ExportRequest& request) {
  const Result<PictureRequest> picture = PictureRequest::read(request);
  if (!picture) return picture.failure();
  const std::string stem = fileStemOf(request.genome.seed);
  const Result<SpriteSheet> sheet =
      drawSprites(*picture->renderer, request.genome, optionsOf(request, *picture), stem + ".png",
                  progressOf(request));
  if (!sheet) return sheet.failure();
  ZipWriter zip;
  zip.add(stem + ".png", sheet->png);
  zip.add(stem + ".json", FileBytes(sheet->json.begin(), sheet->json.end()));
  return zip.finish();
}

// A PNG of one cell, such as the Sprite tab recolours.
Result<FileBytes> firstSprite(const ExportRequest& request) {
  const Result<PictureRequest> picture = PictureRequest::read(request);
  if (!picture) return picture.failure();
  AnimationOptions options = optionsOf(request, *picture);
  options.frames = 1;
  const auto footage = Footage::shoot(request.genome, options, Footage::Use::Sprites);
  if (!footage) return footage.failure();
  const Result<Image> cell = (*footage)->draw(*picture->renderer, 0, 0, 0);
  if (!cell) return cell.failure();
  return encodeLinkedPng(*cell, request.genome);
}

}  // namespace

EMSCRIPTEN_BINDINGS(animation) {
  bindFormat<gif>("gif");
  bindFormat<sprites>("sprites");
  bindFormat<firstSprite>("firstSprite");
}

}  // namespace hatchery

#include "cli/picture_arguments.h"

#include "cli/error.h"
#include "cli/files.h"
#include "genome/text.h"
#include "io/png.h"
#include "sprite/options.h"

namespace hatchery::cli {
namespace {

Rgba8 readColour(std::string_view text) {
  const std::optional<Rgb16> colour = readHexColour(text);
  if (!colour) throw BadInput("--background takes a colour as #rrggbb, not " + quote(text));
  const auto byte = [](int word) { return static_cast<uint8_t>(word >> 8); };
  return {byte(colour->r), byte(colour->g), byte(colour->b), 255};
}

decltype(PictureOptions::background) readBackground(const std::string& text) {
  if (text == "scene") return GeneratedScene{};
  if (text == "transparent") return Rgba8{};
  if (text.starts_with('#')) return readColour(text);
  // One byte more than the limit is enough for the decoder to refuse.
  return std::make_shared<const Image>(
      orThrow(decodePng(readStart(text, kMaxPngBytes + 1)), text + " "));
}

}  // namespace

void addPicture(Command command, PictureArguments& picture) {
  command.option("--size", "PIXELS", picture.size, "Pixels a side for each creature (160)")
      .within(kSmallestPicture, kLargestPicture);
  command.option("--framing", "FRAMING", picture.framing, "portrait (the default) or full")
      .oneOf({"portrait", "full"});
  command.option("--background", "WHAT", picture.background,
                 "scene (the default), transparent, '#rrggbb' or a PNG");
  command.option("--yaw", "DEGREES", picture.yaw, "Move the camera round from the best side")
      .within(-360, 360);
  command.option("--pitch", "DEGREES", picture.pitch, "Raise the camera").within(-90, 90);
}

PictureOptions readPictureOptions(const PictureArguments& arguments) {
  return {.width = arguments.size,
          .height = arguments.size,
          .framing = arguments.framing == "full" ? Framing::Full : Framing::Portrait,
          .background = readBackground(arguments.background),
          .yaw = arguments.yaw,
          .pitch = arguments.pitch};
}

std::unique_ptr<HeadlessRenderer> startRenderer() {
  return orThrow<std::runtime_error>(HeadlessRenderer::create());
}

}  // namespace hatchery::cli

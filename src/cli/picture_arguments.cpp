#include "cli/picture_arguments.h"

#include <algorithm>
#include <charconv>
#include <format>

#include "cli/error.h"
#include "cli/files.h"
#include "export/backgrounds.h"
#include "genome/text.h"
#include "io/png.h"

namespace hatchery::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostKeptBytes = size_t{256} << 20;

// 0 unless the text is a whole number that fits.
int readSide(std::string_view text) {
  text = trim(text);
  int side = 0;
  const auto* end = std::from_chars(text.data(), text.data() + text.size(), side).ptr;
  return end == text.data() + text.size() ? side : 0;
}

std::pair<int, int> readSize(const std::string& typed) {
  constexpr std::string_view kTimesSign = "\u00d7";
  std::string text = foldAsciiCase(typed);
  if (const size_t at = text.find(kTimesSign); at != std::string::npos) {
    text.replace(at, kTimesSign.size(), "x");
  }
  const std::vector<std::string_view> sides = split(text, 'x');
  const std::pair size{readSide(sides.front()), readSide(sides.back())};
  if (sides.size() > 2 || checkPictureSize(size.first, size.second)) {
    throw BadInput(std::format("--size must be {} to {} px a side, as in 160 or 750x1050, not {}",
                               kSmallestPicture, kLargestPicture, quote(typed)));
  }
  return size;
}

std::string usually(const char* help, const std::string& value) {
  return help + (" (" + value + ")");
}

}  // namespace

void addFraming(Command command, PictureArguments& picture) {
  command
      .option("--framing", "FRAMING", picture.framing,
              usually("portrait or full", picture.framing).c_str())
      .oneOf({"portrait", "full"});
}

void addPicture(Command command, PictureArguments& picture, const char* usualSize) {
  command.option("--size", "PIXELS", picture.size,
                 usually("Each side, or WIDTHxHEIGHT", usualSize).c_str());
  command.option(
      "--background", "WHAT", picture.background,
      usually("scene, transparent, '#rrggbb', a PNG or a folder of them", picture.background)
          .c_str());
  command.option("--yaw", "DEGREES", picture.yaw, "Move the camera round").within(-360, 360);
  command.option("--pitch", "DEGREES", picture.pitch, "Raise the camera").within(-90, 90);
}

void addToken(Command command, PictureArguments& picture) {
  command.flag("--token", picture.isToken, "Cut it round, in a rim, for a virtual tabletop");
}

PictureSettings::PictureSettings(const PictureArguments& arguments) {
  const auto [width, height] = readSize(arguments.size);
  common_ = {.width = width,
             .height = height,
             .framing = arguments.framing == "full" ? Framing::Full : Framing::Portrait,
             .yaw = arguments.yaw,
             .pitch = arguments.pitch,
             .isToken = arguments.isToken};
  if (const auto failure = checkPicture(common_)) throw BadInput(failure->message);

  const std::string& typed = arguments.background;
  std::error_code unreadable;
  if (const std::optional<PictureBackground> plain = readPlainBackground(typed)) {
    common_.background = *plain;
  } else if (typed.starts_with('#')) {
    throw BadInput("--background takes a colour as #rrggbb, not " + quote(typed));
  } else if (fs::is_directory(typed, unreadable)) {
    folder_ = typed;
    listFolder();
  } else {
    files_ = {typed};
  }
  kept_.resize(files_.size());
}

void PictureSettings::listFolder() {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
    const std::string name = entry.path().filename();
    // macOS leaves hidden files such as ._cave.png on other systems' disks.
    if (!name.starts_with('.') && foldAsciiCase(name).ends_with(".png")) files_.push_back(name);
  }
  if (error) throw BadInput("cannot read " + folder_.string() + ": " + error.message());
  if (files_.empty())
    throw BadInput("the folder " + folder_.string() + " holds no PNG backgrounds");
  std::ranges::sort(files_);
}

std::shared_ptr<const Image> PictureSettings::background(size_t file) {
  if (const std::scoped_lock lock(mutex_); kept_[file]) return kept_[file];
  const std::string path = folder_ / files_[file];
  // One byte more than the limit is enough for the decoder to refuse.
  std::shared_ptr<const Image> image =
      orThrow(readBackgroundPng(readStart(path, kMaxPngBytes + 1), common_.width, common_.height),
              path + " ");
  const std::scoped_lock lock(mutex_);
  if (keptBytes_ < kMostKeptBytes) {
    kept_[file] = image;
    keptBytes_ += image->pixels.size() * sizeof(Rgba8);
  }
  return image;
}

PictureOptions PictureSettings::optionsFor(const Genome& genome) {
  PictureOptions options = common_;
  if (!files_.empty()) options.background = background(chooseBackground(files_, genome.seed));
  return options;
}

std::string PictureSettings::describe() {
  std::string text =
      std::format("{}x{} {} {} {} {}", common_.width, common_.height,
                  static_cast<int>(common_.framing), common_.yaw, common_.pitch, common_.isToken);
  if (const Rgba8* colour = std::get_if<Rgba8>(&common_.background)) {
    text += std::format(" {} {} {} {}", colour->r, colour->g, colour->b, colour->a);
  }
  for (size_t file = 0; file < files_.size(); ++file) {
    const std::shared_ptr<const Image> image = background(file);
    const std::string_view pixels(reinterpret_cast<const char*>(image->pixels.data()),
                                  image->pixels.size() * sizeof(Rgba8));
    text += std::format(" {}/{}", files_.size() > 1 ? files_[file] : "", hashText(pixels));
  }
  return text;
}

std::unique_ptr<HeadlessRenderer> startRenderer() {
  return orThrow<std::runtime_error>(HeadlessRenderer::create());
}

}  // namespace hatchery::cli

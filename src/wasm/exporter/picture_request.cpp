#include "picture_request.h"

#include "export/backgrounds.h"

namespace hatchery {

Result<PictureRequest> PictureRequest::read(const ExportRequest& request) {
  PictureRequest picture;
  PictureOptions& common = picture.common_;
  common = {.width = request.whole("width"),
            .height = request.whole("height"),
            .framing = request.text("framing") == "portrait" ? Framing::Portrait : Framing::Full,
            .isToken = request.flag("token")};
  if (const auto failure = checkPicture(common)) return *failure;
  const Result<Renderer*> renderer = request.renderer();
  if (!renderer) return renderer.failure();
  picture.renderer = *renderer;

  const std::string choice = request.text("background");
  if (const auto plain =
          readPlainBackground(choice == "colour" ? request.text("colour") : choice)) {
    common.background = *plain;
    return picture;
  }
  for (const ExportRequest::File& file : request.files("backgrounds")) {
    const auto image = readBackgroundPng(file.bytes, common.width, common.height);
    if (!image) return Failure{file.name + " " + image.failure().message};
    picture.names_.push_back(file.name);
    picture.backgrounds_.push_back(*image);
  }
  return picture;
}

PictureOptions PictureRequest::optionsFor(const Genome& genome) const {
  PictureOptions options = common_;
  if (!names_.empty()) options.background = backgrounds_[chooseBackground(names_, genome.seed)];
  return options;
}

}  // namespace hatchery

#pragma once
#include "cli/command.h"
#include "export/picture.h"
#include "headless/headless.h"

namespace hatchery::cli {

struct PictureArguments {
  int size = 160;
  std::string framing = "portrait";
  std::string background = "scene";
  float yaw = 0;
  float pitch = 0;
};

void addPicture(Command command, PictureArguments& picture);
[[nodiscard]] PictureOptions readPictureOptions(const PictureArguments& arguments);

// For the thread that calls it.
[[nodiscard]] std::unique_ptr<HeadlessRenderer> startRenderer();

}  // namespace hatchery::cli

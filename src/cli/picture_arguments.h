#pragma once
#include <filesystem>
#include <mutex>

#include "cli/command.h"
#include "export/picture.h"
#include "headless/headless.h"

namespace hatchery::cli {

// A command may change the defaults before it calls addPicture.
struct PictureArguments {
  std::string size = "160";
  std::string framing = "portrait";
  std::string background = "scene";
  float yaw = 0;
  float pitch = 0;
  bool isToken = false;
};

void addPicture(Command command, PictureArguments& picture, const char* usualSize = "160");
void addFraming(Command command, PictureArguments& picture);
void addToken(Command command, PictureArguments& picture);

// The options as they were typed, for any creature. A background file is read when it is needed.
class PictureSettings {
 public:
  explicit PictureSettings(const PictureArguments& arguments);

  // With no background, if that is a file.
  [[nodiscard]] const PictureOptions& common() const { return common_; }
  // Any thread may ask.
  [[nodiscard]] PictureOptions optionsFor(const Genome& genome);

  // Text that differs whenever the pictures would. It reads and checks every background.
  [[nodiscard]] std::string describe();

 private:
  void listFolder();
  std::shared_ptr<const Image> background(size_t file);

  PictureOptions common_;
  std::filesystem::path folder_;
  std::vector<std::string> files_;  // in that folder
  std::mutex mutex_;
  std::vector<std::shared_ptr<const Image>> kept_;
  size_t keptBytes_ = 0;
};

// For the thread that calls it.
[[nodiscard]] std::unique_ptr<HeadlessRenderer> startRenderer();

}  // namespace hatchery::cli

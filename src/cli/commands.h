#pragma once

#include <string>
#include <vector>

// Each command takes its arguments as they were typed, and throws what stops it (see error.h).
namespace hatchery::cli {

inline constexpr int kMostCards = 100'000;

struct CreatureArguments {
  std::string creature;
  std::vector<std::string> edits;  // GENE=VALUE
};

struct PictureArguments {
  std::string output;
  int size = 160;
  std::string framing = "portrait";
  std::string background = "scene";
  float yaw = 0;
  float pitch = 0;
};

struct SheetArguments {
  std::string kind = "dragon";
  std::string seedPrefix = "egg";
  int count = 64;
  int columns = 0;  // 0 for a sheet that is nearly square
  std::vector<std::string> edits;
};

struct WalkArguments {
  std::string goal;   // X,Z
  std::string drive;  // empty for the creature's own
  float seconds = 20;
};

void writePicture(const CreatureArguments& creature, const PictureArguments& picture);
void writeSheet(const SheetArguments& sheet, const PictureArguments& picture);
void printGenesReport(const CreatureArguments& creature);
void printInspectReport(const CreatureArguments& creature);
void printWalkReport(const CreatureArguments& creature, const WalkArguments& walk);

}  // namespace hatchery::cli

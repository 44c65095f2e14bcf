#include "export/animation.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "cli/picture_arguments.h"
#include "cli/progress.h"
#include "export/pixel_art.h"
#include "genome/text.h"

namespace hatchery::cli {
namespace {

constexpr int kMostFrames = 1000;
constexpr int kSpriteFramesPerSecond = 12;

struct AnimationArguments {
  CreatureArguments creature;
  PictureArguments picture{.size = "", .framing = "full"};
  AnimationOptions animation;
  int colours = 0;
  int scale = 1;
  bool flipsEffects = false;
  std::string output;
};

AnimationOptions readAnimation(const AnimationArguments& typed, const Genome& genome,
                               const char* usualSize) {
  AnimationOptions options = typed.animation;
  if (typed.colours > 0) options.colours = typed.colours;
  options.isPixelArt = options.isPixelArt || typed.colours > 0;
  options.hasEffects = options.hasEffects != typed.flipsEffects;
  PictureArguments picture = typed.picture;
  if (picture.size.empty()) picture.size = options.isPixelArt ? "96" : usualSize;
  options.picture = PictureSettings(picture).optionsFor(genome);
  return options;
}

void writeGif(const AnimationArguments& typed) {
  const Genome genome = readCreature(typed.creature);
  const AnimationOptions options = readAnimation(typed, genome, "320");
  checkWritable(typed.output);
  Progress progress("frames");
  const auto onFrame = [&](int drawn, int total) { progress.show(drawn, total); };
  writeWhole(typed.output,
             orThrow(drawGif(startRenderer()->renderer(), genome, options, typed.scale, onFrame)));
}

void writeSprites(const AnimationArguments& typed) {
  const Genome genome = readCreature(typed.creature);
  const AnimationOptions options = readAnimation(typed, genome, "128");
  const std::filesystem::path image = typed.output;
  if (foldAsciiCase(image.extension().string()) != ".png") {
    throw BadInput("-o must end in .png, since the .json is written beside it");
  }
  const std::string data = std::filesystem::path(image).replace_extension(".json");
  checkWritable(image);
  checkWritable(data);
  Progress progress("cells");
  const auto onFrame = [&](int drawn, int total) { progress.show(drawn, total); };
  const SpriteSheet sheet = orThrow(drawSprites(startRenderer()->renderer(), genome, options,
                                                repairUtf8(image.filename().string()), onFrame));
  const OutputFile files[] = {{image, sheet.png}, {data, asBytes(sheet.json)}};
  writeTogether(files);
}

void addAnimation(Command command, AnimationArguments& typed) {
  AnimationOptions& animation = typed.animation;
  command
      .option("--seconds", "SECONDS", animation.seconds,
              "How long a loop lasts (the clip's own time)")
      .within(0, kLongestAnimationSeconds);
  const std::string rateHelp =
      "Frames a second (" + std::to_string(animation.framesPerSecond) + ")";
  command.option("--fps", "N", animation.framesPerSecond, rateHelp.c_str())
      .within(1, kMostFramesPerSecond);
  command.option("--frames", "N", animation.frames, "Or this many frames in a loop")
      .within(1, kMostFrames);
  command.option("--directions", "N", animation.directions, "1 (the default), 4 or 8")
      .oneOf({"1", "4", "8"});
  command.flag("--pixel-art", animation.isPixelArt, "Few colours, hard edges and an outline");
  command.option("--colors,--colours", "N", typed.colours, "How many pixel art has (16)")
      .within(kFewestArtColours, kMostArtColours);
}

}  // namespace

void addGif(Command program) {
  auto [command, typed] = program.add("gif", "Draw a seamless looping GIF", writeGif);
  addCreature(command, typed.creature);
  addOutput(command, typed.output, "The GIF to write (required)");
  command.option("--clip", "CLIP", typed.animation.clips,
                 "idle (the default), move, attack or flinch");
  addPicture(command, typed.picture, "320, or 96 for pixel art");
  addFraming(command, typed.picture);
  addAnimation(command, typed);
  command.option("--scale", "N", typed.scale, "Enlarge each pixel to N by N (1)")
      .within(1, kMostPixelScale);
  command.flag("--no-effects", typed.flipsEffects, "Leave out flames, spit and dust");
}

void addSprites(Command program) {
  auto [command, typed] =
      program.add("sprites", "Draw a sprite sheet, with Aseprite's JSON", writeSprites);
  typed.picture.background = "transparent";
  typed.animation.framesPerSecond = kSpriteFramesPerSecond;
  typed.animation.hasEffects = false;
  addCreature(command, typed.creature);
  addOutput(command, typed.output, "The PNG to write, with a .json beside it (required)");
  command.option("--clip", "CLIPS", typed.animation.clips,
                 "idle (the default), move, attack, flinch, several with commas, or all");
  addPicture(command, typed.picture, "of a cell: 128, or 96 for pixel art");
  addAnimation(command, typed);
  command.flag("--effects", typed.flipsEffects, "Make room for flames, spit and dust");
}

}  // namespace hatchery::cli

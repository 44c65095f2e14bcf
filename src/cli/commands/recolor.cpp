#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "io/png.h"
#include "sprite/sprite.h"

namespace hatchery::cli {
namespace {

namespace fs = std::filesystem;

constexpr int kMostVariants = 10'000;

struct RecolourArguments {
  std::vector<std::string> inputs;
  std::string output;
  SpriteOptions options;
  int count = 0;  // 0 for one variant that keeps its input's name
  bool printsPalette = false;
};

StoredPng load(const std::string& path) {
  std::error_code isNoPlainFile;
  const auto tooLarge = checkPngBytes(static_cast<double>(fs::file_size(path, isNoPlainFile)));
  if (tooLarge && !isNoPlainFile) throw BadInput(path + " " + tooLarge->message);
  // One byte more than the limit is enough for the decoder to refuse.
  return orThrow(readSprite(readStart(path, kMaxPngBytes + 1)), path + " ");
}

// All the inputs' colours, and as many of the inputs as fit in memory. The rest are read again.
struct Batch {
  PaletteSurvey survey;
  std::vector<StoredPng> kept;
};

Batch readBatch(const std::vector<std::string>& inputs, int scale) {
  constexpr size_t kMostKeptBytes = size_t{256} << 20;
  Batch batch;
  size_t bytes = 0;
  for (const std::string& path : inputs) {
    StoredPng sprite = load(path);
    if (const auto failure = checkScale(sprite.layout(), scale)) {
      throw BadInput(path + " " + failure->message);
    }
    batch.survey.add(sprite);
    const size_t size = sprite.layout().bytes();
    if (bytes < kMostKeptBytes) batch.kept.push_back(std::move(sprite));
    bytes += size;
  }
  return batch;
}

// With a count, a seed is numbered and a hue steps evenly round the circle.
std::vector<SpriteJob> readJobs(const RecolourArguments& arguments) {
  const SpriteJob given = orThrow(readSpriteOptions(arguments.options, linkContext()));
  if (arguments.count == 0) return {given};
  std::vector<SpriteJob> jobs;
  for (int number = 1; number <= arguments.count; ++number) {
    SpriteOptions options = arguments.options;
    if (options.seed) options.seed = variantSeed(*options.seed, number);
    if (options.hue) *options.hue += 360.0 * (number - 1) / arguments.count;
    jobs.push_back(orThrow(readSpriteOptions(options, linkContext())));
  }
  return jobs;
}

bool writesFolder(const RecolourArguments& arguments) {
  std::error_code unreadable;
  return arguments.count > 0 || arguments.inputs.size() > 1 || arguments.output.ends_with('/') ||
         fs::is_directory(arguments.output, unreadable);
}

std::string outputOf(const RecolourArguments& arguments, const fs::path& input, size_t job) {
  if (!writesFolder(arguments)) return arguments.output;
  std::string name = input.stem().string();
  if (arguments.count > 0) {
    const std::string number = std::to_string(job + 1);
    name += "-" + std::string(std::to_string(arguments.count).size() - number.size(), '0') + number;
  }
  return fs::path(arguments.output) / (name + ".png");
}

// Names in a folder are not the user's own choice, so none may replace an input or another output.
void checkNames(const RecolourArguments& arguments, size_t jobs) {
  std::set<fs::path> inputs;
  std::set<fs::path> outputs;
  std::error_code unreadable;
  for (const std::string& input : arguments.inputs) inputs.insert(fs::canonical(input, unreadable));
  for (const std::string& input : arguments.inputs) {
    for (size_t job = 0; job < jobs; ++job) {
      const std::string output = outputOf(arguments, input, job);
      if (!outputs.insert(output).second) throw BadInput("two inputs would both become " + output);
      const fs::path existing = fs::canonical(output, unreadable);
      if (!unreadable && inputs.contains(existing)) {
        throw BadInput(output + " is an input; give another folder");
      }
    }
  }
}

void prepareOutputs(const RecolourArguments& arguments, size_t jobs) {
  if (writesFolder(arguments)) {
    checkNames(arguments, jobs);
    makeFolder(arguments.output);
  }
  for (const std::string& input : arguments.inputs) {
    for (size_t job = 0; job < jobs; ++job) checkWritable(outputOf(arguments, input, job));
  }
}

bool hasColour(const SpritePalette& palette, Rgb16 colour) {
  return std::ranges::any_of(palette.ramps(), [&](const HueRamp& ramp) {
    return std::ranges::any_of(
        ramp.swatches, [&](const Swatch& swatch) { return swatch.colour.rounded() == colour; });
  });
}

void explainSurprises(const SpritePalette& palette, const Recipe& recipe) {
  if (palette.isAllGrey() && palette.colourCount() > 0 && !recipe.tints) {
    std::fputs("hatch: it is all grey, and greys have no hue to change; --tint gives them one\n",
               stderr);
  }
  for (const Rgb16 lock : recipe.locks) {
    if (!palette.isExact() || hasColour(palette, lock)) continue;
    std::fprintf(stderr, "hatch: no pixel is %s, so that lock does nothing; --palette lists them\n",
                 printHexColour(lock).c_str());
  }
}

// Reads and checks every input before it writes anything.
void recolourFiles(const RecolourArguments& arguments) {
  if (arguments.output.empty()) {
    if (!arguments.printsPalette) throw BadInput("give -o for the output, or --palette");
    return printLine(paletteReport(readBatch(arguments.inputs, 1).survey.palette()));
  }
  const std::vector<SpriteJob> jobs = readJobs(arguments);
  const Batch batch = readBatch(arguments.inputs, jobs[0].scale);
  const SpritePalette palette = batch.survey.palette();
  prepareOutputs(arguments, jobs.size());
  for (size_t job = 0; job < jobs.size(); ++job) {
    SpriteVariant variant(palette, jobs[job]);
    for (size_t input = 0; input < arguments.inputs.size(); ++input) {
      const std::string& path = arguments.inputs[input];
      const StoredPng sprite = input < batch.kept.size() ? batch.kept[input] : load(path);
      writeWhole(outputOf(arguments, path, job), orThrow(variant.of(sprite), path + " "));
    }
  }
  explainSurprises(palette, jobs[0].recipe);
  if (arguments.printsPalette) printLine(paletteReport(palette));
}

}  // namespace

void addRecolor(Command program) {
  auto [command, typed] = program.add("recolor", "Make colour variants of a sprite", recolourFiles);
  SpriteOptions& options = typed.options;
  command.option("INPUT", " ", typed.inputs, "PNGs; several share one mapping").required();
  command.option("-o,--output", "PATH", typed.output, "The PNG to write, or a folder for several");
  command.option("--hue", "DEGREES", options.hue, "The turn, or for replace the hue itself");
  command.option("--seed", "SEED", options.seed, "Draw the hues from any text, in place of --hue");
  command.option("--mode", "MODE", options.mode,
                 "perceptual (the default), replace, rotate or random");
  command.option("--shift", "DEGREES", options.shift, "Turn the seed's hues further");
  command.option("--lock", "'#rrggbb'", options.locks, "Keep this colour; may be repeated");
  command.option("--lock-ramp", "'#rrggbb'", options.rampLocks,
                 "Keep this colour's whole ramp; likewise");
  command.flag("--tint", options.tint, "Give greys a hue too");
  command.option("--scale", "N", options.scale, "Enlarge each pixel to N by N (1)");
  command.flag("--keep-type", options.keepType, "Never write RGB as a smaller indexed file");
  command.option("--count", "N", typed.count, "Write this many variants into a folder")
      .within(1, kMostVariants);
  command.flag("--palette", typed.printsPalette, "Print the colours and ramps as JSON");
}

}  // namespace hatchery::cli

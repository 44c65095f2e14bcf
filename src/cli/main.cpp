#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>

#include "cli/commands.h"
#include "cli/error.h"
#include "cli/recolour.h"
#include "export/picture.h"
#include "genome/text.h"
#include "report/walk.h"

namespace hatchery::cli {
namespace {

constexpr int kExitMachineFailed = 1;
constexpr int kExitBadInput = 2;

constexpr const char* kExamples = R"(Examples:
  hatch png smaug -o smaug.png --size 800
  hatch sheet --kind monster --framing full -o monsters.png
  hatch recolor slime.png --seed moss --count 8 -o slimes
  hatch genes '?kind=monster&seed=gristle&legs.count=6&v=1')";

struct Arguments {
  CreatureArguments creature;
  PictureArguments picture;
  SheetArguments sheet;
  WalkArguments walk;
  RecolourArguments recolour;
};

// Unlike CLI::Range, this refuses NaN and tells the user what is wanted.
template <class Number>
CLI::Validator within(int least, int most) {
  const std::string wanted = std::string(std::is_integral_v<Number> ? "a whole" : "a") +
                             " number from " + std::to_string(least) + " to " +
                             std::to_string(most);
  const auto check = [=](const std::string& text) {
    Number number{};
    const bool fits = CLI::detail::lexical_cast(text, number) && number >= least && number <= most;
    return fits ? std::string() : "must be " + wanted + ", not " + quote(text);
  };
  return {check, ""};
}

void addEdits(CLI::App& command, std::vector<std::string>& edits) {
  command.add_option("--set", edits, "Fix one gene, as a link would; may be repeated")
      ->option_text("GENE=VALUE")
      ->allow_extra_args(false);
}

void addCreature(CLI::App& command, CreatureArguments& creature) {
  command.add_option("CREATURE", creature.creature, "A seed, or a link that has a seed= key")
      ->option_text(" ")
      ->required();
  addEdits(command, creature.edits);
}

void addPicture(CLI::App& command, PictureArguments& picture) {
  command.add_option("-o,--output", picture.output, "The PNG to write (required)")
      ->option_text("FILE")
      ->required();
  command.add_option("--size", picture.size, "Pixels a side for each creature (160)")
      ->option_text("PIXELS")
      ->check(within<int>(kSmallestPicture, kLargestPicture));
  command.add_option("--framing", picture.framing, "portrait (the default) or full")
      ->option_text("FRAMING")
      ->check(CLI::IsMember({"portrait", "full"}));
  command
      .add_option("--background", picture.background,
                  "scene (the default), transparent, '#rrggbb' or a PNG")
      ->option_text("WHAT");
  command.add_option("--yaw", picture.yaw, "Move the camera round from the best side")
      ->option_text("DEGREES")
      ->check(within<float>(-360, 360));
  command.add_option("--pitch", picture.pitch, "Raise the camera")
      ->option_text("DEGREES")
      ->check(within<float>(-90, 90));
}

void addSheet(CLI::App& command, SheetArguments& sheet) {
  command.add_option("--kind", sheet.kind, "dragon (the default) or monster")->option_text("KIND");
  command.add_option("--seed", sheet.seedPrefix, "The seeds are PREFIX1, PREFIX2 and so on (egg)")
      ->option_text("PREFIX");
  command.add_option("--count", sheet.count, "How many creatures (64)")
      ->option_text("N")
      ->check(within<int>(1, kMostCards));
  command.add_option("--columns", sheet.columns, "How many to a row (enough for a square)")
      ->option_text("N")
      ->check(within<int>(1, kMostCards));
  addEdits(command, sheet.edits);
}

void addWalk(CLI::App& command, WalkArguments& walk) {
  command.add_option("--to", walk.goal, "Where it goes from the origin, in metres (required)")
      ->option_text("X,Z")
      ->required();
  command.add_option("--drive", walk.drive, "legs, body or acceleration (its gene walk.drive)")
      ->option_text("DRIVE")
      ->check(CLI::IsMember({"legs", "body", "acceleration"}));
  command.add_option("--seconds", walk.seconds, "How long to follow it for (20)")
      ->option_text("SECONDS")
      ->check(within<float>(0, kLongestWalkSeconds));
}

void addRecolour(CLI::App& command, RecolourArguments& recolour) {
  SpriteOptions& options = recolour.options;
  const auto add = [&](const char* name, const char* text, auto& value, const char* help) {
    return command.add_option(name, value, help)->option_text(text);
  };
  add("INPUT", " ", recolour.inputs, "PNGs; several share one mapping")->required();
  add("-o,--output", "PATH", recolour.output, "The PNG to write, or a folder for several");
  add("--hue", "DEGREES", options.hue, "The turn, or for replace the hue itself");
  add("--seed", "SEED", options.seed, "Draw the hues from any text, in place of --hue");
  add("--mode", "MODE", options.mode, "perceptual (the default), replace, rotate or random");
  add("--shift", "DEGREES", options.shift, "Turn the seed's hues further");
  add("--lock", "'#rrggbb'", options.locks, "Keep this colour; may be repeated")
      ->allow_extra_args(false);
  add("--lock-ramp", "'#rrggbb'", options.rampLocks, "Keep this colour's whole ramp; likewise")
      ->allow_extra_args(false);
  command.add_flag("--tint", options.tint, "Give greys a hue too");
  add("--scale", "N", options.scale, "Enlarge each pixel to N by N (1)");
  command.add_flag("--keep-type", options.keepType, "Never write RGB as a smaller indexed file");
  add("--count", "N", recolour.count, "Write this many variants into a folder")
      ->check(within<int>(1, kMostVariants));
  command.add_flag("--palette", recolour.printsPalette, "Print the colours and ramps as JSON");
}

void addCommands(CLI::App& app, Arguments& typed) {
  CLI::App& png = *app.add_subcommand("png", "Draw one creature");
  addCreature(png, typed.creature);
  addPicture(png, typed.picture);
  png.callback([&] { writePicture(typed.creature, typed.picture); });

  CLI::App& sheet = *app.add_subcommand("sheet", "Draw a labelled contact sheet");
  addSheet(sheet, typed.sheet);
  addPicture(sheet, typed.picture);
  sheet.callback([&] { writeSheet(typed.sheet, typed.picture); });

  CLI::App& genes = *app.add_subcommand("genes", "Print its link, name, traits and genes as JSON");
  addCreature(genes, typed.creature);
  genes.callback([&] { printGenesReport(typed.creature); });

  CLI::App& inspect = *app.add_subcommand("inspect", "Print its counts and hash as JSON");
  addCreature(inspect, typed.creature);
  inspect.callback([&] { printInspectReport(typed.creature); });

  CLI::App& walk = *app.add_subcommand("walk", "Send it somewhere, and print its track as CSV");
  addCreature(walk, typed.creature);
  addWalk(walk, typed.walk);
  walk.callback([&] { printWalkReport(typed.creature, typed.walk); });

  CLI::App& recolor = *app.add_subcommand("recolor", "Make colour variants of a sprite");
  addRecolour(recolor, typed.recolour);
  recolor.callback([&] { recolourFiles(typed.recolour); });
}

void run(int argc, char** argv) {
  CLI::App app("Hatches a creature from any word.", "hatch");
  app.set_version_flag("--version", HATCHERY_VERSION, "Print the version");
  app.set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->enable_footer_formatting(false);
  app.require_subcommand(0, 1);
  Arguments typed;
  addCommands(app, typed);
  app.footer(kExamples);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& helpOrVersion) {
    app.exit(helpOrVersion);
    return;
  } catch (const CLI::ParseError& error) {
    throw BadInput(error.what());
  }
  if (app.get_subcommands().empty()) throw BadInput("give a command; --help lists them");
}

int complain(std::string message, int status) {
  std::ranges::replace_if(message, [](unsigned char c) { return c < ' '; }, ' ');
  std::fprintf(stderr, "hatch: %s\n", message.c_str());
  return status;
}

}  // namespace
}  // namespace hatchery::cli

int main(int argc, char** argv) {
  using namespace hatchery::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit then fails the write, like a full disk
  try {
    run(argc, argv);
  } catch (const BadInput& error) {
    return complain(error.what(), kExitBadInput);
  } catch (const std::exception& error) {
    return complain(error.what(), kExitMachineFailed);
  }
}

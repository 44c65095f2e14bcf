#include "report/walk.h"

#include <cstdio>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/error.h"
#include "cli/files.h"
#include "genome/text.h"

namespace hatchery::cli {
namespace {

struct WalkArguments {
  CreatureArguments creature;
  std::string goal;   // X,Z
  std::string drive;  // empty for the creature's own
  float seconds = 20;
};

WalkOptions readWalkOptions(const WalkArguments& arguments) {
  WalkOptions options{.seconds = arguments.seconds};
  char surplus = 0;
  // NOLINTNEXTLINE(cert-err34-c): a number out of range reads as infinite, which the walk refuses
  if (std::sscanf(arguments.goal.c_str(), "%f ,%f %c", &options.goal.x, &options.goal.y,
                  &surplus) != 2) {
    throw BadInput("--to must be two numbers, as in 3,-4, not " + quote(arguments.goal));
  }
  if (arguments.drive == "acceleration") options.drive = Drive::Acceleration;
  if (arguments.drive == "legs") options.drive = Drive::Legs;
  if (arguments.drive == "body") options.drive = Drive::Body;
  return options;
}

void printWalk(const WalkArguments& typed) {
  printLine(orThrow(walkReport(readCreature(typed.creature), readWalkOptions(typed))));
}

}  // namespace

void addWalk(Command program) {
  auto [command, typed] =
      program.add("walk", "Send it somewhere, and print its track as CSV", printWalk);
  addCreature(command, typed.creature);
  command.option("--to", "X,Z", typed.goal, "Where it goes from the origin, in metres (required)")
      .required();
  command
      .option("--drive", "DRIVE", typed.drive, "legs, body or acceleration (its gene walk.drive)")
      .oneOf({"legs", "body", "acceleration"});
  command.option("--seconds", "SECONDS", typed.seconds, "How long to follow it for (20)")
      .within(0, kLongestWalkSeconds);
}

}  // namespace hatchery::cli

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "cli/commands.h"
#include "cli/error.h"

namespace {

constexpr int kExitMachineFailed = 1;
constexpr int kExitBadInput = 2;

constexpr const char* kExamples = R"(Examples:
  hatch png smaug -o smaug.png --size 800
  hatch sheet --kind monster --framing full -o monsters.png
  hatch cards --names deck.txt --size 750x1050 -o deck
  hatch sprites smaug --clip all --directions 4 --pixel-art -o smaug.png
  hatch recolor slime.png --seed moss --count 8 -o slimes
  hatch genes '?kind=monster&seed=gristle&legs.count=6&v=1')";

int complain(std::string message, int status) {
  std::ranges::replace_if(message, [](unsigned char c) { return c < ' '; }, ' ');
  std::fprintf(stderr, "hatch: %s\n", message.c_str());
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace hatchery::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit then fails the write, like a full disk
  try {
    runProgram(argc, argv, addCommands, kExamples);
  } catch (const BadInput& error) {
    return complain(error.what(), kExitBadInput);
  } catch (const std::exception& error) {
    return complain(error.what(), kExitMachineFailed);
  }
}

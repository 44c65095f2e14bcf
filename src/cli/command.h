#pragma once
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

// What a command needs of CLI11, whose header takes too long to compile into each of them.
namespace hatchery::cli {

class Option {
 public:
  Option(CLI::Option* option, bool isWhole) : option_(option), isWhole_(isWhole) {}

  Option required();
  Option oneOf(const std::vector<std::string>& choices);
  Option within(int least, int most);

 private:
  CLI::Option* option_;
  bool isWhole_;
};

class Command {
 public:
  explicit Command(CLI::App& app) : app_(&app) {}

  // A command of this program. Its options fill in the `Typed` that it gives, which goes to `run`.
  template <class Typed>
  std::pair<Command, Typed&> add(const char* name, const char* help, void (*run)(const Typed&)) {
    const auto typed = std::make_shared<Typed>();
    return {add(name, help, [typed, run] { run(*typed); }), *typed};
  }

  // `names` is "-o,--output", or "INPUT" for an argument. A value is text, an int, a float, an
  // optional text or double, or a list of texts, for which the option may be repeated.
  template <class Value>
  Option option(const char* names, const char* placeholder, Value& value, const char* help);
  void flag(const char* names, bool& value, const char* help);

 private:
  Command add(const char* name, const char* help, std::function<void()> run);

  CLI::App* app_;
};

// Reads the arguments and runs the command that they name, or prints the help. It throws whatever
// stops it (see error.h).
void runProgram(int argc, char** argv, void (*addCommands)(Command), const char* examples);

}  // namespace hatchery::cli

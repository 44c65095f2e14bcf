#include "cli/command.h"

#include <CLI/CLI.hpp>
#include <optional>

#include "cli/error.h"
#include "genome/text.h"

namespace hatchery::cli {

Option Option::required() {
  option_->required();
  return *this;
}

Option Option::oneOf(const std::vector<std::string>& choices) {
  option_->check(CLI::IsMember(choices));
  return *this;
}

// Unlike CLI::Range, this refuses NaN and tells the user what is wanted.
Option Option::within(int least, int most) {
  const std::string wanted = std::string(isWhole_ ? "a whole" : "a") + " number from " +
                             std::to_string(least) + " to " + std::to_string(most);
  option_->check([=, isWhole = isWhole_](const std::string& text) {
    double number = 0;
    int whole = 0;
    const bool fits = CLI::detail::lexical_cast(text, number) && number >= least &&
                      number <= most && (!isWhole || CLI::detail::lexical_cast(text, whole));
    return fits ? std::string() : "must be " + wanted + ", not " + quote(text);
  });
  return *this;
}

Command Command::add(const char* name, const char* help, std::function<void()> run) {
  return Command(*app_->add_subcommand(name, help)->callback(std::move(run)));
}

template <class Value>
Option Command::option(const char* names, const char* placeholder, Value& value, const char* help) {
  CLI::Option* option = app_->add_option(names, value, help)->option_text(placeholder);
  if (option->nonpositional()) option->allow_extra_args(false);
  return {option, std::is_integral_v<Value>};
}

template Option Command::option(const char*, const char*, std::string&, const char*);
template Option Command::option(const char*, const char*, int&, const char*);
template Option Command::option(const char*, const char*, float&, const char*);
template Option Command::option(const char*, const char*, double&, const char*);
template Option Command::option(const char*, const char*, std::optional<double>&, const char*);
template Option Command::option(const char*, const char*, std::optional<std::string>&, const char*);
template Option Command::option(const char*, const char*, std::vector<std::string>&, const char*);

void Command::flag(const char* names, bool& value, const char* help) {
  app_->add_flag(names, value, help);
}

void runProgram(int argc, char** argv, void (*addCommands)(Command), const char* examples) {
  CLI::App app("Hatches a creature from any word.", "hatch");
  app.set_version_flag("--version", HATCHERY_VERSION, "Print the version");
  app.set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->enable_footer_formatting(false);
  app.require_subcommand(0, 1);
  addCommands(Command(app));
  app.footer(examples);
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

}  // namespace hatchery::cli

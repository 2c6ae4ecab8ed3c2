#include "native/command_line.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

#include "base/strings.h"
#include "native/system.h"

namespace tsumeru::native {
namespace {

/// Such as "--seed N", with nothing of CLI11's types.
class PlainHelp : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    if (option->get_positional() || option->get_type_size() == 0) return "";
    return " " + option->get_type_name() + (option->get_expected_max() > 1 ? "..." : "");
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    const bool is_marked = option->get_required() && !option->get_positional();
    return option->get_description() + (is_marked ? " (required)" : "");
  }

  std::string make_footer(const CLI::App* command) const override {
    if (command->get_parent() == nullptr) return "";
    while (command->get_parent() != nullptr) command = command->get_parent();
    return fmt::format("It also takes the options in '{} --help'.\n", command->get_name());
  }
};

/// The last of the commands that were given, and the words that call it.
std::pair<const CLI::App*, std::string> last_command(const CLI::App& program) {
  const CLI::App* command = &program;
  std::string words = program.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += " " + command->get_name();
  }
  return {command, words};
}

/// In the words of the program's other errors.
std::string cause_of(const CLI::ParseError& error, const CLI::App& program) {
  std::string said = error.what();
  if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr) {
    return said.substr(0, said.find(':')) +
           (said.ends_with("missing") ? " needs a value" : " is given more than once");
  }
  const std::vector<std::string> extras = program.remaining(true);
  if (dynamic_cast<const CLI::ExtrasError*>(&error) == nullptr || extras.empty()) return said;
  const std::string word = excerpt(extras.front());
  if (word.starts_with('-')) return word + " is not a flag of this command";
  const bool has_commands = !last_command(program).first->get_subcommands({}).empty();
  return fmt::format("\"{}\" {}", word, has_commands ? "is not a command" : "is not expected here");
}

/// NaN, which is in no range, if the text is no number.
double decimal_in(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' ? value : std::nan("");
}

}  // namespace

struct Command::Program {
  CLI::App app;
  std::vector<std::pair<CLI::App*, std::function<int()>>> actions;
  std::map<std::string, std::string> aliases;
};

Command::Option& Command::Option::required() {
  option_->required();
  return *this;
}

Command::Option& Command::Option::shown_as(const std::string& word) {
  option_->type_name(word);
  return *this;
}

Command::Command(const std::string& name, const std::string& help, const std::string& version)
    : program_(std::make_shared<Program>()), app_(&program_->app) {
  app_->name(name)->description(help);
  // On Windows too, a word that starts with a slash is a path.
  app_->allow_windows_style_options(false);
  app_->formatter(std::make_shared<PlainHelp>());
  app_->get_formatter()->label("Positionals", "Arguments");
  app_->set_help_flag("-h,--help", "Print this help");
  app_->set_version_flag("--version", name + " " + version, "Print the version");
}

Command::Command(std::shared_ptr<Program> program, CLI::App* app)
    : program_(std::move(program)), app_(app) {}

Command Command::subcommand(const std::string& name, const std::string& help) {
  app_->require_subcommand(0, 1);
  // Falling through lets an option of the program, such as --json, stand after the subcommand.
  return {program_, app_->add_subcommand(name, help)->fallthrough()};
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

Command::Option Command::text(const std::string& name, std::string& value,
                              const std::string& help) {
  return Option(app_->add_option(name, value, help));
}

Command::Option Command::texts(const std::string& name, std::vector<std::string>& values,
                               const std::string& help) {
  return Option(app_->add_option(name, values, help));
}

Command::Option Command::choice(const std::string& name, std::string& value,
                                const std::vector<std::string>& allowed, const std::string& help) {
  const std::string listed = fmt::format("{}", fmt::join(allowed, ", "));
  const auto parse = [=, &value](const std::string& text) {
    if (std::count(allowed.begin(), allowed.end(), text) == 0)
      throw CLI::ValidationError(name,
                                 fmt::format("\"{}\" is not one of {}", excerpt(text), listed));
    value = text;
  };
  return Option(app_->add_option_function<std::string>(name, parse, help + "\nOne of: " + listed)
                    ->type_name("NAME"));
}

Command::Option Command::duration(const std::string& name, std::optional<double>& seconds,
                                  const std::string& help) {
  const auto parse = [name, &seconds](const std::string& text) {
    const double value = decimal_in(text);
    const bool is_sensible = value > 0 && value <= 1e9;  // False for NaN too.
    if (!is_sensible) {
      throw CLI::ValidationError(
          name, fmt::format("\"{}\" is not a positive time in seconds", excerpt(text)));
    }
    seconds = value;
  };
  return Option(app_->add_option_function<std::string>(name, parse, help)->type_name("SECONDS"));
}

Command::Option Command::decimal(const std::string& name, std::optional<double>& value, double low,
                                 double high, const std::string& help) {
  const auto parse = [=, &value](const std::string& text) {
    const double given = decimal_in(text);
    const bool is_in_range = given >= low && given <= high;  // False for NaN too.
    if (!is_in_range)
      throw CLI::ValidationError(
          name, fmt::format("\"{}\" is not a number from {} to {}", excerpt(text), low, high));
    value = given;
  };
  return Option(app_->add_option_function<std::string>(name, parse, help)->type_name("N"));
}

Command::Option Command::add_number(const std::string& name, std::uint64_t low, std::uint64_t high,
                                    const std::string& help,
                                    const std::function<void(std::uint64_t)>& store) {
  // CLI11's own conversion reads "010" as octal and wraps "-1" round.
  const auto parse = [=](const std::string& text) {
    const auto value = parse_integer<std::uint64_t>(text);
    if (!value || *value < low || *value > high) {
      throw CLI::ValidationError(name, fmt::format("\"{}\" is not a whole number from {} to {}",
                                                   excerpt(text), low, high));
    }
    store(*value);
  };
  return Option(app_->add_option_function<std::string>(name, parse, help)->type_name("N"));
}

void Command::alias(const std::string& word, const std::string& name) {
  program_->aliases[word] = name;
}

void Command::take_any_arguments() { app_->fallthrough(false)->prefix_command(); }

void Command::on_run(std::function<int()> action) {
  program_->actions.emplace_back(app_, std::move(action));
}

int Command::run(int argc, char** argv) {
  constexpr int bad_usage = 2;
  prepare_process();
  for (int index = 1; index < argc && std::string_view(argv[index]) != "--"; ++index) {
    const auto alias = program_->aliases.find(argv[index]);
    if (alias != program_->aliases.end()) argv[index] = alias->second.data();
  }
  try {
    app_->parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app_->exit(request);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "{}: {}\nTry '{} --help'.\n", app_->get_name(), cause_of(error, *app_),
               last_command(*app_).second);
    return bad_usage;
  }
  for (const auto& [app, action] : program_->actions) {
    if (app->parsed()) return action();
  }
  fmt::print(stderr, "{}: a command is needed\n\n{}", app_->get_name(), app_->help());
  return bad_usage;
}

}  // namespace tsumeru::native

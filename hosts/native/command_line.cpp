#include "native/command_line.h"

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <map>

#include "base/strings.h"
#include "native/system.h"

namespace tsumeru::native {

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
  app_->set_version_flag("--version", name + " " + version);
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
  return Option(app_->add_option(name, value, help)->check(CLI::IsMember(allowed))->type_name(""));
}

Command::Option Command::duration(const std::string& name, std::optional<double>& seconds,
                                  const std::string& help) {
  const auto parse = [name, &seconds](const double& value) {
    const bool is_sensible = value > 0 && value <= 1e9;  // False for NaN too.
    if (!is_sensible) {
      throw CLI::ValidationError(name, fmt::format("{} is not a positive time in seconds", value));
    }
    seconds = value;
  };
  return Option(app_->add_option_function<double>(name, parse, help)->type_name("SECONDS"));
}

Command::Option Command::decimal(const std::string& name, std::optional<double>& value, double low,
                                 double high, const std::string& help) {
  const auto parse = [=, &value](const double& given) {
    const bool is_in_range = given >= low && given <= high;  // False for NaN too.
    if (!is_in_range)
      throw CLI::ValidationError(name,
                                 fmt::format("{} is not a number from {} to {}", given, low, high));
    value = given;
  };
  return Option(app_->add_option_function<double>(name, parse, help)->type_name("N"));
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
    fmt::print(stderr, "{0}: {1}\nTry '{0} --help'.\n", app_->get_name(), error.what());
    return bad_usage;
  }
  for (const auto& [app, action] : program_->actions) {
    if (app->parsed()) return action();
  }
  fmt::print(stderr, "{}: a command is needed\n\n{}", app_->get_name(), app_->help());
  return bad_usage;
}

}  // namespace tsumeru::native

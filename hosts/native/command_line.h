#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace tsumeru::native {

/// A program or subcommand and its options. It keeps CLI11, which is slow to compile, in one file.
/// A name is "--flag" for an option and "NAME" for a positional argument.
class Command {
 public:
  /// The option just added.
  class Option {
   public:
    explicit Option(CLI::Option* option) : option_(option) {}
    Option& required();
    /// The word that stands for the value in the help, such as "FILE".
    Option& shown_as(const std::string& word);

   private:
    CLI::Option* option_;
  };

  Command(const std::string& name, const std::string& help, const std::string& version);

  Command subcommand(const std::string& name, const std::string& help);

  void flag(const std::string& name, bool& value, const std::string& help);
  Option text(const std::string& name, std::string& value, const std::string& help);
  Option texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
  Option choice(const std::string& name, std::string& value,
                const std::vector<std::string>& allowed, const std::string& help);
  /// A positive decimal fraction.
  Option duration(const std::string& name, std::optional<double>& seconds, const std::string& help);

  Option decimal(const std::string& name, std::optional<double>& value, double low, double high,
                 const std::string& help);
  /// A whole decimal number that is not negative, into an integer or an optional one.
  template <class Target>
  Option number(const std::string& name, Target& value, std::uint64_t low, std::uint64_t high,
                const std::string& help) {
    return add_number(name, low, high, help, [&value](std::uint64_t parsed) { value = parsed; });
  }

  /// Lets `word`, which CLI11 can't take as a name, stand for an option.
  void alias(const std::string& word, const std::string& name);

  /// For a command that can only say why it does nothing.
  void take_any_arguments();

  /// What `run` calls if this command is the one given. It returns the exit status.
  void on_run(std::function<int()> action);

  /// Parses, and runs the chosen command. Bad usage is reported and gives status 2.
  int run(int argc, char** argv);

 private:
  struct Program;
  Command(std::shared_ptr<Program> program, CLI::App* app);

  Option add_number(const std::string& name, std::uint64_t low, std::uint64_t high,
                    const std::string& help, const std::function<void(std::uint64_t)>& store);

  std::shared_ptr<Program> program_;
  CLI::App* app_;
};

}  // namespace tsumeru::native

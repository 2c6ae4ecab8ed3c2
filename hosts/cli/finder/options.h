#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interop/finder/flags.h"

namespace tsumeru::cli::finder {

/// Thrown by any part of a `finder` command, which then ends with status 2.
struct Refusal {
  /// A file's or a flag's name.
  std::string source;
  Error error;
};

[[noreturn]] void refuse(std::string source, std::string_view cause);

template <class T>
T or_refuse(Result<T> result, std::string_view source) {
  if (!result) throw Refusal{std::string(source), result.error()};
  return *std::move(result);
}

/// One of the words that a flag takes.
template <class Value>
struct Choice {
  Value value;
  /// The manual's word, and then any others, with spaces between.
  std::string_view words;
  /// What the log calls it, if not by its first word.
  std::string_view logged = {};

  std::string_view first_word() const { return words.substr(0, words.find(' ')); }
  std::string_view name() const { return logged.empty() ? first_word() : logged; }
};

/// A command's flags, by their long names. Reading a bad value refuses it.
class Options {
 public:
  Options(std::span<const interop::Flag> known, std::span<const std::string> words,
          std::string_view command);

  /// Takes those options of a fumen's comment that the command line doesn't give. Its height is
  /// --clear-line.
  void add_comment(std::string_view comment);
  /// Gives the flag this value if it has none.
  void add(std::string_view name, const std::string& value);

  bool has(std::string_view name) const { return values_.contains(name); }
  std::vector<std::string> texts(std::string_view name) const;
  std::string text(std::string_view name, std::string_view otherwise) const;
  int number(std::string_view name, int otherwise, int low, int high) const;
  /// A number that is not negative, or nothing for -1, which is the default.
  std::optional<int> limit(std::string_view name) const;
  bool is_on(std::string_view name, bool otherwise) const;

  /// The first choice is the default.
  template <class Value>
  const Choice<Value>& choice(std::string_view name, std::span<const Choice<Value>> choices) const {
    std::string listed;
    for (const Choice<Value>& each : choices) {
      if (!has(name) || is_among(name, each.words)) return each;
      listed += (listed.empty() ? "" : ", ") + std::string(each.first_word());
    }
    refuse_value(name, "one of " + listed);
  }

  /// For a flag that solution-finder accepts where it can do nothing.
  void warn_unused(std::string_view name, std::string_view when) const;

  /// Such as "-p, --patterns".
  std::string source(std::string_view name) const;

 private:
  bool is_among(std::string_view name, std::string_view words) const;
  [[noreturn]] void refuse_value(std::string_view name, std::string_view wanted) const;

  std::span<const interop::Flag> known_;
  interop::FlagValues values_;
  std::vector<std::string> from_comment_;
};

}  // namespace tsumeru::cli::finder

#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

// solution-finder's command line, which CLI11 can't read: a short flag may have two letters, and
// flags may also stand in a fumen's comment.

namespace tsumeru::interop {

struct Flag {
  enum class Takes { one, nothing, one_each_time, several };

  /// Such as "th" and "threads". The first may be empty.
  std::string_view short_name;
  std::string_view name;
  /// What stands for its value in the help.
  std::string_view value;
  std::string_view help;
  Takes takes = Takes::one;
};

/// The values that were given, by their flags' long names.
using FlagValues = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Refuses by name a flag that is unknown or has no value, and a word that belongs to no flag.
Result<FlagValues> parse_flags(std::span<const std::string> words, std::span<const Flag> known);

struct CommentOptions {
  /// A number that starts the comment.
  std::optional<int> height;
  /// A quiz gives "patterns".
  FlagValues values;
};

/// Such as "4 -p 'T,*p4; I,*p4' --hold avoid". Words that belong to no flag are only prose.
Result<CommentOptions> parse_comment_options(std::string_view comment, std::span<const Flag> known);

/// Whether solution-finder would take a height or a flag from it.
bool has_options(std::string_view comment);

}  // namespace tsumeru::interop

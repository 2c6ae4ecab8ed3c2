#include "cli/finder/options.h"

#include <algorithm>
#include <climits>

#include "base/strings.h"

namespace tsumeru::cli::finder {

void refuse(std::string source, std::string_view cause) {
  throw Refusal{std::move(source), {Message::verbatim(cause)}};
}

Options::Options(std::span<const interop::Flag> known, std::span<const std::string> words,
                 std::string_view command)
    : known_(known), values_(or_refuse(interop::parse_flags(words, known), command)) {}

void Options::add_comment(std::string_view comment) {
  const bool takes_height = std::any_of(known_.begin(), known_.end(),
                                        [](const auto& flag) { return flag.name == "clear-line"; });
  Result<interop::CommentOptions> read = interop::parse_comment_options(comment, known_);
  if (!read || (read->height && !takes_height)) {
    // solution-finder drops such a comment too, so the answers agree.
    fmt::print(stderr, "tsumeru-cli: the fumen's comment \"{}\" is not applied: {}\n",
               excerpt(comment),
               read ? "this command takes no height" : read.error().message().english());
    return;
  }
  if (read->height) read->values["clear-line"] = {std::to_string(*read->height)};
  for (auto& [name, values] : read->values) {
    if (has(name)) continue;
    from_comment_.push_back(name);
    // Fumens come from strangers, who don't get to choose what is overwritten.
    const bool names_output = name == "output-base" || name == "log-path";
    if (names_output &&
        (!values[0].starts_with("output/") || values[0].find("..") != std::string::npos))
      refuse(source(name), "a comment may name only a file in output/");
    values_[name] = values;
  }
}

void Options::add(std::string_view name, const std::string& value) {
  values_.try_emplace(std::string(name), 1, value);
}

std::vector<std::string> Options::texts(std::string_view name) const {
  return has(name) ? values_.find(name)->second : std::vector<std::string>();
}

std::string Options::text(std::string_view name, std::string_view otherwise) const {
  return std::string(has(name) ? values_.find(name)->second.front() : otherwise);
}

int Options::number(std::string_view name, int otherwise, int low, int high) const {
  if (!has(name)) return otherwise;
  const std::optional<int> value = parse_integer<int>(trim(text(name, "")));
  if (value && *value >= low && *value <= high) return *value;
  if (low == INT_MIN) refuse_value(name, "a whole number");
  if (high == INT_MAX) refuse_value(name, fmt::format("a whole number from {} up", low));
  refuse_value(name, fmt::format("a whole number from {} to {}", low, high));
}

std::optional<int> Options::limit(std::string_view name) const {
  const int value = number(name, -1, INT_MIN, INT_MAX);
  return value < 0 ? std::nullopt : std::optional(value);
}

bool Options::is_on(std::string_view name, bool otherwise) const {
  if (!has(name)) return otherwise;
  if (is_among(name, "yes use true visible")) return true;
  if (is_among(name, "no avoid false hidden")) return false;
  refuse_value(name, name == "hold" ? "use or avoid" : "yes or no");
}

void Options::warn_unused(std::string_view name, std::string_view when) const {
  fmt::print(stderr, "tsumeru-cli: {}: it has no effect {}\n", source(name), when);
}

std::string Options::source(std::string_view name) const {
  std::string named = "--" + std::string(name);
  for (const interop::Flag& flag : known_) {
    if (flag.name == name && !flag.short_name.empty())
      named = fmt::format("-{}, {}", flag.short_name, named);
  }
  const bool is_from_comment = std::count(from_comment_.begin(), from_comment_.end(), name) > 0;
  return named + (is_from_comment ? " in the fumen's comment" : "");
}

bool Options::is_among(std::string_view name, std::string_view words) const {
  const auto plain = [](std::string_view word) {
    std::string letters = to_lower(trim(word));
    std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_'; });
    return letters;
  };
  const std::string given = plain(text(name, ""));
  const std::vector<std::string_view> all = split(words, ' ');
  return std::any_of(all.begin(), all.end(), [&](auto word) { return plain(word) == given; });
}

void Options::refuse_value(std::string_view name, std::string_view wanted) const {
  refuse(source(name), fmt::format("\"{}\" is not {}", excerpt(text(name, "")), wanted));
}

}  // namespace tsumeru::cli::finder

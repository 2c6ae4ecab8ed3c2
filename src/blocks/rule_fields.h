#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.h"
#include "blocks/rules.h"

namespace tsumeru::blocks {

// The one table of the rules' fields. Files, checks, the command line and forms all work from it.

struct RuleChoice {
  std::string_view name;
  Text label;
};

/// One field of `Rules`, whose value is handled as a whole number.
struct RuleField {
  std::string_view key;
  Text label;
  int low;
  int high;
  /// One for each value from 0, for a switch or a choice. Empty for a number.
  std::span<const RuleChoice> choices;
  bool is_switch;
  int (*get)(const Rules& rules);
  void (*set)(Rules& rules, int value);

  int default_value() const { return get(Rules{}); }
  /// The number, or the choice's name.
  std::string text_of(int value) const;
};

std::span<const RuleField> rule_fields();
/// Null if there is none.
const RuleField* find_rule_field(std::string_view key);

/// Two rules that don't go together. Each is a key, perhaps with "=", ">" or ">=" and a value.
struct Conflict {
  std::string_view given;
  std::string_view needs;
};

std::optional<Conflict> conflict_in(const Rules& rules);

/// Names a field that is out of its range, or two that conflict.
Status check(const Rules& rules);

/// The fields that differ from their defaults, as in "hold=false width=4". A kick table is
/// "kicks=CODE".
std::string to_text(const Rules& rules);
/// Sets each "KEY=VALUE" of the text on top of `rules`, and checks the result.
Result<Rules> parse_rules(std::string_view text, Rules rules = {});

}  // namespace tsumeru::blocks

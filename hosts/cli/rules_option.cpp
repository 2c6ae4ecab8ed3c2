#include "cli/rules_option.h"

#include <fmt/format.h>

#include "blocks/kick_file.h"
#include "blocks/rule_fields.h"
#include "cli/text_file.h"

namespace tsumeru::cli {
namespace {

std::nullopt_t refuse(std::string_view source, const Error& error) {
  report(source, error);
  return std::nullopt;
}

}  // namespace

void add_rules_options(Command& command, RulesOptions& options) {
  std::vector<std::string> modes;
  for (const play::Mode* mode : play::all_modes()) {
    if (mode != &play::modes::cats) modes.emplace_back(mode->name);
  }
  command.choice("--mode", options.mode, modes, "Play by this mode's own rules");
  command.text("--variant", options.variant, "A form of that mode, such as 20 for sprint")
      .shown_as("NAME");
  command.text("--kicks", options.kicks, "A kick table, as a solution-finder .properties file")
      .shown_as("FILE");
  command.texts("--set", options.settings, "Change one rule; `rules list` shows them all")
      .shown_as("KEY=VALUE");
}

std::optional<blocks::Rules> mode_rules(const RulesOptions& options, const blocks::Rules& usual) {
  const play::Mode* mode = play::find_mode(options.mode);
  if (options.variant.empty()) return mode == nullptr ? usual : mode->rules;
  if (mode == nullptr) return refuse("--variant", fail({"it needs --mode", "--mode が必要です"}));
  const Result<std::string_view> variant = mode->parse_variant(options.variant);
  if (!variant) return refuse("--variant", variant.error());
  return mode->rules_of(*variant);
}

std::optional<blocks::Rules> changed_rules(const RulesOptions& options, blocks::Rules rules) {
  if (!options.kicks.empty()) {
    const Result<std::string> text = read_text_file(options.kicks, blocks::most_kick_file_bytes);
    const Result<blocks::KickTable> table = text ? blocks::parse_kick_file(*text) : text.error();
    if (!table) return refuse(options.kicks, table.error());
    rules.kicks = *table;
  }
  const Result<blocks::Rules> changed =
      blocks::parse_rules(fmt::format("{}", fmt::join(options.settings, " ")), rules);
  if (!changed) return refuse("--set", changed.error());
  return *changed;
}

}  // namespace tsumeru::cli

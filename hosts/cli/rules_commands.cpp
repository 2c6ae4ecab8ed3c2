#include <fmt/format.h>

#include "blocks/rule_fields.h"
#include "cli/answers.h"
#include "cli/commands.h"

namespace tsumeru::cli {
namespace {

Json json_of_value(const blocks::RuleField& field, int value) {
  if (field.is_switch) return value != 0;
  return field.choices.empty() ? Json(value) : Json(field.text_of(value));
}

int list_rules(const Common& common) {
  Json fields = Json::array();
  for (const blocks::RuleField& field : blocks::rule_fields()) {
    Json json{{"key", field.key},
              {"default", json_of_value(field, field.default_value())},
              {"label", field.label.in(Language::english)}};
    std::vector<std::string_view> names;
    for (const blocks::RuleChoice& choice : field.choices) {
      json["values"].push_back(json_of_value(field, static_cast<int>(names.size())));
      names.push_back(choice.name);
    }
    if (names.empty()) json.update({{"min", field.low}, {"max", field.high}});
    fields.push_back(std::move(json));
    if (common.json) continue;
    fmt::print("{:<23}{:<11}{}: {}\n", field.key, field.text_of(field.default_value()),
               field.label.in(Language::english),
               names.empty() ? fmt::format("{} to {}", field.low, field.high)
                             : fmt::format("{}", fmt::join(names, ", ")));
  }
  if (common.json) print_json({{"fields", fields}});
  return done;
}

}  // namespace

void add_rules(Command& program, const Common& common) {
  program.subcommand("rules", "List the rules that --set can change")
      .subcommand("list", "List every key for --set, with its default and its values")
      .on_run([&common] { return list_rules(common); });
}

}  // namespace tsumeru::cli

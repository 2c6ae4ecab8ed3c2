#include "cli/answers.h"

#include <fmt/core.h>

namespace tsumeru::cli {

void print_json(const Json& answer) { fmt::print("{}\n", to_text(answer)); }

void print_json(Json answer, const std::optional<Message>& reason) {
  if (reason) answer["reason"] = reason->english();
  print_json(answer);
}

std::string because(const std::optional<Message>& reason) {
  return reason ? ": " + reason->english() : "";
}

int print_no_solution(std::string_view words, const std::optional<Message>& reason,
                      const Common& common) {
  if (common.json) {
    print_json({{"solution", nullptr}}, reason);
  } else {
    fmt::print("{}{}\n", words, because(reason));
  }
  return answer_is_no;
}

}  // namespace tsumeru::cli

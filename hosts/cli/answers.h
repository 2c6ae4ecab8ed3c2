#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"
#include "cli/cli.h"

namespace tsumeru::cli {

/// On one line of standard output.
void print_json(const Json& answer);

/// The same, with the `reason` that the answer took no search, if there is one.
void print_json(Json answer, const std::optional<Message>& reason);

/// Such as ": the box is too small", to end a line with. Empty if there is no reason.
std::string because(const std::optional<Message>& reason);

/// Says that there is no solution, in these `words` or as JSON. Returns `answer_is_no`.
int print_no_solution(std::string_view words, const std::optional<Message>& reason,
                      const Common& common);

}  // namespace tsumeru::cli

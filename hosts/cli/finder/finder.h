#pragma once

#include <optional>
#include <span>
#include <string>

namespace tsumeru::cli::finder {

inline constexpr const char* summary = "Study set-ups, with solution-finder's flags and files";

/// If the program's arguments are a `finder` command, runs it and gives the exit status.
std::optional<int> run(std::span<const std::string> arguments);

}  // namespace tsumeru::cli::finder

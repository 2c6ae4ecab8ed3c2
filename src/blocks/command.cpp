#include "blocks/command.h"

#include <array>

#include "base/names.h"

namespace tsumeru::blocks {
namespace {

constexpr std::array<std::string_view, command_count> command_names{
    "left", "right", "das_left", "das_right", "cw", "ccw", "half", "down", "sonic", "hard", "hold"};

}  // namespace

std::string_view name_of(Command command) { return command_names[static_cast<int>(command)]; }

std::optional<Command> command_from(std::string_view name) {
  return enum_from<Command>(command_names, name);
}

}  // namespace tsumeru::blocks

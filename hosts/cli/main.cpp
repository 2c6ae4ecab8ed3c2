#include <algorithm>
#include <array>

#include "cli/commands.h"
#include "cli/finder/finder.h"
#include "native/system.h"

namespace tsumeru::cli {
namespace {

struct CommandGroup {
  /// Of its first command.
  std::string_view name;
  void (*add)(Command& program, const Common& common);
};

/// For the help: `finder` reads its own arguments.
void list_finder(Command& program, const Common& /*common*/) {
  program.subcommand("finder", finder::summary);
}

constexpr auto command_groups = std::to_array<CommandGroup>({
    {"sim", add_sim},
    {"rules", add_rules},
    {"scores", add_scores},
    {"replay", add_replay},
    {"perft", add_perft},
    {"bot", add_bot},
    {"online", add_online},
    {"fumen", add_fumen},
    {"pack", add_pack},
    {"words", add_typing},
    {"pc", add_pc},
    {"finder", list_finder},
    {"puzzle", add_puzzle},
});

}  // namespace
}  // namespace tsumeru::cli

int main(int argc, char** argv) {
  using namespace tsumeru::cli;

  tsumeru::native::prepare_process();
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (const std::optional<int> status = finder::run(arguments)) return *status;

  Command program("tsumeru-cli", "Tsumeru's rules, solvers and files, without a display",
                  TSUMERU_VERSION);
  Common common;
  program.flag("--json", common.json, "Print one JSON object");
  program.duration("--time-limit", common.time_limit, "Give up after this long, with status 3");

  // Setting up every command's options takes a tenth of a small command's time.
  const auto is_named = [&](const CommandGroup& group) {
    return argc > 1 && group.name == argv[1];
  };
  const bool has_named = std::any_of(command_groups.begin(), command_groups.end(), is_named);
  for (const CommandGroup& group : command_groups) {
    if (!has_named || is_named(group)) group.add(program, common);
  }

  return program.run(argc, argv);
}

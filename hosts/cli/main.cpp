#include "cli/commands.h"
#include "cli/finder/finder.h"
#include "native/system.h"

int main(int argc, char** argv) {
  using namespace tsumeru::cli;

  tsumeru::native::prepare_process();
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  // `finder` reads its own arguments.
  if (const std::optional<int> status = finder::run(arguments)) return *status;

  Command program("tsumeru-cli", "Tsumeru's rules, solvers and files, without a display",
                  TSUMERU_VERSION);
  Common common;
  program.flag("--json", common.json, "Print one JSON object");
  program.duration("--time-limit", common.time_limit, "Give up after this long, with status 3");

  add_sim(program, common);
  add_rules(program, common);
  add_replay(program, common);
  add_scores(program, common);
  add_bot(program, common);
  add_online(program, common);
  add_pc(program, common);
  program.subcommand("finder", finder::summary);  // Only for the help.
  add_perft(program, common);
  add_fumen(program, common);
  add_puzzle(program, common);
  add_pack(program, common);
  add_words(program, common);
  add_romaji(program, common);
  return program.run(argc, argv);
}

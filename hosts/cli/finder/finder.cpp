#include "cli/finder/finder.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#include "base/strings.h"
#include "cli/finder/job.h"

namespace tsumeru::cli::finder {
namespace {

using interop::Flag;
using Takes = Flag::Takes;

constexpr Flag input_flags[] = {
    {"p", "patterns", "PATTERN", "The queues, such as 'T,*p4;I,*p4'", Takes::one_each_time},
    {"fp", "field-path", "FILE", "The field, if there is no -t (default: input/field.txt)"},
    {"pp", "patterns-path", "FILE", "The queues, if there is no -p (default: input/patterns.txt)"},
    {"H", "hold", "use|avoid", "Whether the hold may be used (default: use)"},
    {"K", "kicks", "TABLE", "srs, a file, or @NAME for kicks/NAME.properties (default: srs)"}};

constexpr Flag running_flags[] = {
    {"th", "threads", "N", "Threads to use (default: one a core)"},
    {"lp", "log-path", "FILE", "Where the log is kept (default: output/last_output.txt)"},
    {"", "time-limit", "SECONDS", "Give up after this long, with status 3"},
    {"", "json", "", "Print one JSON object, and write only what -o and -lp name", Takes::nothing},
    {"h", "help", "", "Print this help", Takes::nothing}};

constexpr Flag fumen_flag{"t", "tetfu", "FUMEN", "The field, and options in its comment"};
constexpr Flag page_flag{"P", "page", "N", "The fumen's page (default: 1)"};
constexpr Flag lines_flag{"c", "clear-line", "N", "Lines to clear (default: 4)"};
constexpr Flag drop_flag{"d", "drop", "DROP",
                         "softdrop, harddrop, 180 or t-softdrop (default: softdrop)"};
constexpr Flag spin_drop_flag{
    "d", "drop", "DROP",
    "softdrop, harddrop, 180, t-softdrop, tsz, tsm, tss, tsd or tst (default: softdrop)"};
constexpr Flag split_flag{"s", "split", "yes|no",
                          "Give each piece a page of the fumen (default: no)"};

constexpr Flag percent_flags[] = {
    fumen_flag,
    page_flag,
    lines_flag,
    drop_flag,
    {"td", "tree-depth", "N", "List the odds of each start of up to N pieces (default: 3)"},
    {"fc", "failed-count", "N", "List N failing queues; -1 is all (default: 100)"}};

constexpr Flag path_flags[] = {
    fumen_flag,
    page_flag,
    lines_flag,
    spin_drop_flag,
    {"f", "format", "html|csv", "Pages of pictures, or tables (default: html)"},
    {"k", "key", "KEY", "A CSV's rows: none, solution, pattern or use (default: none)"},
    split_flag,
    {"L", "max-layer", "1|2", "1 leaves out the minimal solutions (default: 2)"},
    {"so", "specified-only", "yes|no",
     "Compare solutions by the pattern's queues alone (default: yes)"},
    {"r", "reserved", "yes|no", "Coloured cells are to be filled by their pieces (default: no)"},
    {"cb", "cached-bit", "0", "For solution-finder's scripts; only 0 is supported"},
    {"o", "output-base", "PATH",
     "How the files' names start; - prints the CSV (default: output/path)"},
    {"", "smallest", "", "Find the fewest solutions that cover every queue", Takes::nothing},
    {"", "saves", "", "Count how often each piece can be left over", Takes::nothing}};

constexpr Flag cover_flags[] = {
    {"t", "tetfu", "FUMEN...", "Set-ups, with a page for each piece; FUMEN#2:5 picks pages",
     Takes::several},
    spin_drop_flag,
    {"m", "mirror", "yes|no", "Add each set-up's mirror image (default: no)"},
    {"M", "mode", "MODE",
     "normal, 2L, 2L-or-pc, quad, quad-end, tsm, tss, tsd, tst, b2b... (default: normal)"},
    {"sb", "starting-b2b", "N",
     "In a T-spin mode, the first N clears are spins or quads (default: 0)"},
    {"P", "priority", "yes|no",
     "A queue counts only for the first set-up that it builds (default: no)"},
    {"l", "last-sd", "N", "The last N pieces may be soft dropped (default: 0)"},
    {"ms", "max-softdrop", "N", "The most soft drops; -1 is any number (default: -1)"},
    {"mc", "max-clearline", "N", "The most clears; -1 is any number (default: -1)"},
    {"s", "sort", "ORDER", "input, success or success-asc (default: input)"},
    {"a", "accum", "yes|no", "Add running totals (default: no)"},
    {"o", "output-base", "FILE", "The CSV; - prints it (default: output/cover.csv)"},
    {"", "best", "PATTERN", "Pick each queue's best set-up for a perfect clear, if these follow"},
    {"c", "clear-line", "N", "Lines to clear, for --best (default: 4)"}};

constexpr Flag setup_flags[] = {
    fumen_flag,
    page_flag,
    drop_flag,
    {"f", "fill", "COLOURS", "The cells that must be filled, such as I or cyan"},
    {"m", "margin", "COLOURS", "The cells that may be filled"},
    {"F", "free", "COLOURS", "The cells that may be filled or be holes"},
    {"l", "line", "N", "Ignore the rows above these; -1 is none (default: -1)"},
    {"c", "combination", "yes|no", "A queue's pieces may come in any order (default: no)"},
    {"np", "n-pieces", "N", "Pieces to place; -1 leaves it to the pattern (default: -1)"},
    {"e", "exclude", "KIND", "none, holes or strict-holes (default: none)"},
    {"op", "operate", "STEP...",
     "Done before -e: 'T-Reverse(4,2)', 'block(1,2)', 'row(1)', 'clear()'", Takes::several},
    {"fo", "format", "html|csv", "A page of pictures, or a table (default: html)"},
    split_flag,
    {"o", "output-base", "FILE", "The result; - prints the CSV (default: output/setup.html)"}};

constexpr Flag ren_flags[] = {fumen_flag,
                              page_flag,
                              drop_flag,
                              {"o", "output-base", "FILE", "The page (default: output/ren.html)"}};

struct FinderCommand {
  std::string_view name;
  std::string_view help;
  std::span<const Flag> own_flags;
  int (*run)(Job&);
};

constexpr FinderCommand finder_commands[] = {
    {"percent", "Count the queues that have a perfect clear", percent_flags, run_percent},
    {"path", "List every perfect clear", path_flags, run_path},
    {"cover", "Count the queues that can build each set-up", cover_flags, run_cover},
    {"setup", "List the ways to fill an area", setup_flags, run_setup},
    {"ren", "Find the longest combos of a queue", ren_flags, run_ren}};

void print_finder_help(std::FILE* stream) {
  fmt::print(stream, "{}\nUsage: tsumeru-cli finder SUBCOMMAND [OPTIONS]\n\nSubcommands:\n",
             summary);
  for (const FinderCommand& command : finder_commands)
    fmt::print(stream, "  {:28}{}\n", command.name, command.help);
}

void print_flags(const FinderCommand& command, std::span<const Flag> flags) {
  fmt::print("{}\nUsage: tsumeru-cli finder {} [OPTIONS]\n\nOptions:\n", command.help,
             command.name);
  for (const Flag& flag : flags) {
    const std::string brief = flag.short_name.empty() ? "" : fmt::format("-{},", flag.short_name);
    fmt::print("  {:5}{:25}{}\n", brief, fmt::format("--{} {}", flag.name, flag.value), flag.help);
  }
}

Common common_of(const Options& options) {
  Common common{options.has("json")};
  if (!options.has("time-limit")) return common;
  const std::string text = options.text("time-limit", "");
  char* end = nullptr;
  common.time_limit = std::strtod(text.c_str(), &end);
  const bool is_sensible = *end == '\0' && common.time_limit > 0 && common.time_limit <= 1e9;
  if (!is_sensible)
    refuse("--time-limit", fmt::format("\"{}\" is not a positive time in seconds", excerpt(text)));
  return common;
}

/// Whatever happens, the log is this run's, so that no script reads the last one's answer.
int run_and_log(const FinderCommand& command, Job& job) {
  int status = gave_up;
  std::optional<Refusal> refusal;
  bot::finder::Ending ending = bot::finder::Ending::finished;
  try {
    status = command.run(job);
  } catch (const Refusal& thrown) {
    refusal = thrown;
  } catch (const Unfinished& unfinished) {
    ending = unfinished.ending;
  } catch (const std::bad_alloc&) {
    ending = bot::finder::Ending::out_of_memory;
  }
  job.watch.erase_progress();
  if (refusal) status = report(refusal->source, refusal->error);
  if (ending == bot::finder::Ending::stopped) job.watch.give_up();
  if (ending == bot::finder::Ending::out_of_memory)
    fmt::print(stderr, "tsumeru-cli: gave up for lack of memory: try fewer lines or queues\n");
  job.open_log(!refusal);
  job.log.flush();
  return status;
}

int run_command(const FinderCommand& command, std::span<const std::string> words) {
  std::vector<Flag> flags(command.own_flags.begin(), command.own_flags.end());
  flags.insert(flags.begin() + 1, std::begin(input_flags), std::end(input_flags));
  flags.insert(flags.end(), std::begin(running_flags), std::end(running_flags));
  try {
    const Options options(flags, words, fmt::format("finder {}", command.name));
    if (options.has("help")) {
      print_flags(command, flags);
      return done;
    }
    Job job(options, common_of(options));
    return run_and_log(command, job);
  } catch (const Refusal& refusal) {
    return report(refusal.source, refusal.error);
  }
}

/// Removes and returns the first word that is neither a flag of the whole program nor its value.
std::string pop_command(std::vector<std::string>& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index] == "--time-limit") {
      ++index;
    } else if (words[index] != "--json" && !words[index].starts_with("--time-limit=")) {
      std::string word = std::move(words[index]);
      words.erase(words.begin() + index);
      return word;
    }
  }
  return {};
}

}  // namespace

std::optional<int> run(std::span<const std::string> arguments) {
  std::vector<std::string> words(arguments.begin(), arguments.end());
  if (pop_command(words) != "finder") return std::nullopt;
  const std::string name = pop_command(words);
  for (const FinderCommand& command : finder_commands) {
    if (command.name == (name == "combo" ? "ren" : name)) return run_command(command, words);
  }
  if (name == "-h" || name == "--help") {
    print_finder_help(stdout);
    return done;
  }
  if (name == "-v" || name == "--version") {
    fmt::print("Version: {}\n", TSUMERU_VERSION);
    return done;
  }
  if (name == "spin" || name == "util" || name == "verify") {
    fmt::print(stderr, "tsumeru-cli: finder: solution-finder's \"{}\" is not supported\n\n", name);
  } else if (!name.empty()) {
    fmt::print(stderr, "tsumeru-cli: finder: \"{}\" is not a command\n\n", excerpt(name));
  } else {
    fmt::print(stderr, "tsumeru-cli: finder: a command is needed\n\n");
  }
  print_finder_help(stderr);
  return bad_input;
}

}  // namespace tsumeru::cli::finder

#include <atomic>

#include "base/strings.h"
#include "blocks/board_text.h"
#include "bot/pc/counter.h"
#include "bot/pc/portfolio.h"
#include "bot/pictures.h"
#include "cli/answers.h"
#include "cli/board_option.h"
#include "cli/commands.h"
#include "cli/text_file.h"
#include "cli/threads.h"
#include "interop/finder/flags.h"
#include "interop/piece_json.h"

namespace tsumeru::cli {
namespace {

namespace pc = bot::pc;

/// Some milliseconds of search.
constexpr int pc_slice = 100'000;
/// For all threads together, in bytes.
constexpr std::size_t pc_memory = 320 << 20;

struct PcOptions {
  std::string board;
  std::string queue;
  std::string held;
  std::string pattern;
  std::string pattern_file;
  int page = 1;
  /// 0 until it is given, here or by the board.
  int lines = 0;
  bool no_hold = false;
  std::string drop = "softdrop";
  bool half_turns = false;
  int threads = usual_threads();

  pc::Movement movement() const { return {drop == "softdrop", half_turns}; }
};

/// Also settles the lines. These commands' flags are their own, so a fumen's comment can't add any.
Result<blocks::Board> read_pc_board(PcOptions& options) {
  const Result<SolverBoard> read = read_solver_board(options.board, options.page);
  if (!read) return read.error();
  if (options.lines == 0) options.lines = read->height.value_or(4);
  if (options.lines < 1 || options.lines > pc::most_lines) {
    return fail({"the height must be from 1 to {}", "高さは1から{}までにしてください"},
                pc::most_lines);
  }
  if (interop::has_options(read->comment) && trim(read->comment) != std::to_string(options.lines)) {
    fmt::print(stderr,
               "tsumeru-cli: the options in the fumen's comment, \"{}\", were ignored; "
               "`finder` applies them\n",
               excerpt(read->comment));
  }
  return read->board;
}

Result<pc::Pattern> read_pc_pattern(const PcOptions& options) {
  if (options.pattern_file.empty()) return pc::parse_pattern(options.pattern);
  const Result<std::string> text = read_text_file(options.pattern_file, pc::most_pattern_bytes);
  if (!text) return text.error();
  return pc::parse_pattern(*text + '\n');
}

/// Why `available` pieces can't clear that many lines, if it takes no search to tell.
std::optional<Message> find_pc_obstacle(const blocks::Board& board, int lines, int available) {
  const Result<int> needed = pc::pieces_to_clear(board, lines);
  if (!needed) return needed.error().cause;
  if (*needed <= available) return std::nullopt;
  return Message({"{} lines take {} pieces, but there are only {}",
                  "{}ラインにはピースが{}個必要ですが、{}個しかありません"},
                 lines, *needed, available);
}

/// Each step, and then every piece drawn where it lies among the rows as they first stood.
void print_pc_steps(const blocks::Board& start, const std::vector<pc::Step>& steps) {
  blocks::Board picture = start;
  for (const auto& [holds, piece] : steps) {
    fmt::print("{} {} at ({}, {}){}\n", letter_of(piece.type), name_of(piece.orientation), piece.x,
               piece.y, holds ? ", after hold" : "");
    const bool is_first = &piece == &steps.front().piece;
    const blocks::RowSet cleared = is_first ? 0 : picture.full_rows();
    for (const blocks::Point cell : bot::cells_among(piece, cleared))
      picture.set(cell, block_of(piece.type));
  }
  fmt::print("\n");
  for (const std::string& row : rows_of(picture, blocks::Lettering::pieces))
    fmt::print("{}\n", row);
}

Result<pc::Hold> parse_hold(const PcOptions& options) {
  const auto held = blocks::parse_queue(options.held);
  if (!held) return held.error();
  if (held->size() > 1) return fail({"the hold takes one piece", "ホールドできるピースは1個です"});
  pc::Hold hold{.is_allowed = !options.no_hold};
  if (!held->empty()) hold.piece = held->front();
  return hold;
}

int pc_find(PcOptions& options, const Common& common) {
  const Result<blocks::Board> board = read_pc_board(options);
  if (!board) return report(board_source(options.board), board.error());
  const auto queue = blocks::parse_queue(options.queue);
  if (!queue) return report("--queue", queue.error());
  const Result<pc::Hold> hold = parse_hold(options);
  if (!hold) return report("--hold", hold.error());

  pc::Target goal{*board, {}, options.movement()};
  for (int lines = options.lines; lines > 0; --lines) {
    if (pc::pieces_to_clear(*board, lines)) goal.heights.push_back(lines);
  }
  Watch watch(common);
  pc::Portfolio finder(goal, *hold, *queue, pc_memory);
  while (!finder.run(pc_slice)) {
    if (watch.is_out_of_time()) return watch.give_up();
    // Deep in a search, the share can stand still for a long time.
    watch.show_progress(finder.progress(), fmt::format("{} nodes", finder.nodes_searched()));
  }
  watch.erase_progress();

  if (!finder.has_solution()) {
    const int available =
        static_cast<int>(queue->size()) + (hold->is_allowed && hold->piece ? 1 : 0);
    const int lines = goal.heights.empty() ? options.lines : goal.heights.front();
    return print_no_solution("No perfect clear", find_pc_obstacle(*board, lines, available),
                             common);
  }
  if (common.json) {
    Json pieces = Json::array();
    for (const pc::Step& step : finder.solution()) pieces.push_back(interop::to_json(step.piece));
    print_json({{"solution", pieces}, {"lines", finder.lines()}});
  } else {
    print_pc_steps(*board, finder.solution());
  }
  return done;
}

/// How many queues have a perfect clear; nothing if time ran out. Threads take runs of neighbouring
/// queues, which have the most to learn from one another. Unlike `finder percent`, it lists no
/// queues, and starts each piece above the well as `pc find` does.
std::optional<std::int64_t> count_pcs(const pc::Target& goal, const pc::Pattern& pattern,
                                      const PcOptions& options, Watch& watch) {
  const int threads = threads_within_limit(options.threads);
  const std::int64_t run_length = pattern.size() / (threads * 16) + 1;
  std::atomic<std::int64_t> handed_out = 0;
  std::atomic<std::int64_t> decided = 0;
  std::atomic<std::int64_t> success = 0;
  const auto successes = std::make_shared<pc::Successes>(pattern.size());
  run_threads(threads, [&](int /*thread*/) {
    pc::Counter counter(goal, pattern, {.is_allowed = !options.no_hold}, pc_memory / threads,
                        successes);
    for (std::int64_t first; (first = handed_out.fetch_add(run_length)) < pattern.size();) {
      counter.start(first, std::min(first + run_length, pattern.size()));
      for (bool is_finished = false; !is_finished;) {
        if (watch.is_out_of_time()) return;
        const std::int64_t before = counter.odds().total;
        is_finished = counter.run(pc_slice);
        decided += counter.odds().total - before;
        watch.show_progress(static_cast<double>(decided) / pattern.size());
      }
      success += counter.odds().success;
    }
  });
  if (decided < pattern.size()) return std::nullopt;
  return success.load();
}

int pc_percent(PcOptions& options, const Common& common) {
  if (options.pattern.empty() == options.pattern_file.empty()) {
    return report("--pattern", fail({"give either it or --patterns-path",
                                     "これか --patterns-path のどちらかを指定してください"}));
  }
  Result<blocks::Board> board = read_pc_board(options);
  if (!board) return report(board_source(options.board), board.error());
  const Result<pc::Pattern> pattern = read_pc_pattern(options);
  if (!pattern)
    return report(options.pattern.empty() ? options.pattern_file : "--pattern", pattern.error());

  std::optional<std::int64_t> success = 0;
  const auto obstacle = find_pc_obstacle(*board, options.lines, pattern->length());
  if (!obstacle) {
    // As in solution-finder, rows that are full from the start count as cleared.
    const int lines = options.lines - std::popcount(board->full_rows());
    board->remove_rows(board->full_rows());
    Watch watch(common);
    success = count_pcs({*board, {lines}, options.movement()}, *pattern, options, watch);
    if (!success) return watch.give_up();
  }

  if (common.json) {
    print_json({{"success", *success}, {"total", pattern->size()}}, obstacle);
  } else {
    fmt::print("{:.2f}% ({} of {} queues){}\n", 100.0 * *success / pattern->size(), *success,
               pattern->size(), because(obstacle));
  }
  return done;
}

void add_shared_pc_options(Command& command, PcOptions& options) {
  command.text("--board", options.board, board_option_help).shown_as("FILE");
  command.number("-P,--page", options.page, 1, 10'000, "The fumen's page (default: 1)");
  command.number("--lines", options.lines, 1, pc::most_lines,
                 "Lines to clear (default: a field file's height, or 4)");
  command.flag("--no-hold", options.no_hold, "Play the pieces in the order that they come");
  command.choice("--drop", options.drop, {"softdrop", "harddrop"},
                 "harddrop rules out tucks and spins (default: softdrop)");
  command.flag("--half-turns", options.half_turns, "Allow half turns");
}

}  // namespace

void add_pc(Command& program, const Common& common) {
  const auto options = std::make_shared<PcOptions>();
  Command group = program.subcommand("pc", "Solve perfect clears");

  Command find =
      group.subcommand("find", "Find a perfect clear of --lines lines, or else of fewer");
  find.text("--queue", options->queue, "The pieces, such as TIOLJSZ").required().shown_as("PIECES");
  find.text("--hold", options->held, "The piece that is held at the start").shown_as("PIECE");
  add_shared_pc_options(find, *options);
  find.on_run([options, &common] { return pc_find(*options, common); });

  Command percent = group.subcommand("percent", "Count the queues that have a perfect clear");
  percent.text("--pattern", options->pattern, "The queues, such as 'T,[SZ]!,[^T]p2,*p4'")
      .shown_as("PATTERN");
  percent
      .text("--patterns-path", options->pattern_file,
            "A file with a pattern on each line; also -pp")
      .shown_as("FILE");
  percent.alias("-pp", "--patterns-path");
  add_shared_pc_options(percent, *options);
  add_threads_option(percent, options->threads);
  percent.on_run([options, &common] { return pc_percent(*options, common); });
}

}  // namespace tsumeru::cli

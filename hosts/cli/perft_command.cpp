#include "bot/perft.h"
#include "cli/answers.h"
#include "cli/board_option.h"
#include "cli/commands.h"

namespace tsumeru::cli {
namespace {

/// Far more than could ever be counted, except on a board that soon tops out.
constexpr std::size_t deepest_perft = 64;
/// A few milliseconds' worth.
constexpr int boards_between_checks = 20'000;

struct PerftOptions {
  std::string board;
  std::string queue;
  std::optional<std::size_t> depth;
  std::string instructions;
};

/// In the order of `bot::InstructionSet`.
std::vector<std::string> instruction_set_names() { return {"portable", "avx2", "avx512"}; }

Result<bot::InstructionSet> instruction_set_named(const std::string& name) {
  const bot::InstructionSet best = bot::best_instruction_set();
  if (name.empty()) return best;
  const auto names = instruction_set_names();
  const auto set = bot::InstructionSet(std::find(names.begin(), names.end(), name) - names.begin());
  if (set > best)
    return fail({"this processor lacks {}", "このプロセッサーは{}に対応していません"}, name);
  return set;
}

Result<std::vector<blocks::PieceType>> pieces_to_count(const PerftOptions& options) {
  auto queue = blocks::parse_queue(options.queue);
  if (!queue) return queue;
  const std::size_t depth = options.depth.value_or(queue->size());
  if (depth > queue->size()) {
    return fail({"a depth of {} needs that many pieces, but there are {}",
                 "深さ{}には同じ数のピースが必要ですが、{}個しかありません"},
                depth, queue->size());
  }
  if (depth > deepest_perft) {
    return fail({"at most {} pieces can be counted", "数えられるピースは{}個までです"},
                deepest_perft);
  }
  queue->resize(depth);
  return queue;
}

int run_perft(const PerftOptions& options, const Common& common) {
  const auto board = read_board_option(options.board);
  if (!board) return report(board_source(options.board), board.error());
  const auto queue = pieces_to_count(options);
  if (!queue) return report("--queue", queue.error());
  const auto instructions = instruction_set_named(options.instructions);
  if (!instructions) return report("--instructions", instructions.error());

  Watch watch(common);
  bot::Perft perft(*board, *queue, *instructions);
  while (!perft.run(boards_between_checks)) {
    if (watch.is_out_of_time()) return watch.give_up();
    watch.show_progress(perft.progress());
  }
  watch.erase_progress();
  if (common.json) {
    print_json({{"count", perft.count()}});
  } else {
    fmt::print("{}\n", perft.count());
  }
  return done;
}

}  // namespace

void add_perft(Command& program, const Common& common) {
  Command perft = program.subcommand("perft", "Count the ways to place a queue of pieces");
  const auto options = std::make_shared<PerftOptions>();
  perft.text("--board", options->board, board_option_help).shown_as("FILE");
  perft.text("--queue", options->queue, "The pieces, such as IOLJSZT")
      .required()
      .shown_as("PIECES");
  perft.number("--depth", options->depth, 0, deepest_perft,
               "How many of them to place (default: all)");
  perft.choice("--instructions", options->instructions, instruction_set_names(),
               "The instruction set (default: the processor's best)");
  perft.on_run([options, &common] { return run_perft(*options, common); });
}

}  // namespace tsumeru::cli

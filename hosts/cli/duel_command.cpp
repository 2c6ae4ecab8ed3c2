#include <thread>

#include "bot/duel.h"
#include "cli/answers.h"
#include "cli/bot_program.h"
#include "cli/commands.h"

namespace tsumeru::cli {
namespace {

struct DuelOptions {
  int games = 0;
  std::uint64_t seed = 0;
  int think_ms = 0;
  std::array<std::string, 2> commands;
};

struct Duellist {
  std::unique_ptr<BotProgram> program;
  int pieces = 0;
  double seconds = 0;

  double ms_per_piece() const { return 1000 * seconds / std::max(pieces, 1); }
};
using Duellists = std::array<Duellist, 2>;

/// One is asked at a time, so that each has the processor to itself.
Result<bot::Move> ask_for_move(Duellist& duellist, const blocks::Snapshot& position, int think_ms,
                               const Watch& watch) {
  BotProgram& program = *duellist.program;
  program.front_end().show(position);
  const double began = watch.seconds();
  if (think_ms > 0) {
    if (const Status shown = program.talk(); !shown) return shown.error();
    std::this_thread::sleep_for(std::chrono::milliseconds(think_ms));
  }
  program.front_end().ask();
  if (const Status answered = program.wait_for_answer(); !answered) return answered.error();
  duellist.seconds += watch.seconds() - began;
  ++duellist.pieces;
  return program.front_end().take_move(position).value_or(bot::Move{});
}

void print_score(const bot::DuelScore& score, const Duellists& duellists, const Common& common) {
  const auto [low, high] = score.interval();
  const std::array times{duellists[0].ms_per_piece(), duellists[1].ms_per_piece()};
  if (common.json) {
    print_json({{"wins", score.wins},
                {"draws", score.draws},
                {"interval", score.interval()},
                {"ms_per_piece", times},
                {"pieces", duellists[0].pieces}});
    return;
  }
  fmt::print("Wins   A {}, B {}, draws {}\n", score.wins[0], score.wins[1], score.draws);
  fmt::print("Share  A {:.1f}% (95% interval: {:.1f}% to {:.1f}%)\n", 100 * score.share(),
             100 * low, 100 * high);
  fmt::print("Time   A {:.2f} ms a piece, B {:.2f} ms, over {} pieces each\n", times[0], times[1],
             duellists[0].pieces);
}

int referee(const DuelOptions& options, const Common& common) {
  Watch watch(common);
  const auto blame = [&](int side, const Error& error) {
    watch.erase_progress();
    return report(options.commands[side], error);
  };
  Duellists duellists;
  for (const int side : {0, 1}) {
    auto started = BotProgram::start(native::shell_command(options.commands[side]), watch);
    if (!started) return blame(side, started.error());
    duellists[side].program = *std::move(started);
  }

  bot::DuelScore score;
  while (score.games() < options.games && !watch.is_out_of_time()) {
    bot::Duel duel(options.seed, score.games());
    while (!duel.is_over() && !watch.is_out_of_time()) {
      std::array<bot::Move, 2> moves;
      for (const int side : {0, 1}) {
        auto move =
            ask_for_move(duellists[side], duel.game(side).snapshot(), options.think_ms, watch);
        if (!move) return blame(side, move.error());
        moves[side] = *std::move(move);
      }
      if (!watch.is_out_of_time()) duel.play(moves);
      watch.show_progress(1.0 * score.games() / options.games);
    }
    if (duel.is_over()) score.add(duel.winner());
  }
  watch.erase_progress();
  if (score.games() > 0) print_score(score, duellists, common);
  return score.games() == options.games ? done : watch.give_up();
}

}  // namespace

void add_duel(Command& bot, const Common& common) {
  const auto options = std::make_shared<DuelOptions>();
  Command duel = bot.subcommand("duel", "Referee games between two bot-protocol programs");
  duel.number("--games", options->games, 1, 100'000, "How many games to play").required();
  duel.number("--seed", options->seed, 0, UINT64_MAX, "Which pieces come (default: 0)");
  duel.number("--think-ms", options->think_ms, 0, 10'000,
              "How long to wait before asking for each move (default: 0)");
  duel.text("A", options->commands[0], "One program and its arguments, in quotes").required();
  duel.text("B", options->commands[1], "The other").required();
  duel.on_run([options, &common] { return referee(*options, common); });
}

}  // namespace tsumeru::cli

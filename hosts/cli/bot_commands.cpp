#include <cstdio>

#include "bot/solo.h"
#include "cli/answers.h"
#include "cli/commands.h"
#include "cli/record_option.h"
#include "cli/rules_option.h"
#include "interop/bot_protocol.h"
#include "play/bot_round.h"

namespace tsumeru::cli {
namespace {

struct BotOptions {
  std::optional<int> pieces;
  std::optional<double> pieces_a_second;
  std::uint64_t seed = 0;
  int nodes = bot::default_nodes;
  int garbage_interval = 0;
  RulesOptions rules;
  std::string record;
};

void print_game(const blocks::Game& game, double seconds, const Common& common) {
  const blocks::Stats& stats = game.stats();
  const int plain_attack = stats.attack - stats.perfect_attack;
  if (common.json) {
    print_json({{"pieces", stats.pieces},
                {"lines", stats.lines},
                {"attack", stats.attack},
                {"attack_without_perfect_clears", plain_attack},
                {"spins", stats.spins},
                {"quads", stats.quads},
                {"perfect_clears", stats.perfect_clears},
                {"dug", stats.dug},
                {"score", stats.score},
                {"time_ms", to_millis(game.now())},
                {"over", game.is_over()},
                {"completed", game.is_over() && !is_defeat(game.outcome())},
                {"seconds", seconds}});
    return;
  }
  const double pieces = std::max(1, stats.pieces);
  fmt::print("Pieces  {}{}\n", stats.pieces,
             is_defeat(game.outcome()) ? ", then it topped out" : "");
  fmt::print("Lines   {} (T-spins {}, quads {}, perfect clears {}, garbage rows {})\n", stats.lines,
             stats.spins, stats.quads, stats.perfect_clears, stats.dug);
  fmt::print("Attack  {}: {:.3f} a piece, or {:.3f} without the perfect clears' bonus\n",
             stats.attack, stats.attack / pieces, plain_attack / pieces);
  fmt::print("Time    {:.2f} s: {:.2f} ms a piece\n", seconds, seconds * 1000 / pieces);
}

/// Does in the round what the bot has just done in its own game.
void copy_move(const bot::Move& move, const bot::Solo& solo, play::Round& round) {
  for (const blocks::Command command : move.commands) round.apply(command);
  round.receive({solo.rows_just_received()});
  round.advance_to(solo.game().now());
  round.take_events();
}

/// With no clock: time passes only between pieces.
int play_untimed(const BotOptions& options, const blocks::Rules& rules, const Common& common) {
  Watch watch(common);
  play::Round recorded({.rules = rules, .seed = options.seed});
  bot::Solo solo(recorded.setup(), options.garbage_interval);
  const int pieces = options.pieces.value_or(0);
  for (int played = 0; played < pieces && !solo.game().is_over(); ++played) {
    if (watch.is_out_of_time()) return watch.give_up();
    watch.show_progress(1.0 * played / pieces);
    const bot::Move move = solo.play({.nodes = options.nodes});
    if (!options.record.empty()) copy_move(move, solo, recorded);
  }
  watch.erase_progress();
  if (const auto status = obey_record_option(options.record, recorded, "")) return *status;
  print_game(solo.game(), watch.seconds(), common);
  return done;
}

int play_at_pace(const BotOptions& options, const blocks::Rules& rules, const Common& common) {
  Watch watch(common);
  const auto piece_time = static_cast<Micros>(seconds(1) / options.pieces_a_second.value_or(2));
  play::BotRound bot({.rules = rules, .seed = options.seed},
                     {{.nodes = options.nodes}, piece_time});
  const blocks::Game& game = bot.round().game();
  const blocks::Stats& stats = game.stats();
  while (!game.is_over() && stats.pieces < options.pieces.value_or(INT32_MAX)) {
    if (watch.is_out_of_time()) return watch.give_up();
    if (options.pieces || rules.goal_lines > 0)
      watch.show_progress(options.pieces ? 1.0 * stats.pieces / *options.pieces
                                         : 1.0 * stats.lines / rules.goal_lines);
    bot.play_piece();
    if (options.garbage_interval > 0 && stats.pieces % options.garbage_interval == 0)
      bot.round().receive({1});
  }
  watch.erase_progress();
  if (const auto status = obey_record_option(options.record, bot.round(), options.rules.mode))
    return *status;
  print_game(game, watch.seconds(), common);
  if (!common.json)
    fmt::print("Game    {:.2f} s, score {}\n", 1.0 * game.now() / seconds(1), stats.score);
  return done;
}

int play_alone(const BotOptions& options, const Common& common) {
  std::optional<blocks::Rules> rules = mode_rules(options.rules, bot::Solo::usual_rules);
  if (rules) rules = changed_rules(options.rules, *rules);
  if (!rules) return bad_input;
  const bool has_mode = !options.rules.mode.empty();
  if (options.pieces_a_second && !has_mode)
    return report("--pps", fail({"it needs --mode", "--mode が必要です"}));
  if (!options.pieces && !(has_mode && has_end(*rules))) {
    return report("--pieces", fail({"it is required, unless a --mode has an end of its own",
                                    "終わりのある --mode を選ぶか、個数を指定してください"}));
  }
  return has_mode ? play_at_pace(options, *rules, common) : play_untimed(options, *rules, common);
}

/// Reads only enough of an overlong line to tell that it is one. None at the end of the input.
std::optional<std::string> read_message_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    line += static_cast<char>(byte);
    if (line.size() > interop::most_message_bytes) break;
  }
  return line;
}

void skip_rest_of_line() {
  for (int byte = 0; byte != '\n' && byte != EOF;) byte = std::getchar();
}

void send_message_line(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

int speak_protocol(const BotOptions& options) {
  interop::BotProtocol protocol(options.nodes);
  send_message_line(interop::BotProtocol::greeting(TSUMERU_VERSION));
  for (int number = 1; !protocol.has_quit(); ++number) {
    const auto line = read_message_line();
    if (!line) break;
    const auto reply = protocol.receive(*line);
    if (!reply) {
      report("-", {reply.error().cause, number});
      if (line->size() > interop::most_message_bytes) skip_rest_of_line();
    } else if (!reply->empty()) {
      send_message_line(*reply);
    }
  }
  return done;
}

}  // namespace

void add_bot(Command& program, const Common& common) {
  Command group = program.subcommand("bot", "Let the bot play, alone or against other programs");
  const auto options = std::make_shared<BotOptions>();
  const auto add_nodes = [&](Command& command) {
    command.number(
        "--nodes", options->nodes, 1, bot::most_nodes,
        fmt::format("Positions to look at for each piece (default: {})", bot::default_nodes));
  };

  Command play = group.subcommand("play", "Play alone, and count the attack");
  play.number("--pieces", options->pieces, 1, 100'000'000, "How many pieces to play, at most");
  play.decimal("--pps", options->pieces_a_second, 0.1, 1000,
               "With --mode: pieces a second of game time (default: 2)");
  play.number("--seed", options->seed, 0, UINT64_MAX, "Which pieces come (default: 0)");
  add_nodes(play);
  play.number("--garbage-every", options->garbage_interval, 1, 1000,
              "Receive a row of garbage after every this many pieces");
  add_rules_options(play, options->rules);
  add_record_option(play, options->record);
  play.on_run([options, &common] { return play_alone(*options, common); });

  Command tbp =
      group.subcommand("tbp", "Speak the Tetris Bot Protocol on standard input and output");
  add_nodes(tbp);
  tbp.on_run([options] { return speak_protocol(*options); });

  add_duel(group, common);
}

}  // namespace tsumeru::cli

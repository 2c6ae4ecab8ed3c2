#include "blocks/board_text.h"
#include "cli/answers.h"
#include "cli/board_option.h"
#include "cli/commands.h"
#include "cli/record_option.h"
#include "cli/rules_option.h"
#include "play/modes.h"
#include "play/script.h"

namespace tsumeru::cli {
namespace {

struct SimOptions {
  std::string style;
  RulesOptions rules;
  std::optional<int> level;
  std::string board;
  std::string queue;
  std::string actions;
  play::Handling handling;
  std::optional<std::uint64_t> seed;
  std::string record;
};

/// Reports what is wrong, and then gives nothing.
std::optional<blocks::Rules> rules_for(const SimOptions& options) {
  const play::Mode* style = play::find_mode(options.style);
  blocks::Rules usual = style != nullptr ? style->rules : blocks::Rules{};
  usual.half_turns = true;
  std::optional<blocks::Rules> rules = mode_rules(options.rules, usual);
  if (!rules) return std::nullopt;
  if (options.level && *options.level < rules->start_level) {
    const std::string name = options.style + options.rules.mode;
    report("--level", fail({"{} rules start at level {}", "{}ルールのレベルは{}からです"},
                           name.empty() ? "guideline" : name, rules->start_level));
    return std::nullopt;
  }
  rules->start_level = options.level.value_or(rules->start_level);
  return changed_rules(options.rules, *rules);
}

Json to_json(const blocks::Game& game) {
  Json active = Json::array();
  if (const auto piece = game.active()) {
    for (const blocks::Point cell : game.board().cells_of(*piece))
      active.push_back({cell.x, cell.y});
  }
  Json json{{"board", blocks::rows_of(game.board())},
            {"lines", game.stats().lines},
            {"score", game.stats().score},
            {"level", game.stats().level},
            {"spin", blocks::name_of(game.last_spin())},
            {"over", game.is_over()},
            {"pieces", game.stats().pieces},
            {"active", active},
            {"attack", game.stats().attack},
            {"dug", game.stats().dug},
            {"time_ms", to_millis(game.now())},
            {"completed", game.is_over() && !is_defeat(game.outcome())}};
  if (game.rules().drum) {
    json["quarters"] = game.drum().quarters;
    json["fuse"] = game.drum().fuse;
  }
  return json;
}

int run_sim(const SimOptions& options, const Common& common) {
  if (!options.style.empty() && !options.rules.mode.empty()) {
    return report("--mode",
                  fail({"it can't be given with --rules", "--rules と同時には使えません"}));
  }
  const std::optional<blocks::Rules> rules = rules_for(options);
  if (!rules) return bad_input;
  const Result<blocks::Board> board = read_board_option(options.board, blocks::empty_board(*rules));
  if (!board) return report(board_source(options.board), board.error());
  const auto queue = blocks::parse_queue(options.queue);
  if (!queue) return report("--queue", queue.error());
  if (queue->empty() && !options.seed) {
    return report("--queue", fail({"give the pieces, or --seed to deal bags",
                                   "ピースを指定するか、--seed を付けてください"}));
  }

  play::Round round({.rules = *rules,
                     .seed = options.seed.value_or(0),
                     .board = *board,
                     .script = *queue,
                     .then_bags = queue->empty()});
  const Status played = play::run_script(options.actions, options.handling, round);
  if (!played) return report("--actions", played.error());
  if (const auto status = obey_record_option(options.record, round, options.rules.mode))
    return *status;

  const blocks::Game& game = round.game();
  if (common.json) {
    print_json(to_json(game));
  } else {
    fmt::print("{}", blocks::to_string(game.snapshot()));
  }
  return done;
}

}  // namespace

void add_sim(Command& program, const Common& common) {
  auto options = std::make_shared<SimOptions>();
  Command sim =
      program.subcommand("sim", "Play actions under the game's rules and print the result");
  sim.choice("--rules", options->style, {"guideline", "classic", "two-pi"},
             "The style of play (default: guideline)");
  sim.number("--level", options->level, 0, 999, "The starting level (default: 1, or 0 in classic)");
  add_rules_options(sim, options->rules);
  sim.text("--board", options->board, board_option_help).shown_as("FILE");
  sim.text("--queue", options->queue, "The pieces in order, such as TIO; nothing spawns after them")
      .shown_as("PIECES");
  sim.text("--actions", options->actions,
           "What to do, in quotes: left right das_left das_right cw ccw half\n"
           "down sonic hard hold wait:MS press:KEY release:KEY")
      .shown_as("WORDS");
  sim.number("--das", options->handling.das_ms, 0, 10'000,
             "The wait before a held key repeats (default: 170)")
      .shown_as("MS");
  sim.number("--arr", options->handling.arr_ms, 0, 10'000,
             "The wait between repeats; 0 slides to the wall (default: 50)")
      .shown_as("MS");
  sim.number("--seed", options->seed, 0, UINT64_MAX,
             "Which garbage comes, and which pieces if there is no --queue");
  add_record_option(sim, options->record);
  sim.on_run([options, &common] { return run_sim(*options, common); });
}

}  // namespace tsumeru::cli

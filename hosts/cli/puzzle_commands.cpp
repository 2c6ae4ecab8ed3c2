#include <fmt/format.h>

#include "blocks/board_text.h"
#include "cli/answers.h"
#include "cli/commands.h"
#include "native/assets.h"
#include "teach/ladder.h"

namespace tsumeru::cli {
namespace {

Json goal_json(const play::Goal& goal) {
  Json json = Json::object();
  for (const auto& [key, count] : {std::pair{"lines", goal.lines},
                                   {"combo", goal.combo},
                                   {"dig", goal.dig},
                                   {"gates", goal.gates}}) {
    if (count > 0) json[key] = count;
  }
  if (goal.spin != blocks::Spin::none) json["spin"] = blocks::name_of(goal.spin);
  if (goal.perfect_clear) json["perfect_clear"] = true;
  return json;
}

std::string actions_of(const play::Puzzle& puzzle) {
  std::vector<std::string_view> words;
  blocks::Game game(puzzle.position);
  for (const blocks::Piece& piece : puzzle.solution) {
    for (const blocks::Command command : play::play_piece(game, piece))
      words.push_back(blocks::name_of(command));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

Json rung_json(const teach::Rung& rung, teach::Theme theme) {
  const blocks::Setup& position = rung.puzzle.position;
  return {{"id", rung.id},
          {"chapter", teach::chapter_of(theme).name},
          {"rules", position.rules.drum ? "two-pi" : "guideline"},
          {"hold", position.rules.hold},
          {"board", blocks::rows_of(*position.board, blocks::Lettering::pieces)},
          {"queue", blocks::letters_of(position.script)},
          {"goal", goal_json(rung.puzzle.goal)},
          {"actions", actions_of(rung.puzzle)},
          {"difficulty", rung.difficulty}};
}

int list_puzzles(const Common& common) {
  const Result<teach::Ladder> ladder =
      teach::parse_ladder(native::find_asset(teach::ladder_file).value_or(""));
  if (!ladder) return report(teach::ladder_file, ladder.error());
  Json puzzles = Json::array();
  for (int theme = 0; theme < teach::theme_count; ++theme) {
    for (const teach::Rung& rung : std::span((*ladder)[theme]).subspan(1)) {
      const blocks::Setup& position = rung.puzzle.position;
      if (common.json) {
        puzzles.push_back(rung_json(rung, static_cast<teach::Theme>(theme)));
      } else {
        fmt::print("{:<22}{:>4}  {:<8}{}\n", rung.id, rung.difficulty,
                   blocks::letters_of(position.script),
                   teach::words_for(rung.puzzle.goal, position.rules.drum).english());
      }
    }
  }
  if (common.json) print_json({{"puzzles", puzzles}});
  return done;
}

}  // namespace

void add_puzzle(Command& program, const Common& common) {
  program.subcommand("puzzle", "List the falling-block puzzles")
      .subcommand("list", "List the ladder: each puzzle's id, difficulty, pieces and goal")
      .on_run([&common] { return list_puzzles(common); });
}

}  // namespace tsumeru::cli

#include "bot/finder/set_up.h"

#include <map>

#include "plain.h"
#include "support/boards.h"

namespace tsumeru::bot::finder {
namespace {

/// `*` is to be filled, `.` is margin and `+` is free.
SetUpQuestion set_up_question(const std::vector<std::string>& rows, std::string_view pattern) {
  const auto cells = [&](char mark) {
    std::vector<std::string> marked = rows;
    for (std::string& row : marked) {
      for (char& cell : row) cell = cell == mark ? 'X' : '_';
    }
    return test::board_of(marked);
  };
  return {cells('X'),
          cells('*'),
          cells('.'),
          cells('+'),
          static_cast<int>(rows.size()),
          test::must(pc::parse_pattern(pattern))};
}

bool has_covered_cell(blocks::Board board) {
  board.remove_rows(board.full_rows());
  for (int y = 1; y < board.height(); ++y) {
    if ((board.row(y) & ~board.row(y - 1)) != 0) return true;
  }
  return false;
}

bool has_pieces_for(const pc::Pattern& pattern, plain::Queue types) {
  std::sort(types.begin(), types.end());
  for (std::int64_t index = 0; index < pattern.size(); ++index) {
    plain::Queue queue = plain::queue_of(pattern, index);
    std::sort(queue.begin(), queue.end());
    if (std::includes(queue.begin(), queue.end(), types.begin(), types.end())) return true;
  }
  return false;
}

/// By the names of the core and of the build, the number of orders.
using Builds = std::map<std::pair<std::string, std::string>, std::int64_t>;

Builds plain_builds(const SetUpQuestion& question, const blocks::Board& open, int count) {
  std::map<std::string, std::vector<std::vector<Placed>>> by_name;
  for (const plain::Play& play : plain::plays_of(question.board, open, count, question.handling))
    by_name[plain::name_of(plain::pieces_of(play))].push_back(plain::pieces_of(play));
  Builds builds;
  for (const auto& [name, plays] : by_name) {
    const std::vector<Placed>& pieces = plays[0];
    std::vector<Placed> core;
    int filled = 0;
    for (const Placed& placed : pieces) {
      const int before = filled;
      for (const Point cell : placed.cells) filled += question.fill.is_solid(cell) ? 1 : 0;
      if (filled > before) core.push_back(placed);
    }
    const bool needs_all = question.piece_count || !question.is_combination;
    if (filled < question.fill.cell_count() || !by_name.contains(plain::name_of(core)) ||
        pieces.size() != (needs_all ? count : core.size()) ||
        (question.holes != Holes::allowed &&
         has_covered_cell(picture_of(question.board, pieces)))) {
      continue;
    }
    std::set<plain::Queue> orders;
    for (const std::vector<Placed>& play : plays) orders.insert(plain::types_of(play));
    if (question.is_combination
            ? has_pieces_for(question.pattern, *orders.begin())
            : !plain::queues_for(question.pattern, orders, question.handling.holds).empty()) {
      builds[{plain::name_of(core), name}] = static_cast<std::int64_t>(plays.size());
    }
  }
  return builds;
}

TEST(FinderSetUp, AgreesWithPlayingEveryPieceEverywhere) {
  std::size_t build_count = 0;
  test::for_seeds(test::rounds(16, 2000), [&](Random& random) {
    const int count = random.between(2, 3);
    const plain::Pit pit = plain::random_pit(random, random.between(count, test::rounds(3, 4)));
    SetUpQuestion question{.board = pit.board,
                           .margin = pit.open,
                           .lines = pit.lines,
                           .pattern = plain::random_pattern(random, count),
                           .handling = plain::random_handling(random),
                           .is_combination = random.one_in(2),
                           .holes = random.one_in(4) ? Holes::none_covered : Holes::allowed};
    if (random.one_in(3)) question.piece_count = count;
    for (int cells = random.between(1, 5); question.fill.cell_count() < cells;) {
      const Point cell{random.below(columns), random.below(pit.lines)};
      if (pit.open.is_solid(cell)) question.fill.set(cell, blocks::Block::garbage);
    }
    Builds found;
    const SetUpAnswer answer = test::must(find_set_ups(question, plain::host_with_threads(2)));
    for (const FoundSetUp& set_up : answer.solutions) {
      for (const Build& build : set_up.builds)
        found[{plain::name_of(set_up.core), plain::name_of(build.pieces)}] += build.orders;
    }
    EXPECT_EQ(found, plain_builds(question, pit.open, count));
    build_count += found.size();
  });
  EXPECT_GT(build_count, 10);
}

std::size_t count_without(Holes holes, const std::vector<std::string>& rows,
                          const std::vector<Touch>& touches = {}) {
  SetUpQuestion question = set_up_question(rows, "O,I");
  question.holes = holes;
  question.touches = touches;
  return test::must(find_set_ups(question)).solutions.size();
}

TEST(FinderSetUp, JudgesHolesAsSolutionFinderDoes) {
  EXPECT_EQ(count_without(Holes::none_covered, {"****______", "**________", "**________"}), 0);
  EXPECT_EQ(count_without(Holes::none_covered, {"****______", "**++______", "**++______"}), 1);
  EXPECT_EQ(count_without(Holes::none_enclosed, {"****______", "**________", "**________"}), 1);
  EXPECT_EQ(count_without(Holes::none_enclosed, {"****______", "**__X_____", "**__X_____"}), 0);
  // A cell that can be reached only from below is a hole.
  EXPECT_EQ(count_without(Holes::none_enclosed, {"****______", "**_X______", "**________"}), 0);
}

TEST(FinderSetUp, LooksForHolesAfterTheTouches) {
  const std::vector<std::string> rows{"****______", "**________", "**________"};
  EXPECT_EQ(count_without(Holes::none_covered, rows, {{{{2, 0}, {3, 0}}}}), 0);
  EXPECT_EQ(count_without(Holes::none_covered, rows, {{{{2, 0}, {3, 0}}}, {{{2, 1}, {3, 1}}}}), 1);
}

TEST(FinderSetUp, SaysWhyAQuestionCannotBeAsked) {
  EXPECT_TRUE(test::fails_with(find_set_ups(set_up_question({"....______"}, "I")), "no cell"));
  EXPECT_TRUE(test::fails_with(find_set_ups(set_up_question({"*****_____"}, "I")), "at least 2"));
  SetUpQuestion question = set_up_question({"****______"}, "I");
  question.touches = {{{{10, 0}}}};
  EXPECT_TRUE(test::fails_with(find_set_ups(question), "(10, 0)"));
  question = set_up_question({"****______"}, "I");
  for (int count = 0; count < 30; ++count) question.pattern.append(pc::set_of(PieceType::O), 1);
  question.is_combination = true;
  EXPECT_TRUE(test::fails_with(find_set_ups(question), "at most 30"));
}

}  // namespace
}  // namespace tsumeru::bot::finder

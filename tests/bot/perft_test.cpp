#include "bot/perft.h"

#include <set>
#include <span>

#include "base/json.h"
#include "bot/placements.h"
#include "stacks.h"
#include "support/boards.h"

namespace tsumeru::bot {
namespace {

/// Checks the count with every instruction set that this machine has.
void expect_perft(const blocks::Board& board, const std::vector<PieceType>& queue,
                  std::uint64_t count) {
  for (int set = 0; set <= static_cast<int>(best_instruction_set()); ++set) {
    Perft perft(board, queue, InstructionSet(set));
    while (!perft.run(100)) EXPECT_LT(perft.progress(), 1);
    EXPECT_EQ(perft.count(), count) << "instruction set " << set;
  }
}

std::uint64_t count_by_listing(const blocks::Board& board, std::span<const PieceType> queue) {
  std::set<std::array<int, 3>> seen;
  std::uint64_t count = 0;
  for (const auto& [piece, spin] : placements_of(board, high_spawn(queue[0]))) {
    if (!seen.insert({static_cast<int>(piece.orientation), piece.x, piece.y}).second) continue;
    blocks::Board after = board;
    after.place(piece);
    after.remove_rows(after.full_rows());
    count += queue.size() == 1 ? 1 : count_by_listing(after, queue.subspan(1));
  }
  return count;
}

TEST(Perft, MatchesTheReferenceCounts) {
  const Json cases = Json::parse(test::read_test_file("cases/perft.json"))["cases"];
  ASSERT_FALSE(cases.empty());
  for (const Json& item : cases) {
    SCOPED_TRACE(item["name"].get<std::string>());
    const auto board = test::board_of(item["board"].get<std::vector<std::string>>());
    auto queue = test::must(blocks::parse_queue(item["queue"].get<std::string>()));
    for (std::size_t depth = item["depth"]; depth > 0; --depth) {
      queue.resize(depth);
      const std::uint64_t count = item["counts_by_depth"][depth - 1];
      // A debug build is too slow for the deepest.
      if (specialises || count < 50'000) expect_perft(board, queue, count);
      if (count < 50'000) {
        EXPECT_EQ(count_by_listing(board, queue), count);
      }
    }
  }
}

TEST(Perft, CountsWhatTheGeneratorLists) {
  test::for_seeds(test::rounds(200, 20'000), [](Random& random) {
    const blocks::Board board = test::random_board(random, random.one_in(2) ? 12 : 22);
    const std::vector queue{random.pick(blocks::all_piece_types),
                            random.pick(blocks::all_piece_types)};
    expect_perft(board, queue, count_by_listing(board, queue));
  });
}

TEST(Perft, CountsOneWayToPlaceNothing) { expect_perft(blocks::Board(), {}, 1); }

}  // namespace
}  // namespace tsumeru::bot

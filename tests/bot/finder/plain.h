#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/random.h"
#include "bot/finder/handling.h"
#include "bot/finder/host.h"
#include "bot/finder/placed.h"
#include "bot/finder/queue_set.h"
#include "bot/pc/pattern.h"

// Slow but plain ways to answer the finder's questions, one cell and one queue at a time, and
// random questions to ask.

namespace tsumeru::bot::finder::plain {

using Queue = std::vector<PieceType>;

struct Move {
  Placed placed;
  int lines = 0;
  blocks::Spin spin = blocks::Spin::none;
  bool needs_soft_drop = false;
  bool is_perfect_clear = false;
};

using Play = std::vector<Move>;

/// Where a piece can lock with all of its cells among the `open` ones. Full rows stay on `board`,
/// and are passed over.
std::vector<Move> moves_of(const blocks::Board& board, const blocks::Board& open, PieceType type,
                           const Handling& handling);

/// Every way to play up to so many pieces on the open cells.
std::vector<Play> plays_of(const blocks::Board& board, const blocks::Board& open, int most_pieces,
                           const Handling& handling);

std::vector<Placed> pieces_of(const Play& play);
Queue types_of(std::span<const Placed> pieces);
/// The same for the same pieces in the same cells, in any order.
std::string name_of(std::span<const Placed> pieces);

/// With the hold as a player uses it, and the held piece played last if the queue runs out.
bool can_play(std::span<const PieceType> queue, std::span<const PieceType> order, bool holds);
Queue queue_of(const pc::Pattern& pattern, std::int64_t index);
QueueSet queues_for(const pc::Pattern& pattern, const std::set<Queue>& orders, bool holds);

/// A board whose lowest rows have room for so many pieces.
struct Pit {
  blocks::Board board = blocks::Board();
  blocks::Board open = blocks::Board();
  int lines = 0;
};

Pit random_pit(Random& random, int pieces);
Handling random_handling(Random& random);
pc::Pattern random_pattern(Random& random, int length);

Host host_with_threads(int threads);

}  // namespace tsumeru::bot::finder::plain

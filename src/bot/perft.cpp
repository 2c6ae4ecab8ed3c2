#include "bot/perft.h"

#include <algorithm>

// Boards wait in a list for each ply and height until there are enough for a batch. The deepest
// full batch is always served first, which keeps the lists short.

namespace tsumeru::bot {
namespace {

using Ply = Perft::Ply;
using LowBits = Perft::LowBits;

[[gnu::noinline]] void add_to_ply(Ply& ply, const TallBits& board) {
  const int height = height_of(board);
  if (height > LowBits::rows) return ply.tall.push_back(board);
  ply.low[height].push_back(resized<LowBits>(board));
}

/// Out of line, since few children clear a row or are tall.
template <int Words>
[[gnu::noinline]] void add_unusual_child(Ply& ply, const BoardBits<Words>& parent,
                                         const Piece& piece) {
  auto child = resized<TallBits>(parent);
  lock(child, piece);
  add_to_ply(ply, child);
}

template <int Count, class Visit>
void for_each_member(const Lanes<Count>& set, const Visit& visit) {
  for (int lane = 0; lane < Count; ++lane) {
    for (std::uint64_t bits = set.each[lane]; bits != 0; bits &= bits - 1)
      visit(64 * lane + std::countr_zero(bits));
  }
}

/// Some boards that are given the same piece.
template <int Words>
struct PerftBatch {
  std::span<const BoardBits<Words>> boards;
  /// Of each, if they are low; otherwise none is higher.
  int height;
  PieceType type;
  /// Without one, the placements are counted and not made.
  Ply* next;

  /// Returns how many placements it counted.
  template <int Count>
  int play(BatchReach<Count>& reach) const {
    reach.search(boards, height, type);
    if (next == nullptr) return reach.count_landings();
    reach.for_each_landing([&](Orientation orientation, Point spot, const Lanes<Count>& set) {
      if (set.any()) add_children(piece_at(type, orientation, spot), set);
    });
    return 0;
  }

  template <int Count>
  void add_children(const Piece& piece, const Lanes<Count>& parents) const {
    const int child_height = std::max(height, piece.y + piece.shape().high.y + 1);
    if (child_height > LowBits::rows) {
      return for_each_member(parents,
                             [&](int index) { add_unusual_child(*next, boards[index], piece); });
    }
    LowBits cells;
    add_cells(cells, shape_cells(type, piece.orientation), spot_of(piece));
    std::vector<LowBits>& list = next->low[child_height];
    for_each_member(parents, [&](int index) {
      const LowBits child = resized<LowBits>(boards[index]) | cells;
      const auto& [bottom, middle, top] = child.words;
      if ((full_rows_of(bottom) | full_rows_of(middle) | full_rows_of(top)) == 0) {
        list.push_back(child);
      } else {
        add_unusual_child(*next, boards[index], piece);
      }
    });
  }
};

template <int Words>
TSUMERU_FOR_AVX2 int play_with_avx2(const PerftBatch<Words>& batch, BatchReach<4>& reach) {
  return batch.play(reach);
}

template <int Words>
TSUMERU_FOR_AVX512 int play_with_avx512(const PerftBatch<Words>& batch, BatchReach<8>& reach) {
  return batch.play(reach);
}

std::size_t waiting_in(const Ply& ply) {
  std::size_t boards = ply.tall.size();
  for (const std::vector<LowBits>& list : ply.low) boards += list.size();
  return boards;
}

}  // namespace

Perft::Perft(const blocks::Board& board, std::vector<PieceType> queue, InstructionSet instructions)
    : queue_(std::move(queue)), instructions_(instructions), plies_(queue_.size()) {
  if (instructions == InstructionSet::avx512) reach_.emplace<BatchReach<8>>();
  if (queue_.empty()) {
    count_ = 1;
  } else {
    add_to_ply(plies_[0], bits_of(board));
  }
}

bool Perft::run(int boards) {
  const std::size_t batch_size = std::visit([](auto& reach) { return reach.most_boards; }, reach_);
  while (boards > 0) {
    int served = 0;
    for (std::size_t depth = plies_.size(); served == 0 && depth > 0; --depth)
      served = serve(depth - 1, batch_size);
    // Nothing more will come to the shallowest ply, so its batches go as they are.
    for (std::size_t depth = 0; served == 0 && depth < plies_.size(); ++depth)
      served = serve(depth, 1);
    if (served == 0) break;
    boards -= served;
  }
  return std::all_of(plies_.begin(), plies_.end(),
                     [](const Ply& ply) { return waiting_in(ply) == 0; });
}

/// Plays one batch of at least `fewest` boards, if the ply has one. Returns its size.
int Perft::serve(std::size_t depth, std::size_t fewest) {
  Ply& ply = plies_[depth];
  const auto play = [&]<int Words>(std::vector<BoardBits<Words>>& list, int height) {
    const bool is_wide = instructions_ == InstructionSet::avx512;
    const std::size_t taken =
        std::min(list.size(), is_wide ? BatchReach<8>::most_boards : BatchReach<4>::most_boards);
    const PerftBatch<Words> batch{std::span(list).last(taken), height, queue_[depth],
                                  depth + 1 < plies_.size() ? &plies_[depth + 1] : nullptr};
    if (is_wide) {
      count_ += play_with_avx512(batch, std::get<BatchReach<8>>(reach_));
    } else if (instructions_ == InstructionSet::avx2) {
      count_ += play_with_avx2(batch, std::get<BatchReach<4>>(reach_));
    } else {
      count_ += batch.play(std::get<BatchReach<4>>(reach_));
    }
    list.resize(list.size() - taken);
    ply.served += taken;
    return static_cast<int>(taken);
  };
  for (int height = 0; height <= LowBits::rows; ++height) {
    if (ply.low[height].size() >= fewest) return play(ply.low[height], height);
  }
  return ply.tall.size() >= fewest ? play(ply.tall, blocks::board_height) : 0;
}

double Perft::progress() const {
  // Of the boards that each ply has been given, some share is served; the rest come from those.
  double share = 1;
  for (const Ply& ply : plies_) {
    const auto given = static_cast<double>(ply.served + waiting_in(ply));
    if (given > 0) share *= static_cast<double>(ply.served) / given;
  }
  return share;
}

}  // namespace tsumeru::bot

#pragma once

#include <variant>
#include <vector>

#include "bot/batch_reach.h"

namespace tsumeru::bot {

/// Counts the ways to place a queue of pieces one after another, to test and time move generation.
/// Pieces start at `high_spawn`, with no half turns. Placements with the same cells count once;
/// equal boards that come about in different ways are not merged.
class Perft {
 public:
  Perft(const blocks::Board& board, std::vector<PieceType> queue,
        InstructionSet instructions = best_instruction_set());

  /// Finds the placements on about `boards` more boards. Returns whether it is done.
  bool run(int boards);

  std::uint64_t count() const { return count_; }
  /// Roughly, from 0 to 1.
  double progress() const;

  using LowBits = BoardBits<3>;

  /// Boards that wait for the same piece.
  struct Ply {
    /// By height.
    std::array<std::vector<LowBits>, LowBits::rows + 1> low;
    std::vector<TallBits> tall;
    /// How many it has been through.
    std::uint64_t served = 0;
  };

 private:
  int serve(std::size_t depth, std::size_t fewest);

  std::vector<PieceType> queue_;
  InstructionSet instructions_;
  std::variant<BatchReach<4>, BatchReach<8>> reach_;
  std::vector<Ply> plies_;
  std::uint64_t count_ = 0;
};

}  // namespace tsumeru::bot

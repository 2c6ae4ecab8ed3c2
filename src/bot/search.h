#pragma once

#include <vector>

#include "blocks/snapshot.h"
#include "bot/evaluation.h"
#include "bot/route.h"

namespace tsumeru::bot {

inline constexpr int default_nodes = 15'000;
/// A search holds about 10 bytes a node.
inline constexpr int most_nodes = 10'000'000;

struct SearchOptions {
  /// How many positions to look at. Every first move is looked at, whatever this is.
  int nodes = default_nodes;
  /// How many of the previews to use.
  int previews = blocks::most_previews;
  /// If not, it neither tucks nor spins.
  bool soft_drops = true;
  /// Each first move's value is off by up to this much, drawn from `seed`.
  int misjudgement = 0;
  std::uint64_t seed = 0;
  /// Considers no other first move.
  std::optional<Placement> first_move;
  const Weights* weights = &tuned_weights;
};

struct Move {
  bool holds = false;
  Placement placement;
  /// From the hold, if there is one, to the hard drop.
  std::vector<blocks::Command> commands;
  /// Of the best line of play that begins with this move, in the units of `line_value`.
  int value = 0;
};

/// A beam search through the pieces in view: each layer holds the best positions after one more
/// piece. The answer depends on the options alone, not on how the work is sliced.
class Search {
 public:
  /// The board is flat. Without an active piece the search is done at once and has no move.
  explicit Search(const blocks::Snapshot& snapshot, const SearchOptions& options = {});

  /// Looks at about `nodes` more positions, at most 200 over. Returns `is_done`.
  bool run(int nodes = most_nodes);
  bool is_done() const { return depth_ == static_cast<int>(queue_.size()); }

  int nodes() const { return nodes_; }
  /// How many pieces ahead `best_move` has looked.
  int depth() const { return beam_depth_; }
  /// The positions that it thinks best at that depth, best first.
  std::vector<Position> endings() const;

  /// The best so far. There is none before the first `run`.
  std::optional<Move> best_move() const;

 private:
  struct Node {
    Position position;
    int earned = 0;  ///< On the way here.
    int value = 0;   ///< That, and what the position promises.
    int serial = 0;  ///< Settles ties.
    int first_move = 0;
  };
  struct FirstMove {
    bool holds;
    Piece start;
    Placement placement;
  };

  static bool is_better(const Node& a, const Node& b);

  void end_layer();
  void expand_start();
  void add_first_moves(const Piece& start, bool holds, std::optional<PieceType> spare);
  void expand(const Node& parent);
  void find_placements(const TallField& field, const Piece& start);
  void add_child(Node node, const Placement& placement);
  bool is_new(const Node& node);
  void keep_if_good(const Node& node);

  blocks::Snapshot snapshot_;
  SearchOptions options_;
  Position start_;
  /// The piece that each layer may play in place of the spare one.
  std::vector<PieceType> queue_;
  std::vector<FirstMove> first_moves_;

  int nodes_ = 0;
  int depth_ = 0;
  int beam_depth_ = 0;
  /// The last finished layer, best first.
  std::vector<Node> beam_;
  std::size_t expanded_ = 0;
  int layer_ends_at_ = 0;  ///< In nodes.
  /// The layer being built, as a heap with the worst on top.
  std::vector<Node> children_;
  std::size_t width_ = 0;
  /// Hashes of the positions met, by their low bits.
  std::vector<std::uint32_t> seen_;
  std::vector<Placement> placements_;
};

}  // namespace tsumeru::bot

#pragma once

#include <memory>
#include <vector>

#include "blocks/snapshot.h"
#include "bot/evaluation.h"
#include "bot/placements.h"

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
  /// It then plays to outlast one who attacks back, where the rules are like those of a `Duel`.
  bool has_opponent = false;
  /// Null for those that suit the rules.
  const Weights* weights = nullptr;
};

struct Move {
  bool holds = false;
  Placement placement;
  /// From the hold, if there is one, to the hard drop.
  std::vector<blocks::Command> commands;
  /// Of the best line of play that was found, in the units of `line_value`.
  int value = 0;
};

/// A beam search through the pieces in view: each layer holds the best positions after one more
/// piece. The answer depends on the options alone, not on how the work is sliced.
class Search {
 public:
  /// It plays under any rules. Without an active piece the search is done at once and has no move.
  explicit Search(const blocks::Snapshot& snapshot, const SearchOptions& options = {});

  /// Looks at about `nodes` more positions, at most 200 over. Returns `is_done`.
  bool run(int nodes = most_nodes) { return beam_->run(nodes); }
  bool is_done() const { return beam_->is_done(); }
  /// That it began from.
  const blocks::Board& board() const { return beam_->board(); }
  int nodes() const { return beam_->nodes; }
  /// How many pieces ahead `best_move` has looked.
  int depth() const { return beam_->depth; }

  /// For tuning: the positions that it thinks best at that depth, best first.
  std::vector<Position> endings() const { return beam_->endings(); }
  /// The best so far. There is none before the first `run`.
  std::optional<Move> best_move() const { return beam_->best_move(); }

 private:
  struct AnyBeam {
    virtual ~AnyBeam() = default;
    virtual bool run(int more_nodes) = 0;
    virtual bool is_done() const = 0;
    virtual const blocks::Board& board() const = 0;
    virtual std::vector<Position> endings() const = 0;
    virtual std::optional<Move> best_move() const = 0;

    int nodes = 0;
    int depth = 0;
  };
  /// Over bitboards where the board is ten wide and gravity can be outrun, and otherwise over the
  /// game's own boards.
  template <class AnyBoard>
  class Beam;

  std::unique_ptr<AnyBeam> beam_;
};

/// A mistake that ends the game costs this much, and none costs more.
inline constexpr int greatest_cost = 20 * line_value;

struct Judgement {
  Move best;
  /// How much worse the placement was, from 0 to `greatest_cost`, in the units of `line_value`.
  int cost = 0;
};

/// Compares a player's placement with the bot's. It takes up to twice the nodes of one search.
class Review {
 public:
  /// `snapshot` is from when the piece spawned. `played` may be of the piece that a hold brings.
  Review(const blocks::Snapshot& snapshot, const Placement& played, int nodes = default_nodes);

  /// Works on one search or the other for about `nodes` positions. Returns whether both are done.
  bool run(int nodes);

  /// None until it is done, or if the placement can't be reached.
  std::optional<Judgement> judgement() const;

 private:
  Search free_;
  Search after_played_;
};

}  // namespace tsumeru::bot

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/pc/graph.h"

namespace tsumeru::bot::pc {

/// What a search may keep in memory unless it is told otherwise. More makes long ones faster.
inline constexpr std::size_t default_memory = 32 << 20;

/// How the hold may be used.
struct Hold {
  bool is_allowed = true;
  std::optional<PieceType> piece;
  /// It was used for the piece in play, which must therefore be played first.
  bool is_spent = false;
  /// Whether the held piece can come out when the queue has run out, as it can if more follow
  /// unseen.
  bool may_be_played_last = true;
};

struct Step {
  /// Whether to press hold first.
  bool holds = false;
  /// On the board as it then stands.
  Piece piece;
};

/// One height and one queue, with the rules of the hold worked out.
struct Deal {
  Region region;
  Movement movement;
  /// The held piece, if any, and then the queue.
  std::vector<PieceType> pieces;
  /// How many of them fill the region.
  int turns = 0;
  bool uses_hold = true;
  /// The piece that must be played first, if the hold is spent.
  std::optional<PieceType> first;
};

/// Looks for a perfect clear for one queue after another, and gets faster from each to the next.
class Finder {
 public:
  explicit Finder(const Target& target, const Hold& hold = {},
                  std::size_t most_bytes = default_memory);

  /// Has it lean to playing the pieces in the order that they come. More queues share such a
  /// solution, since a piece that waits long in the hold fixes the order of all that pass it.
  void hold_sparingly() { holds_sparingly_ = true; }

  /// `queue` starts with the piece in play.
  void start(std::span<const PieceType> queue);
  /// Searches about this many nodes, at some 50 ns each. Returns whether it has finished.
  bool run(std::int64_t nodes);
  /// Since it was made.
  std::int64_t nodes_searched() const { return graph_.work(); }
  /// The share of the present height's moves that has been ruled out, from 0 to 1.
  double progress();
  /// What it is searching at present.
  Deal deal() const;
  /// Works out the presses of hold that play the queue in this order.
  std::vector<Step> steps_for(std::span<const Piece> order) const;

  // Once it has finished:
  bool has_solution() const { return lines_ > 0; }
  /// Empty if there is none.
  const std::vector<Step>& solution() const { return solution_; }
  /// The height that the solution clears.
  int lines() const { return lines_; }
  /// Any queue that starts with this many of the same pieces has the same answer.
  int queue_used() const;
  /// Whether the solution was free to use the hold.
  bool could_hold() const { return uses_hold_; }

  /// No more of a queue than this can matter.
  int longest_useful_queue() const;

 private:
  /// With a hold there are two pieces to choose from at each turn, and the other stays for the
  /// next.
  struct Choice {
    PieceType type;
    bool is_open = false;
    int next_edge = 0;
  };
  struct Turn {
    Graph::Id position;
    std::array<Choice, 2> choices;
    int chosen = 0;
  };

  int pieces_for(int lines) const { return (lines * columns - filled_cells_) / 4; }
  int held_count() const { return hold_.piece ? 1 : 0; }

  bool start_next_height();
  void begin_turn(Graph::Id position, PieceType first_choice);
  bool choose(Turn& turn);
  void step();
  void record_solution();
  void make_room();

  std::vector<int> heights_;
  Region region_;
  int filled_cells_;
  Hold hold_;
  Graph graph_;
  bool holds_sparingly_ = false;

  /// The held piece, if any, and then the queue.
  std::vector<PieceType> pieces_;
  std::size_t next_height_ = 0;
  bool uses_hold_ = false;
  std::uint32_t search_number_ = 0;
  std::vector<Turn> turns_;
  std::vector<Step> solution_;
  int lines_ = 0;
};

}  // namespace tsumeru::bot::pc

#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "bot/pc/stock.h"

namespace tsumeru::bot::pc {

inline constexpr std::int64_t most_queues = 100'000'000;
inline constexpr int longest_pattern = 1000;
inline constexpr std::size_t most_pattern_bytes = 8 << 20;

/// The order in which queues are numbered, and in which solution-finder lists pieces.
inline constexpr std::array queue_order{PieceType::T, PieceType::I, PieceType::L, PieceType::J,
                                        PieceType::S, PieceType::Z, PieceType::O};

/// One line of a pattern. For each place in the queue, it has the bag that is opened there, or 0
/// if the piece comes from what is left in the last one.
using PatternLine = std::vector<std::uint8_t>;

/// A set of queues of one length, numbered so that those that start alike are neighbours.
class Pattern {
 public:
  /// The first pieces of some queues, which are numbered from `first` to `first + size - 1`.
  struct Start {
    /// Below `state_count()`. Starts have the same one just when they go on in the same ways.
    std::int32_t state;
    std::int32_t first;
    std::int32_t size;
  };

  /// Every queue that any of the lines gives, cut to at most `most_pieces`, and counted once.
  static Result<Pattern> of(std::span<const PatternLine> lines, int most_pieces = longest_pattern);

  /// Continues every queue with each ordered choice of `count` different pieces from `types`.
  void append(TypeSet types, int count);

  int length() const { return length_; }
  std::int64_t size() const { return states_[0].endings; }

  /// The start with no pieces.
  Start root() const { return {0, 0, states_[0].endings}; }
  /// Empty after a whole queue.
  TypeSet next_types(Start start) const { return states_[start.state].types; }
  /// `type` is one of the `next_types`.
  Start after(Start start, PieceType type) const {
    const State& state = states_[start.state];
    const std::int32_t next = state.next[static_cast<int>(type)];
    return {next, start.first + state.before[static_cast<int>(type)], states_[next].endings};
  }
  int state_count() const { return static_cast<int>(states_.size()); }

  /// The piece that comes after `start` in queue number `index`.
  PieceType piece_after(Start start, std::int64_t index) const;
  /// Fills `pieces` with the start of queue number `index`.
  void write_queue(std::int64_t index, std::span<PieceType> pieces) const;
  /// The first `length` pieces of queue number `index`.
  Start start_of(std::int64_t index, int length) const;

 private:
  using ByType = std::array<std::int32_t, blocks::piece_type_count>;
  struct State {
    TypeSet types = 0;
    std::int32_t endings = 1;
    ByType next{};
    /// How many of the endings come before those that start with each piece.
    ByType before{};
  };

  /// Continues every queue with the lines' first `length` pieces. False if that takes too long.
  bool extend(std::span<const PatternLine> lines, int length);
  void merge_equal_states();
  void count_endings();

  /// Each comes before those that it leads to, so every whole queue leads to the last.
  std::vector<State> states_ = std::vector<State>(1);
  int length_ = 0;
};

/// solution-finder's notation: parts such as `T`, `*p7`, `[SZ]!` and `[^T]p4` make a line, and so
/// does a fumen's quiz, `#Q=[S](T)IO`. A line ends at a semicolon too, and `#` starts a comment.
/// There is at least one line, and all are of one length.
Result<std::vector<PatternLine>> parse_pattern_lines(std::string_view text);
Result<Pattern> parse_pattern(std::string_view text);

}  // namespace tsumeru::bot::pc

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "blocks/board.h"
#include "blocks/scoring.h"

namespace tsumeru::interop {

inline constexpr std::size_t most_message_bytes = 1 << 16;
inline constexpr std::size_t most_queued_pieces = 4096;

/// The bot's side of the Tetris Bot Protocol: one JSON message a line.
class BotProtocol {
 public:
  /// The game as the front end has described it.
  struct Table {
    blocks::Board board = blocks::Board();
    std::vector<blocks::PieceType> queue;
    std::optional<blocks::PieceType> held;
    blocks::Chain chain;
  };

  /// It looks at `nodes` positions for each suggestion.
  explicit BotProtocol(int nodes) : nodes_(nodes) {}

  /// The line to send before any other.
  static std::string greeting(std::string_view version);

  /// Returns the line to send back, which is empty if there is none. A blank line or a message of
  /// an unknown type is ignored. After an error, all is as it was.
  Result<std::string> receive(std::string_view line);

  bool has_quit() const { return has_quit_; }

 private:
  int nodes_;
  /// From `start` to `stop`.
  std::optional<Table> table_;
  bool has_quit_ = false;
};

}  // namespace tsumeru::interop

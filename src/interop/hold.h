#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "blocks/piece.h"

namespace tsumeru::interop {

/// Plays a piece from a queue whose first is in play, holding first if it is another. False, and no
/// change, if that doesn't bring it.
inline bool take_piece(blocks::PieceType type, std::vector<blocks::PieceType>& queue,
                       std::optional<blocks::PieceType>& held) {
  if (queue.empty()) return false;
  if (queue[0] != type) {
    if (held ? held != type : queue.size() < 2 || queue[1] != type) return false;
    if (!std::exchange(held, queue[0])) queue.erase(queue.begin());
  }
  queue.erase(queue.begin());
  return true;
}

}  // namespace tsumeru::interop

#pragma once

#include <span>
#include <vector>

#include "blocks/game.h"

// Situations to practise on, and the way back and forth through them.

namespace tsumeru::play {

inline constexpr int longest_practice_queue = blocks::Queue::capacity;

/// Puts the first of `pieces` in play and the rest in the queue, with bags to follow. Those past
/// `longest_practice_queue` are left out.
void deal(blocks::Situation& situation, std::span<const blocks::PieceType> pieces,
          std::uint64_t seed);

/// The piece in play and those to come that are no secret: the previews, and any that were dealt
/// by hand.
std::vector<blocks::PieceType> known_pieces(const blocks::Situation& situation);

/// Any moment of a game on the flat board, with a piece in play, an endless queue and no score.
blocks::Situation practice_situation(const blocks::Game& game);

/// Every situation that a practice has been in, without limit.
class History {
 public:
  struct Entry {
    blocks::Situation situation;
    /// What led here from the entry before; nothing after an edit.
    std::optional<blocks::Piece> placed;
  };

  explicit History(const blocks::Situation& start) : entries_{{start}} {}

  const blocks::Situation& current() const { return entries_[index_].situation; }
  /// From the last edit up to the current one.
  std::span<const Entry> since_edit() const;
  /// How many edits lie before the current one, not counting the start.
  std::size_t edit_count() const;
  bool can_undo() const { return index_ > 0; }
  bool can_redo() const { return index_ + 1 < entries_.size(); }

  /// Forgets what could have been redone.
  void add(const Entry& entry);
  // Each does nothing at its end of the history.
  void undo();
  void redo();
  /// Undoes every placement since the last edit.
  void rewind() { index_ -= since_edit().size() - 1; }

 private:
  std::vector<Entry> entries_;
  std::size_t index_ = 0;
};

}  // namespace tsumeru::play

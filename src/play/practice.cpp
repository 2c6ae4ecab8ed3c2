#include "play/practice.h"

#include <algorithm>

namespace tsumeru::play {

void deal(blocks::Situation& situation, std::span<const blocks::PieceType> pieces,
          std::uint64_t seed) {
  situation.queue = blocks::Queue(
      seed, pieces.first(std::min<std::size_t>(pieces.size(), longest_practice_queue)));
  situation.in_play = situation.queue.pop();
  situation.has_held = false;
}

std::vector<blocks::PieceType> known_pieces(const blocks::Situation& situation) {
  std::vector<blocks::PieceType> pieces;
  if (situation.in_play) pieces.push_back(*situation.in_play);
  const blocks::Queue& queue = situation.queue;
  for (int index = 0; index < queue.size(); ++index) {
    if (index < blocks::most_previews || queue.is_scripted(index)) pieces.push_back(queue[index]);
  }
  return pieces;
}

blocks::Situation practice_situation(const blocks::Game& game) {
  blocks::Situation situation = game.situation();
  situation.stats = {};
  const blocks::Queue& queue = game.queue();
  // A script may run dry, or go on past what the queue holds.
  if (queue.size() == 0 || queue.is_scripted(queue.size() - 1)) {
    deal(situation, known_pieces(situation), queue.hash());
  } else if (!situation.in_play) {
    situation.in_play = situation.queue.pop();
  }
  return situation;
}

void History::add(const Entry& entry) {
  entries_.resize(++index_);
  entries_.push_back(entry);
}

void History::undo() {
  if (can_undo()) --index_;
}

void History::redo() {
  if (can_redo()) ++index_;
}

std::span<const History::Entry> History::since_edit() const {
  std::size_t first = index_;
  while (entries_[first].placed) --first;
  return std::span(entries_).subspan(first, index_ + 1 - first);
}

std::size_t History::edit_count() const {
  const auto past = std::span(entries_).subspan(1, index_);
  return std::count_if(past.begin(), past.end(), [](const Entry& entry) { return !entry.placed; });
}

}  // namespace tsumeru::play

#include "play/practice.h"

#include <algorithm>

#include "play/setup_bytes.h"

namespace tsumeru::play {
namespace {

constexpr int history_version = 1;
/// Of `write_setup`.
constexpr int history_setup_version = 2;

}  // namespace

void deal(blocks::Setup& position, std::span<const blocks::PieceType> pieces, std::uint64_t seed) {
  pieces = pieces.first(std::min<std::size_t>(pieces.size(), longest_practice_queue));
  position.script.assign(pieces.begin(), pieces.end());
  position.seed = seed;
  position.skipped = 0;
  position.then_bags = true;
  position.has_held = false;
}

std::vector<blocks::PieceType> known_pieces(const blocks::Game& game) {
  std::vector<blocks::PieceType> pieces;
  if (const auto active = game.active()) pieces.push_back(active->type);
  const blocks::Queue& queue = game.queue();
  for (int index = 0; index < queue.size(); ++index) {
    if (index < blocks::most_previews || queue.is_scripted(index)) pieces.push_back(queue[index]);
  }
  return pieces;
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

bool History::is_blank() const {
  return std::all_of(entries_.begin(), entries_.end(),
                     [](const Entry& entry) { return entry.position.board->empty(); });
}

History History::recent() const {
  History kept(current().position);
  kept.index_ = std::min(index_, most_stored_steps);
  const std::span<const Entry> rest = std::span(entries_).subspan(index_ - kept.index_);
  const std::span<const Entry> steps =
      rest.first(std::min(rest.size(), kept.index_ + 1 + most_stored_steps));
  kept.entries_.assign(steps.begin(), steps.end());
  kept.entries_.front().placed.reset();
  return kept;
}

std::string History::encode() const {
  ByteWriter out;
  out.number(history_version);
  out.number(entries_.size());
  out.number(index_);
  for (const auto& [position, placed, score, lines] : entries_) {
    out.number(position.rules.revision);
    write_setup(out, position, history_setup_version);
    out.number(placed.has_value());
    if (placed) write_piece(out, *placed);
    out.number(score);
    out.number(lines);
  }
  return out.bytes();
}

Result<History> History::decode(std::string_view bytes) {
  ByteReader in(bytes);
  const int version = in.number(1, INT32_MAX);
  if (version > history_version) return newer_version(version, history_version);
  History history(blocks::Setup{});
  history.entries_.clear();
  const auto count = in.number<std::size_t>(1, 2 * most_stored_steps + 1);
  history.index_ = in.up_to(count - 1);
  while (history.size() < count && !in.has_failed()) {
    Result<blocks::Setup> position = read_setup(in, history_setup_version, in.number(1, INT32_MAX));
    if (!position) return position.error();
    Entry entry{*std::move(position)};
    if (in.up_to(true)) entry.placed = read_piece(in);
    entry.score = in.up_to(INT64_MAX / 2);
    entry.lines = in.up_to(INT32_MAX / 2);
    in.require(entry.position.board && entry.position.rules.width == blocks::flat_width &&
               (history.size() > 0 || !entry.placed));
    history.entries_.push_back(std::move(entry));
  }
  if (in.require(in.bytes_left() == 0)) return history;
  return fail({"the practice's history is damaged", "練習の履歴が壊れています"});
}

}  // namespace tsumeru::play

#include "interop/fumen_format.h"

#include <algorithm>
#include <charconv>

#include "base/utf8.h"

namespace tsumeru::interop::fumen {
namespace {

using blocks::Block;
using blocks::flat_width;
using blocks::Orientation;
using blocks::Piece;
using blocks::PieceType;
using blocks::Point;

constexpr std::array blocks_by_cell{Block::empty, Block::I, Block::L, Block::O,      Block::Z,
                                    Block::T,     Block::J, Block::S, Block::garbage};
constexpr std::array stored_orientations{Orientation::south, Orientation::east, Orientation::north,
                                         Orientation::west};
constexpr std::array stored_flags{&Action::rises, &Action::mirrors, &Action::is_coloured,
                                  &Action::has_comment};
/// The bit above those flags.
constexpr int stays_unlocked = 1 << stored_flags.size();

template <class Items, class Item>
int place_in(const Items& items, Item item) {
  return static_cast<int>(std::find(items.begin(), items.end(), item) - items.begin());
}

/// From a piece's centre to the cell that fumen stores, which is the same for all orientations that
/// cover the same cells.
Point anchor_offset(PieceType type, Orientation orientation) {
  using Offsets = std::array<Point, 4>;
  const int index = static_cast<int>(orientation);
  switch (type) {
    case PieceType::I: return Offsets{{{0, 0}, {0, 0}, {-1, 0}, {0, 1}}}[index];
    case PieceType::O: return Offsets{{{0, 1}, {0, 0}, {-1, 0}, {-1, 1}}}[index];
    case PieceType::S: return Offsets{{{0, 1}, {1, 0}, {0, 0}, {0, 0}}}[index];
    case PieceType::Z: return Offsets{{{0, 1}, {0, 0}, {0, 0}, {-1, 0}}}[index];
    default: return {};
  }
}

constexpr char32_t high_surrogates = 0xd800;
constexpr char32_t low_surrogates = 0xdc00;
constexpr char32_t surrogate_span = 0x400;
constexpr char32_t first_paired = 0x10000;

bool is_among(char32_t unit, char32_t surrogates) {
  return unit >= surrogates && unit < surrogates + surrogate_span;
}

/// Removes `prefix` and `length` hexadecimal digits from the start of `text`, if they are there.
std::optional<char32_t> pop_hex(std::string_view& text, std::string_view prefix,
                                std::size_t length) {
  if (!text.starts_with(prefix) || text.size() < prefix.size() + length) return std::nullopt;
  const char* first = text.data() + prefix.size();
  unsigned value = 0;
  if (std::from_chars(first, first + length, value, 16).ptr != first + length) return std::nullopt;
  text.remove_prefix(prefix.size() + length);
  return value;
}

char32_t pop_unit(std::string_view& escaped) {
  if (const auto unit = pop_hex(escaped, "%u", 4)) return *unit;
  if (const auto unit = pop_hex(escaped, "%", 2)) return *unit;
  return utf8::pop_front(escaped);
}

}  // namespace

Field::Field(const blocks::Board& board) : Field() {
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < flat_width; ++x)
      set(index_of({x, y}), place_in(blocks_by_cell, board.at({x, y})));
  }
}

blocks::Board Field::board() const {
  blocks::Board board;
  for (int y = 0; y < rows_; ++y) {
    for (int x = 0; x < flat_width; ++x) {
      if (const int cell = cells_[index_of({x, y})]) board.set({x, y}, blocks_by_cell[cell]);
    }
  }
  return board;
}

void Field::carry_out(const Action& action) {
  if (!action.locks) return;
  if (action.piece) {
    for (const Point cell : action.piece->cells()) {
      if (cell.y < rows_)
        set(index_of(cell), place_in(blocks_by_cell, block_of(action.piece->type)));
    }
  }
  clear_full_rows();
  if (action.rises) {
    std::copy(cells_.begin() + flat_width, cells_.begin() + size(), cells_.begin());
    std::fill_n(cells_.begin() + index_of({0, -1}), flat_width, 0);
  }
  for (int y = 0; action.mirrors && y < rows_; ++y) {
    std::uint8_t* row = &cells_[index_of({0, y})];
    std::reverse(row, row + flat_width);
  }
}

void Field::clear_full_rows() {
  for (int y = rows_ - 1; y >= 0; --y) {
    std::uint8_t* row = &cells_[index_of({0, y})];
    if (std::count(row, row + flat_width, 0) > 0) continue;
    std::copy_backward(cells_.data(), row, row + flat_width);
    std::fill_n(cells_.begin(), flat_width, 0);
  }
}

int Field::number_of(const Action& action) const {
  int flags = action.locks ? 0 : stays_unlocked;
  for (std::size_t bit = 0; bit < stored_flags.size(); ++bit)
    flags |= action.*stored_flags[bit] ? 1 << bit : 0;
  if (!action.piece) return flags * size() * 4 * 8;

  const Piece& piece = *action.piece;
  const Point anchor = Point{piece.x, piece.y} + anchor_offset(piece.type, piece.orientation);
  const int position = flags * size() + index_of(anchor);
  return (position * 4 + place_in(stored_orientations, piece.orientation)) * 8 +
         place_in(blocks_by_cell, block_of(piece.type));
}

std::optional<Action> Field::action_from(int number) const {
  const int cell = number % 8;
  const Orientation orientation = stored_orientations[number / 8 % 4];
  const int index = number / 32 % size();
  const int flags = number / 32 / size();
  if (flags >= 2 * stays_unlocked) return std::nullopt;

  Action action{.locks = (flags & stays_unlocked) == 0};
  for (std::size_t bit = 0; bit < stored_flags.size(); ++bit)
    action.*stored_flags[bit] = (flags >> bit & 1) != 0;
  if (cell == 0) return action;

  const auto type = static_cast<PieceType>(blocks_by_cell[cell]);
  const Point anchor{index % flat_width, rows_ - 1 - index / flat_width};
  const Point centre = anchor - anchor_offset(type, orientation);
  action.piece = Piece{type, orientation, centre.x, centre.y};
  if (!blocks::Board().fits(*action.piece)) return std::nullopt;
  return action;
}

Error too_many_pages() {
  return fail({"the fumen has more than {} pages", "テト譜が{}ページを超えています"},
              most_fumen_pages);
}

Error too_long() {
  return fail({"the fumen is longer than {} MB", "テト譜が{} MBを超えています"},
              most_fumen_bytes >> 20);
}

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char32_t character : utf8::decode(text)) {
    const char letter = character < 0x80 ? static_cast<char>(character) : '\0';
    if (digits.find(letter) != std::string_view::npos ||
        std::string_view("@*_-.").find(letter) != std::string_view::npos) {
      escaped += letter;
    } else if (character < 0x100) {
      escaped += fmt::format("%{:02X}", unsigned{character});
    } else if (character < first_paired) {
      escaped += fmt::format("%u{:04X}", unsigned{character});
    } else {
      const unsigned offset = character - first_paired;
      escaped += fmt::format("%u{:04X}%u{:04X}", high_surrogates + offset / surrogate_span,
                             low_surrogates + offset % surrogate_span);
    }
  }
  return escaped;
}

std::string unescape(std::string_view escaped) {
  std::u32string text;
  while (!escaped.empty()) {
    const char32_t unit = pop_unit(escaped);
    if (is_among(unit, low_surrogates) && !text.empty() && is_among(text.back(), high_surrogates)) {
      text.back() =
          first_paired + (text.back() - high_surrogates) * surrogate_span + (unit - low_surrogates);
    } else {
      text += unit;
    }
  }
  for (char32_t& character : text) {
    if (is_among(character, high_surrogates) || is_among(character, low_surrogates))
      character = utf8::replacement;
  }
  return utf8::encode(text);
}

}  // namespace tsumeru::interop::fumen

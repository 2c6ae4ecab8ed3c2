#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "interop/fumen.h"

// What reading and writing a fumen share. A page is the field as runs of differences from what the
// last page left, then an action, then perhaps a comment. Numbers are little-endian in base 64.

namespace tsumeru::interop::fumen {

inline constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;

// How many digits each kind of number takes.
inline constexpr int run_digits = 2;
inline constexpr int action_digits = 3;
inline constexpr int comment_length_digits = 2;
inline constexpr int comment_chunk_digits = 5;

/// A chunk of a comment is four printable ASCII characters, in base 96.
inline constexpr int chunk_length = 4;
inline constexpr int chunk_base = 96;
inline constexpr int longest_comment = 4095;

/// A cell is 0 if empty, 1-7 for the pieces and 8 if grey. A difference is stored plus this.
inline constexpr int highest_cell = 8;

/// What a page does after it is shown.
struct Action {
  std::optional<blocks::Piece> piece;
  bool rises = false;
  bool mirrors = false;
  /// Asks other programs for the usual colours.
  bool is_coloured = false;
  bool has_comment = false;
  bool locks = true;
};

/// The cells in reading order, top row first, with a last row of garbage that waits below the
/// floor.
class Field {
 public:
  explicit Field(int rows = fumen_rows) : rows_(rows) {}
  explicit Field(const blocks::Board& board);

  friend bool operator==(const Field&, const Field&) = default;

  int size() const { return (rows_ + 1) * blocks::flat_width; }
  int operator[](int index) const { return cells_[index]; }
  void set(int index, int cell) { cells_[index] = static_cast<std::uint8_t>(cell); }

  blocks::Board board() const;
  /// Locks the piece, clears rows, raises the garbage and mirrors, as the action asks.
  void carry_out(const Action& action);

  /// A position is an index into a field, so the number depends on the field's size.
  int number_of(const Action& action) const;
  /// Nothing if the number can't be an action.
  std::optional<Action> action_from(int number) const;

 private:
  int index_of(blocks::Point cell) const {
    return (rows_ - 1 - cell.y) * blocks::flat_width + cell.x;
  }
  void clear_full_rows();

  int rows_;
  std::array<std::uint8_t, (fumen_rows + 1) * std::size_t{blocks::flat_width}> cells_{};
};

// The limits hold both ways, so whatever is written can be read.
Error too_many_pages();
Error too_long();

/// Comments are stored as JavaScript's `escape` writes them: UTF-16 in %XX and %uXXXX.
std::string escape(std::string_view text);
std::string unescape(std::string_view escaped);

}  // namespace tsumeru::interop::fumen

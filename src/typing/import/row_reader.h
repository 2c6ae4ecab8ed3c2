#pragma once

#include <string_view>

#include "typing/import/table.h"

namespace tsumeru::typing {

struct Separators {
  /// None if empty. A single space stands for spaces next to Japanese, or two or more anywhere.
  std::string_view cell;
  char row = '\n';  ///< Besides the line ends.
};

/// Reads CSV, forgivingly: a quote is only special if it wraps its whole cell, since Quizlet and
/// people write quotes without escaping them.
class RowReader {
 public:
  RowReader(std::string_view text, Separators separators, int first_line)
      : text_(text), separators_(separators), line_(first_line) {}

  /// The next row that is not blank.
  std::optional<Row> next();

 private:
  std::string read_cell(Row& row);
  std::optional<std::string> read_quoted();
  bool is_row_end(std::size_t offset) const;
  /// The length of the cell separator at `offset`, or 0.
  std::size_t separator_at(std::size_t offset) const;
  std::size_t gap_at(std::size_t offset) const;
  std::size_t skip_spaces(std::size_t offset) const;

  std::string_view text_;
  Separators separators_;
  std::size_t offset_ = 0;
  int line_;
};

}  // namespace tsumeru::typing

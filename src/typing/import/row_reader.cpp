#include "typing/import/row_reader.h"

#include <algorithm>

namespace tsumeru::typing {
namespace {

constexpr std::string_view wide_space = "　";

/// In UTF-8, kana, kanji and their punctuation take three bytes and start from 0xE3.
bool is_wide_at(std::string_view text, std::size_t offset) {
  return offset < text.size() && static_cast<unsigned char>(text[offset]) >= 0xe3;
}

}  // namespace

std::optional<Row> RowReader::next() {
  while (offset_ < text_.size()) {
    Row row{line_};
    for (;;) {
      std::string cell = read_cell(row);
      if (row.cells.size() < most_columns) row.cells.push_back(std::move(cell));
      if (is_row_end(offset_)) break;
      offset_ += separator_at(offset_);
    }
    const std::string_view ending = text_.substr(offset_, 2);
    if (ending.starts_with('\n') || ending.starts_with('\r')) ++line_;
    offset_ += ending == "\r\n" ? 2 : 1;
    if (row.trim_end()) return row;
  }
  return std::nullopt;
}

std::string RowReader::read_cell(Row& row) {
  if (row.cells.empty()) offset_ = skip_spaces(offset_);
  const std::size_t start = offset_;
  const bool opens_quote = text_.substr(skip_spaces(start)).starts_with('"');
  if (opens_quote) {
    if (std::optional<std::string> quoted = read_quoted()) return *std::move(quoted);
  }
  while (!is_row_end(offset_) && separator_at(offset_) == 0) ++offset_;
  const std::string_view cell = text_.substr(start, offset_ - start);
  if (opens_quote && std::count(cell.begin(), cell.end(), '"') == 1) row.has_open_quote = true;
  return std::string(cell);
}

std::optional<std::string> RowReader::read_quoted() {
  std::string cell;
  std::size_t offset = skip_spaces(offset_) + 1;
  for (;;) {
    const std::size_t quote = text_.find('"', offset);
    if (quote == std::string_view::npos) return std::nullopt;
    cell += text_.substr(offset, quote - offset);
    offset = quote + 1;
    if (!text_.substr(offset).starts_with('"')) break;
    cell += text_[offset++];
  }
  const auto is_blank = [&] { return text_[offset] == ' ' || text_[offset] == '\t'; };
  while (!is_row_end(offset) && is_blank() && separator_at(offset) == 0) ++offset;
  if (!is_row_end(offset) && separator_at(offset) == 0) return std::nullopt;

  for (std::size_t index = 0; index < cell.size(); ++index) {
    if (cell[index] == '\n' || (cell[index] == '\r' && cell[index + 1] != '\n')) ++line_;
  }
  offset_ = offset;
  return cell;
}

bool RowReader::is_row_end(std::size_t offset) const {
  return offset >= text_.size() || text_[offset] == '\n' || text_[offset] == '\r' ||
         text_[offset] == separators_.row;
}

std::size_t RowReader::separator_at(std::size_t offset) const {
  const std::string_view separator = separators_.cell;
  if (separator.empty() || offset >= text_.size()) return 0;
  if (separator == " ") return gap_at(offset);
  const bool is_here = text_[offset] == separator[0] && text_.substr(offset).starts_with(separator);
  return is_here ? separator.size() : 0;
}

std::size_t RowReader::gap_at(std::size_t offset) const {
  std::size_t end = skip_spaces(offset);
  while (text_.substr(end).starts_with(wide_space)) end = skip_spaces(end + wide_space.size());
  const std::size_t length = end - offset;
  if (length != 1) return length;
  return is_wide_at(text_, end) || (offset >= 3 && is_wide_at(text_, offset - 3)) ? 1 : 0;
}

std::size_t RowReader::skip_spaces(std::size_t offset) const {
  return std::min(text_.find_first_not_of(' ', offset), text_.size());
}

}  // namespace tsumeru::typing

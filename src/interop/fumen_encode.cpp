#include "interop/fumen_format.h"

namespace tsumeru::interop {
namespace {

/// Other programs put a question mark after this many characters, so that the text can wrap.
constexpr std::size_t line_length = 47;

Status check_page(const FumenPage& page, std::size_t number) {
  if (page.board.width() != blocks::flat_width) {
    return fail(
        {"a fumen holds only boards that are 10 wide", "テト譜にできるのは幅10マスの盤面だけです"});
  }
  if (page.board.height() > fumen_rows) {
    return fail({"page {}: the board is taller than a fumen's {} rows",
                 "{}ページ目: 盤面がテト譜の上限の{}行を超えています"},
                number, fumen_rows);
  }
  if (page.piece && (!blocks::Board().fits(*page.piece) ||
                     page.piece->y + page.piece->shape().high.y >= fumen_rows)) {
    return fail({"page {}: the piece lies outside a fumen's 10 columns and {} rows",
                 "{}ページ目: ピースがテト譜の範囲(10列、{}行)からはみ出しています"},
                number, fumen_rows);
  }
  if (fumen::escape(page.comment).size() > fumen::longest_comment) {
    return fail(
        {"page {}: the comment is too long for a fumen, which holds {} characters once escaped",
         "{}ページ目: コメントが長すぎます(エスケープ後{}文字まで)"},
        number, fumen::longest_comment);
  }
  return Done{};
}

class PageWriter {
 public:
  void write_page(const FumenPage& page, bool is_first) {
    write_field(fumen::Field(page.board));
    // Readers differ in how they carry a quiz on, so it is spelt out on every page.
    const bool has_comment = page.comment != comment_ || page.comment.starts_with("#Q=");
    const fumen::Action action{
        .piece = page.piece, .is_coloured = is_first, .has_comment = has_comment};
    write_number(field_.number_of(action), fumen::action_digits);
    if (has_comment) write_comment(page.comment);
    field_.carry_out(action);
  }

  std::string text() const {
    std::string wrapped;
    for (std::size_t start = 0; start < text_.size(); start += line_length)
      wrapped += (start == 0 ? "" : "?") + text_.substr(start, line_length);
    return wrapped;
  }

 private:
  void write_number(int number, int length) {
    for (; length > 0; --length, number /= fumen::base)
      text_ += fumen::digits[number % fumen::base];
  }

  void write_field(const fumen::Field& field) {
    const bool is_same = field == field_;
    if (is_same && repeats_at_ && text_[*repeats_at_] != fumen::digits.back()) {
      char& repeats = text_[*repeats_at_];
      repeats = fumen::digits[fumen::digits.find(repeats) + 1];
      return;
    }
    const auto difference = [&](int index) { return field[index] - field_[index]; };
    for (int start = 0, end = 0; start < field.size(); start = end) {
      while (end < field.size() && difference(end) == difference(start)) ++end;
      write_number((difference(start) + fumen::highest_cell) * field.size() + end - start - 1,
                   fumen::run_digits);
    }
    field_ = field;
    repeats_at_.reset();
    if (is_same) {
      repeats_at_ = text_.size();
      write_number(0, 1);
    }
  }

  void write_comment(const std::string& comment) {
    comment_ = comment;
    const std::string escaped = fumen::escape(comment);
    write_number(static_cast<int>(escaped.size()), fumen::comment_length_digits);
    for (std::size_t start = 0; start < escaped.size(); start += fumen::chunk_length) {
      int chunk = 0;
      for (std::size_t end = std::min(escaped.size(), start + fumen::chunk_length); end > start;
           --end)
        chunk = chunk * fumen::chunk_base + (escaped[end - 1] - ' ');
      write_number(chunk, fumen::comment_chunk_digits);
    }
  }

  std::string text_ = "v115@";
  fumen::Field field_;
  std::string comment_;
  /// The digit that counts the pages since the field last changed.
  std::optional<std::size_t> repeats_at_;
};

}  // namespace

Result<std::string> encode_fumen(std::span<const FumenPage> pages) {
  if (pages.empty()) return fail({"a fumen needs a page", "テト譜には1ページ以上が必要です"});
  if (pages.size() > most_fumen_pages) return fumen::too_many_pages();
  PageWriter writer;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    if (const Status checked = check_page(pages[index], index + 1); !checked)
      return checked.error();
    writer.write_page(pages[index], index == 0);
  }
  std::string text = writer.text();
  if (text.size() > most_fumen_bytes) return fumen::too_long();
  return text;
}

}  // namespace tsumeru::interop

#include "interop/fumen.h"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>

#include "base/strings.h"
#include "base/utf8.h"
#include "interop/fumen_board.h"
#include "interop/quiz.h"

// A page is the board as runs of differences from what the last page left, then an action, then
// perhaps a comment. Numbers are little-endian in base 64.

namespace tsumeru::interop {
namespace {

using Utf16 = boost::locale::utf::utf_traits<char16_t>;

constexpr int rows_of_version_110 = 21;

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int base = 64;

// How many digits each kind of number takes.
constexpr int run_digits = 2;
constexpr int action_digits = 3;
constexpr int comment_length_digits = 2;
constexpr int comment_chunk_digits = 5;

/// A chunk of a comment is four printable ASCII characters, in base 96.
constexpr int chunk_length = 4;
constexpr int chunk_base = 96;
constexpr int longest_comment = 4095;

// The limits hold both ways, so whatever is written can be read.
Error too_many_pages() {
  return fail({"the fumen has more than {} pages", "テト譜が{}ページを超えています"},
              most_fumen_pages);
}

Error too_long() {
  return fail({"the fumen is longer than {} MB", "テト譜が{} MBを超えています"},
              most_fumen_bytes >> 20);
}

/// Comments are stored as JavaScript's `escape` writes them: UTF-16 in %XX and %uXXXX.
std::string escape(std::string_view text) {
  std::u16string units;
  while (!text.empty()) Utf16::encode(utf8::pop_front(text), std::back_inserter(units));
  std::string escaped;
  for (const unsigned unit : units) {
    const char letter = unit < 0x80 ? static_cast<char>(unit) : '\0';
    if (digits.find(letter) != std::string_view::npos ||
        std::string_view("@*_-.").find(letter) != std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += unit < 0x100 ? fmt::format("%{:02X}", unit) : fmt::format("%u{:04X}", unit);
    }
  }
  return escaped;
}

/// Removes one escape or plain character from the start.
char32_t pop_unit(std::string_view& escaped) {
  const bool is_wide = escaped.starts_with("%u");
  const std::size_t end = is_wide ? 6 : 3;
  if (escaped[0] != '%' || escaped.size() < end) return utf8::pop_front(escaped);
  const auto unit =
      parse_integer<std::uint16_t>(escaped.substr(0, end).substr(is_wide ? 2 : 1), 16);
  escaped.remove_prefix(unit ? end : 1);
  return unit.value_or('%');
}

std::string unescape(std::string_view escaped) {
  std::u16string units;
  while (!escaped.empty()) Utf16::encode(pop_unit(escaped), std::back_inserter(units));
  std::string text;
  for (auto unit = units.cbegin(); unit != units.cend();) {
    const auto first = unit;
    const char32_t character = Utf16::decode(unit, units.cend());
    const bool is_whole = boost::locale::utf::is_valid_codepoint(character);
    utf8::append(text, is_whole ? character : utf8::replacement);
    if (!is_whole) unit = first + 1;
  }
  return text;
}

/// "v115@" and its like: v, m or d chooses how a site shows the pages.
struct Header {
  int version;
  std::string_view rest;
  /// With the header.
  std::string_view whole;
};

std::optional<Header> find_header(std::string_view text) {
  for (; text.size() >= 5; text.remove_prefix(1)) {
    const char view = to_lower(text[0]);
    if (view != 'v' && view != 'm' && view != 'd') continue;
    const auto version = parse_integer<std::uint16_t>(text.substr(1, 3));
    if (!version) continue;
    for (const std::string_view at : {"@", "%40"}) {
      if (text.substr(4).starts_with(at)) return Header{*version, text.substr(4 + at.size()), text};
    }
  }
  return std::nullopt;
}

/// A Markdown link's words may show its code cut short, so its target counts.
std::optional<Header> find_code(std::string_view text) {
  const std::optional<Header> first = find_header(text);
  if (!first) return first;
  const std::string_view word = first->rest.substr(0, first->rest.find_first_of(" \t\r\n"));
  const std::size_t link = word.find("](");
  const auto target = link == std::string_view::npos ? first : find_header(word.substr(link));
  return target ? target : first;
}

/// The digits that follow a header. A code may be wrapped, and words are made of the same letters,
/// so only reading the pages tells where it ends.
struct Digits {
  std::vector<std::uint8_t> values;
  /// How many of them stand before each space at which the code might end.
  std::vector<std::size_t> breaks;
  /// The character that ended them, if any.
  std::string stop;
  /// Whether that is one that follows a whole link in a sentence.
  bool may_end = true;
};

Digits read_digits(std::string_view text) {
  const std::string unescaped = unescape(text.substr(0, text.find_first_of("&#")));
  Digits read;
  char last = ' ';
  for (std::string_view rest = unescaped; !rest.empty(); rest.remove_prefix(1)) {
    const char letter = rest[0];
    if (const std::size_t value = digits.find(letter); value != std::string_view::npos) {
      read.values.push_back(static_cast<std::uint8_t>(value));
    } else if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') {
      // A line that ends in a question mark goes on.
      if (last == '?' && letter != ' ') continue;
      read.breaks.push_back(read.values.size());
    } else if (letter != '?') {
      const bool is_elided = rest.starts_with("...") || rest.starts_with("…");
      const bool is_punctuation =
          static_cast<std::uint8_t>(letter) >= 0x80 ||
          std::string_view("()[]<>{}\"'`.,;:!*_~|\\").find(letter) != std::string_view::npos;
      read.stop = first_character(rest);
      read.may_end = is_punctuation && !is_elided;
      break;
    }
    last = letter;
  }
  return read;
}

std::optional<blocks::PieceType> locked_type(const fumen::PageAction& action) {
  return action.locks && action.piece ? std::optional(action.piece->type) : std::nullopt;
}

/// Each `read_` method gives false or nothing for digits that make no sense or that run out.
class PageReader {
 public:
  PageReader(std::span<const std::uint8_t> values, int rows) : values_(values), board_(rows) {}

  std::size_t digits_left() const { return values_.size(); }
  /// Whether no more pages have been promised.
  bool may_end() const { return repeats_ == 0; }
  bool is_cut_off() const { return is_cut_off_; }

  std::optional<FumenPage> read_page() {
    if (!read_board()) return std::nullopt;
    const auto action = board_.action_from(read_number(action_digits));
    if (!action || (action->has_comment && !read_comment()) || is_cut_off_) return std::nullopt;

    FumenPage page{board_.board(), action->piece, comment_, action->locks};
    board_.carry_out(*action);
    comment_ = comment_after(comment_, locked_type(*action));
    return page;
  }

 private:
  int read_number(std::size_t length) {
    if (values_.size() < length) {
      is_cut_off_ = true;
      return 0;
    }
    int number = 0;
    for (std::size_t index = length; index-- > 0;) number = number * base + values_[index];
    values_ = values_.subspan(length);
    return number;
  }

  bool read_board() {
    if (repeats_ > 0) {
      --repeats_;
      return true;
    }
    for (int index = 0; index < board_.size();) {
      const int run = read_number(run_digits);
      const int difference = run / board_.size() - fumen::highest_cell;
      const int length = run % board_.size() + 1;
      if (is_cut_off_ || index + length > board_.size()) return false;
      if (difference == 0 && length == board_.size()) repeats_ = read_number(1);
      for (const int end = index + length; index < end; ++index) {
        const int cell = board_[index] + difference;
        if (cell < 0 || cell > fumen::highest_cell) return false;
        board_.set(index, cell);
      }
    }
    return true;
  }

  bool read_comment() {
    const int length = read_number(comment_length_digits);
    std::string escaped;
    for (int index = 0, chunk = 0; index < length; ++index, chunk /= chunk_base) {
      if (index % chunk_length == 0) chunk = read_number(comment_chunk_digits);
      escaped += static_cast<char>(' ' + chunk % chunk_base);
      if (escaped.back() > '~') return false;
    }
    comment_ = unescape(escaped);
    return true;
  }

  std::span<const std::uint8_t> values_;
  fumen::StoredBoard board_;
  std::string comment_;
  /// Pages still to come that store no board, since it hasn't changed.
  int repeats_ = 0;
  bool is_cut_off_ = false;
};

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
  constexpr std::size_t longest_escape = 6;  // For each byte.
  if (page.comment.size() * longest_escape > longest_comment &&
      escape(page.comment).size() > longest_comment) {
    return fail(
        {"page {}: the comment is too long for a fumen, which holds {} characters once escaped",
         "{}ページ目: コメントが長すぎます(エスケープ後{}文字まで)"},
        number, longest_comment);
  }
  return Done{};
}

class PageWriter {
 public:
  explicit PageWriter(Quizzes quizzes) : quizzes_(quizzes) {}

  void write_page(const FumenPage& page, bool is_first) {
    write_board(fumen::StoredBoard(page.board));
    const bool has_comment = page.comment != comment_ ||
                             (quizzes_ == Quizzes::spelt_out && page.comment.starts_with("#Q="));
    const fumen::PageAction action{.piece = page.piece,
                                   .is_coloured = is_first,
                                   .has_comment = has_comment,
                                   .locks = page.locks};
    write_number(board_.number_of(action), action_digits);
    if (has_comment) write_comment(page.comment);
    board_.carry_out(action);
    if (quizzes_ == Quizzes::carried) comment_ = comment_after(comment_, locked_type(action));
  }

  std::string text() const {
    std::string wrapped;
    for (std::size_t start = 0; start < text_.size(); start += line_length)
      wrapped += (start == 0 ? "" : "?") + text_.substr(start, line_length);
    return wrapped;
  }

 private:
  void write_number(int number, int length) {
    for (; length > 0; --length, number /= base) text_ += digits[number % base];
    assert(number == 0);
  }

  void write_board(const fumen::StoredBoard& board) {
    const bool is_same = board == board_;
    if (is_same && repeats_at_ && text_[*repeats_at_] != digits.back()) {
      char& repeats = text_[*repeats_at_];
      repeats = digits[digits.find(repeats) + 1];
      return;
    }
    const auto difference = [&](int index) { return board[index] - board_[index]; };
    for (int start = 0, end = is_same ? board.size() : 0; start < board.size(); start = end) {
      while (end < board.size() && difference(end) == difference(start)) ++end;
      write_number((difference(start) + fumen::highest_cell) * board.size() + end - start - 1,
                   run_digits);
    }
    board_ = board;
    repeats_at_.reset();
    if (is_same) {
      repeats_at_ = text_.size();
      write_number(0, 1);
    }
  }

  void write_comment(const std::string& comment) {
    comment_ = comment;
    const std::string escaped = escape(comment);
    write_number(static_cast<int>(escaped.size()), comment_length_digits);
    for (std::size_t start = 0; start < escaped.size(); start += chunk_length) {
      int chunk = 0;
      for (std::size_t end = std::min(escaped.size(), start + chunk_length); end > start; --end)
        chunk = chunk * chunk_base + (escaped[end - 1] - ' ');
      write_number(chunk, comment_chunk_digits);
    }
  }

  Quizzes quizzes_;
  std::string text_ = "v115@";
  fumen::StoredBoard board_;
  std::string comment_;
  /// The digit that counts the pages since the board last changed.
  std::optional<std::size_t> repeats_at_;
};

}  // namespace

bool looks_like_fumen(std::string_view text) { return find_header(text).has_value(); }

std::size_t fumen_start(std::string_view text) {
  const std::optional<Header> header = find_code(text);
  return header ? header->whole.data() - text.data() : std::string_view::npos;
}

Result<std::vector<FumenPage>> decode_fumen(std::string_view text) {
  if (text.size() > most_fumen_bytes) return too_long();
  const std::optional<Header> header = find_code(text);
  if (!header) {
    return fail({"this is not a fumen, which has \"v115@\" before its data",
                 "テト譜ではありません。テト譜のデータは「v115@」で始まります"});
  }
  if (header->version != 115 && header->version != 110) {
    return fail({"fumen version {:03} can't be read, only 115 and 110",
                 "バージョン{:03}のテト譜は読めません。対応しているのは115と110です"},
                header->version);
  }
  const Digits code = read_digits(header->rest);
  PageReader reader(code.values, header->version == 115 ? fumen_rows : rows_of_version_110);
  std::vector<FumenPage> pages;
  std::size_t pages_before_words = 0;
  while (std::optional<FumenPage> page = reader.read_page()) {
    pages.push_back(std::move(*page));
    if (pages.size() > most_fumen_pages) return too_many_pages();
    if (reader.may_end() && reader.digits_left() == 0 && code.may_end) return pages;
    const std::size_t read = code.values.size() - reader.digits_left();
    if (reader.may_end() && std::binary_search(code.breaks.begin(), code.breaks.end(), read))
      pages_before_words = pages.size();
  }

  if (pages_before_words > 0) {
    pages.resize(pages_before_words);
    return pages;
  }
  if (reader.is_cut_off() && !code.stop.empty()) {
    return fail({"the fumen is damaged: \"{}\" can't be part of one",
                 "テト譜が壊れています。「{}」はテト譜に使われない文字です"},
                code.stop);
  }
  if (reader.is_cut_off()) {
    return fail({"the fumen is cut off on page {}: copy the whole of it",
                 "テト譜が{}ページ目の途中で切れています。最後までコピーしてください"},
                pages.size() + 1);
  }
  return fail({"the fumen is damaged on page {}", "テト譜の{}ページ目が壊れています"},
              pages.size() + 1);
}

Result<std::string> encode_fumen(std::span<const FumenPage> pages, Quizzes quizzes) {
  if (pages.empty()) return fail({"a fumen needs a page", "テト譜には1ページ以上が必要です"});
  if (pages.size() > most_fumen_pages) return too_many_pages();
  PageWriter writer(quizzes);
  for (std::size_t index = 0; index < pages.size(); ++index) {
    if (const Status checked = check_page(pages[index], index + 1); !checked)
      return checked.error();
    writer.write_page(pages[index], index == 0);
  }
  std::string text = writer.text();
  if (text.size() > most_fumen_bytes) return too_long();
  return text;
}

}  // namespace tsumeru::interop

#include "base/strings.h"
#include "interop/fumen_format.h"
#include "interop/quiz.h"

namespace tsumeru::interop {
namespace {

constexpr int rows_of_version_110 = 21;

/// "v115@" and its like: v, m or d chooses how a site shows the pages.
struct Header {
  int version;
  std::string_view rest;
};

std::optional<Header> find_header(std::string_view text) {
  for (; text.size() >= 5; text.remove_prefix(1)) {
    const char view = to_lower(text[0]);
    if (view != 'v' && view != 'm' && view != 'd') continue;
    const auto version = parse_integer<std::uint16_t>(text.substr(1, 3));
    if (!version) continue;
    for (const std::string_view at : {"@", "%40"}) {
      if (text.substr(4).starts_with(at)) return Header{*version, text.substr(4 + at.size())};
    }
  }
  return std::nullopt;
}

/// The digits' values, up to a link's next parameter or fragment.
Result<std::vector<std::uint8_t>> digit_values(std::string_view text) {
  const std::string unescaped = fumen::unescape(text.substr(0, text.find_first_of("&#")));
  std::vector<std::uint8_t> values;
  for (std::string_view rest = unescaped; !rest.empty(); rest.remove_prefix(1)) {
    if (std::string_view("? \t\r\n").find(rest[0]) != std::string_view::npos) continue;
    const std::size_t value = fumen::digits.find(rest[0]);
    if (value == std::string_view::npos) {
      return fail({"the fumen is damaged: \"{}\" can't be part of one",
                   "テト譜が壊れています。「{}」はテト譜に使われない文字です"},
                  first_character(rest));
    }
    values.push_back(static_cast<std::uint8_t>(value));
  }
  return values;
}

/// Each `read_` method gives false or nothing for digits that make no sense or that run out.
class PageReader {
 public:
  PageReader(std::span<const std::uint8_t> values, int rows) : values_(values), field_(rows) {}

  bool has_more() const { return !values_.empty() || repeats_ > 0; }
  bool is_cut_off() const { return is_cut_off_; }

  std::optional<FumenPage> read_page() {
    if (!read_field()) return std::nullopt;
    const auto action = field_.action_from(read_number(fumen::action_digits));
    if (!action || (action->has_comment && !read_comment()) || is_cut_off_) return std::nullopt;

    FumenPage page{field_.board(), action->piece, comment_};
    field_.carry_out(*action);
    std::optional<blocks::PieceType> locked;
    if (action->locks && action->piece) locked = action->piece->type;
    comment_ = comment_after(comment_, locked);
    return page;
  }

 private:
  int read_number(std::size_t length) {
    if (values_.size() < length) {
      is_cut_off_ = true;
      return 0;
    }
    int number = 0;
    for (std::size_t index = length; index-- > 0;) number = number * fumen::base + values_[index];
    values_ = values_.subspan(length);
    return number;
  }

  bool read_field() {
    if (repeats_ > 0) {
      --repeats_;
      return true;
    }
    for (int index = 0; index < field_.size();) {
      const int run = read_number(fumen::run_digits);
      const int difference = run / field_.size() - fumen::highest_cell;
      const int length = run % field_.size() + 1;
      if (is_cut_off_ || index + length > field_.size()) return false;
      if (difference == 0 && length == field_.size()) repeats_ = read_number(1);
      for (const int end = index + length; index < end; ++index) {
        const int cell = field_[index] + difference;
        if (cell < 0 || cell > fumen::highest_cell) return false;
        field_.set(index, cell);
      }
    }
    return true;
  }

  bool read_comment() {
    const int length = read_number(fumen::comment_length_digits);
    std::string escaped;
    for (int index = 0, chunk = 0; index < length; ++index, chunk /= fumen::chunk_base) {
      if (index % fumen::chunk_length == 0) chunk = read_number(fumen::comment_chunk_digits);
      escaped += static_cast<char>(' ' + chunk % fumen::chunk_base);
      if (escaped.back() > '~') return false;
    }
    comment_ = fumen::unescape(escaped);
    return true;
  }

  std::span<const std::uint8_t> values_;
  fumen::Field field_;
  std::string comment_;
  /// Pages still to come that store no field, since it hasn't changed.
  int repeats_ = 0;
  bool is_cut_off_ = false;
};

Result<std::vector<FumenPage>> read_pages(PageReader reader) {
  std::vector<FumenPage> pages;
  do {
    if (pages.size() == most_fumen_pages) return fumen::too_many_pages();
    std::optional<FumenPage> page = reader.read_page();
    if (reader.is_cut_off()) {
      return fail({"the fumen is cut off on page {}: copy the whole of it",
                   "テト譜が{}ページ目の途中で切れています。最後までコピーしてください"},
                  pages.size() + 1);
    }
    if (!page) {
      return fail({"the fumen is damaged on page {}", "テト譜の{}ページ目が壊れています"},
                  pages.size() + 1);
    }
    pages.push_back(std::move(*page));
  } while (reader.has_more());
  return pages;
}

}  // namespace

bool looks_like_fumen(std::string_view text) { return find_header(text).has_value(); }

Result<std::vector<FumenPage>> decode_fumen(std::string_view text) {
  if (text.size() > most_fumen_bytes) return fumen::too_long();
  const std::optional<Header> header = find_header(text);
  if (!header) {
    return fail({"this is not a fumen, which has \"v115@\" before its data",
                 "テト譜ではありません。テト譜のデータは「v115@」で始まります"});
  }
  if (header->version != 115 && header->version != 110) {
    return fail({"fumen version {:03} can't be read, only 115 and 110",
                 "バージョン{:03}のテト譜は読めません。対応しているのは115と110です"},
                header->version);
  }
  const auto values = digit_values(header->rest);
  if (!values) return values.error();
  return read_pages({*values, header->version == 115 ? fumen_rows : rows_of_version_110});
}

}  // namespace tsumeru::interop

#include "typing/import/word_rows.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"
#include "typing/import/headings.h"
#include "typing/import/markup.h"
#include "typing/import/profile.h"

namespace tsumeru::typing {
namespace {

/// A longer meaning is cut, and ends in an ellipsis.
constexpr std::size_t most_meaning_characters = 500;

/// Without the "12. " or "- " of a numbered or bulleted list.
std::string_view without_list_mark(std::string_view folded) {
  const std::size_t digits = std::min(folded.find_first_not_of("0123456789"), folded.size());
  const std::string_view rest = folded.substr(digits);
  const auto numbered = {". ", ") ", ".", ")", " "};
  const auto bulleted = {"- ", "* ", "•", "・", "□"};
  for (const std::string_view mark : digits > 0 ? numbered : bulleted) {
    if (!rest.starts_with(mark)) continue;
    const std::string_view item = trim(rest.substr(mark.size()));
    return item.empty() || is_digit(item.front()) ? folded : item;
  }
  return folded;
}

/// The first of readings such as "にほん、にっぽん".
std::string_view first_reading(std::string_view reading, std::string_view text) {
  for (const char* mark : {"、", ",", ";", "/", "・"}) {
    if (text.find(mark) == std::string_view::npos) reading = reading.substr(0, reading.find(mark));
  }
  return trim(reading);
}

/// The back of a two-sided card holds both: "ねこ (cat)" or "ねこ - cat".
void take_meaning_from_reading(Word& word) {
  const std::size_t end = word.reading.find_first_of(" (,;:");
  if (end == std::string::npos || has(word.text, is_letter)) return;
  const std::string_view reading = std::string_view(word.reading).substr(0, end);
  std::string_view rest = std::string_view(word.reading).substr(end);
  if (!has(reading, is_kana) || !has(rest, is_letter)) return;
  if (trim(rest).starts_with('(') && rest.ends_with(')')) rest.remove_suffix(1);
  word.meaning = trim(rest.substr(rest.find_first_not_of(" (,;:-")));
  word.reading.resize(end);
}

/// As in "apple (りんご)".
void take_meaning_from_text(Word& word) {
  const std::size_t open = word.text.find('(');
  if (open == std::string::npos || !word.text.ends_with(')')) return;
  const std::string text(trim(word.text.substr(0, open)));
  if (!has(text, is_letter) || has(text, is_japanese) || !has(word.text, is_japanese)) return;
  word.meaning = word.text.substr(open + 1, word.text.size() - open - 2);
  word.text = text;
}

/// Turns rows into words, once the columns are known.
class WordMaker {
 public:
  WordMaker(const Table& table, const Columns& columns) : table_(table), columns_(columns) {
    const std::size_t rows = sample_of(table.rows).size();
    has_list_marks_ = 4 * rows < 5 * count_sampled(
                                         table,
                                         [&](const Row& row) {
                                           const std::string text = folded_cell(row, columns.word);
                                           return without_list_mark(text).size() < text.size();
                                         });
    if (!columns.meaning || *columns.meaning < columns.word || columns.meaning < columns.reading)
      return;
    const std::size_t width = *columns.meaning + 1;
    const auto is_wider = [&](const Row& row) { return row.cells.size() > width; };
    const bool is_last = table.headings.empty() ? count_sampled(table, is_wider) * 2 < rows
                                                : table.headings.size() == width;
    can_meaning_spill_ = is_last && !table.separator.empty() && table.separator != "\t";
  }

  Result<Word> make(const Row& row) const {
    if (const Status sound = check_row(row); !sound) return sound.error();
    const std::string cell = folded_cell(row, columns_.word);
    Furigana parts = split_furigana(has_list_marks_ ? without_list_mark(cell) : cell);
    if (columns_.reading && (!columns_.is_mostly_latin || has(cell, is_japanese))) {
      const Furigana given = split_furigana(folded_cell(row, *columns_.reading));
      const std::string& reading = given.reading.empty() ? given.text : given.reading;
      if (parts.text.empty()) parts.text = given.text;
      if (!reading.empty()) parts.reading = reading;
    }
    Word word{std::move(parts.text), std::move(parts.reading), meaning_of(row)};
    if (!columns_.meaning) {
      take_meaning_from_text(word);
      take_meaning_from_reading(word);
    }
    word.reading = std::string(first_reading(word.reading, word.text));
    if (const Status typeable = check_typeable(word); !typeable) return typeable.error();
    return word;
  }

  bool has_spilled_meaning(const Row& row) const {
    return can_meaning_spill_ && row.cells.size() > *columns_.meaning + 1;
  }

 private:
  static std::string folded_cell(const Row& row, std::size_t column) {
    return tidy(fold(row.cell(column)));
  }

  Status check_row(const Row& row) const {
    if (row.has_open_quote) {
      return fail({"a quotation mark is never closed", "引用符が閉じられていません"});
    }
    const auto is_used_cell_broken = [&](std::optional<std::size_t> column) {
      return column &&
             has(row.cell(*column), [](char32_t each) { return each == utf8::replacement; });
    };
    if (is_used_cell_broken(columns_.word) || is_used_cell_broken(columns_.reading) ||
        is_used_cell_broken(columns_.meaning)) {
      return fail({"it has garbled characters", "文字化けしています"});
    }
    const std::string_view first = trim(row.cell(0));
    if (first.starts_with("# ")) return fail({"it is a comment", "コメント行です"});
    const auto is_same = [](std::string_view cell, std::string_view heading) {
      return trim(cell) == heading;
    };
    if (row.cells.size() > 1 &&
        std::equal(row.cells.begin(), row.cells.end(), table_.headings.begin(),
                   table_.headings.end(), is_same)) {
      return fail({"it repeats the header", "見出しの繰り返しです"});
    }
    if (row.cells.size() != 1 || !columns_.meaning) return Done{};
    if (has(first, is_digit) && role_of(first) == Role::other) {
      return fail({"it is the title of a section", "章の見出しです"});
    }
    if (has_other_separator(first)) {
      return fail(
          {"its separator differs from that of the other rows", "区切り文字がほかの行と違います"});
    }
    return Done{};
  }

  static bool has_other_separator(std::string_view cell) {
    return cell.find('\t') != std::string_view::npos ||
           (cell.find_first_of(",;") != std::string_view::npos && has(cell, is_japanese));
  }

  std::string meaning_of(const Row& row) const {
    if (!columns_.meaning) return {};
    std::string meaning(row.cell(*columns_.meaning));
    for (std::size_t column = *columns_.meaning + 1;
         can_meaning_spill_ && column < row.cells.size(); ++column) {
      meaning += table_.separator + row.cells[column];
    }
    meaning = tidy(meaning);
    // Only Anki's square brackets: round ones hold remarks in a meaning.
    if (meaning.size() <= most_meaning_characters && meaning.find('[') != std::string::npos) {
      meaning = split_furigana(meaning).text;
    }
    return meaning.size() <= most_meaning_characters ? meaning
                                                     : excerpt(meaning, most_meaning_characters);
  }

  const Table& table_;
  Columns columns_;
  bool has_list_marks_ = false;
  bool can_meaning_spill_ =
      false;  ///< Into further cells, through a separator that was not quoted.
};

}  // namespace

void add_words(const Table& table, const Columns& columns, Import& import) {
  const WordMaker maker(table, columns);
  std::vector<int> spilled_lines;
  for (const Row& row : table.rows) {
    if (Result<Word> word = maker.make(row)) {
      if (maker.has_spilled_meaning(row)) spilled_lines.push_back(row.line);
      import.words.push_back(*std::move(word));
    } else {
      import.skipped.push_back({word.error().cause, row.line});
    }
  }
  if (spilled_lines.empty()) return;
  // A stray cell and a meaning with a comma in it look alike, so the guess is shown.
  import.notes.emplace_back(
      Text{"Extra cells are joined to the meaning (rows: {}, first on line {}).",
           "列が多い行では、余った部分を意味に含めます（{}行、最初は{}行目）。"},
      spilled_lines.size(), spilled_lines.front());
}

}  // namespace tsumeru::typing

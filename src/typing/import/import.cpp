#include "typing/import/import.h"

#include <algorithm>

#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"
#include "typing/import/columns.h"
#include "typing/import/header.h"
#include "typing/import/markup.h"
#include "typing/import/profile.h"

namespace tsumeru::typing {
namespace {

/// A longer meaning is cut, and ends in an ellipsis.
constexpr std::size_t most_meaning_characters = 500;
constexpr std::size_t most_name_characters = 60;

template <class Test>
std::size_t count_sampled(const Table& table, const Test& test) {
  const std::span<const Row> sample = sample_of(table.rows);
  return std::count_if(sample.begin(), sample.end(), test);
}

Status refuse_documents(std::string_view text) {
  const std::string start = to_lower(trim(text).substr(0, 20));
  for (const char* signature : {"<?xml ", "<!doctype ", "<html ", "<html><", "{\\rtf"}) {
    if (!start.starts_with(signature)) continue;
    return fail(
        {"this is an HTML, XML or rich-text document; save it as CSV or plain text",
         "HTML、XML、リッチテキストの文書は読めません。CSVかテキスト形式で保存してください"});
  }
  return Done{};
}

/// Older Anki exports declare nothing, but are cut at tabs. Elsewhere a stray tag is just text.
bool is_html(const Table& table) {
  if (table.is_html) return *table.is_html;
  const std::size_t marked = count_sampled(table, [](const Row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), has_markup);
  });
  return marked > 0 && (table.separator == "\t" || marked * 2 > sample_of(table.rows).size());
}

void strip_cells(Table& table) {
  const bool has_html = is_html(table);
  for (Row& row : table.rows) {
    for (std::string& cell : row.cells) {
      if (has_html || cell.find("<ruby") != std::string::npos) {
        cell = strip_markup(cell);
      } else if (const std::size_t sound = cell.find("[sound:"); sound != std::string::npos) {
        cell = cell.substr(0, sound) + strip_markup(cell.substr(sound));
      }
    }
  }
}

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
    if (columns_.reading) {
      const Furigana given = split_furigana(folded_cell(row, *columns_.reading));
      const std::string& reading = given.reading.empty() ? given.text : given.reading;
      if (parts.text.empty()) parts.text = given.text;
      if (!reading.empty()) parts.reading = first_reading(reading, parts.text);
    }
    Word word{std::move(parts.text), std::move(parts.reading), meaning_of(row)};
    if (const Status typeable = check_typeable(word); !typeable) return typeable.error();
    return word;
  }

 private:
  static std::string folded_cell(const Row& row, std::size_t column) {
    return fold(tidy(row.cell(column)));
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
    if (row.cells.size() == 1 && columns_.meaning && has_other_separator(first)) {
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

Result<Import> import_words(std::string_view text) {
  // Decoding can treble the bytes that `detect_encoding` let through.
  if (text.size() > 3 * most_list_bytes) return too_many_bytes();
  text = without_bom(text);
  if (const Status plain = refuse_documents(text); !plain) return plain.error();
  const bool is_json = looks_like_json(text);
  Result<Table> table = is_json ? read_json_table(text) : read_text_table(text);
  if (!table) return table.error();

  Import import;
  strip_cells(*table);
  const bool has_cells =
      count_sampled(*table, [](const Row& row) { return row.cells.size() > 1; }) > 0;
  if (table->headings.empty() && (!is_json || has_cells)) {
    if (const Status taken = take_header(*table, import.notes); !taken) return taken.error();
  }
  const Columns columns = find_columns(*table);
  if (has_cells) import.notes.push_back(describe(columns));
  import.name = excerpt(tidy(table->name), most_name_characters);

  const WordMaker maker(*table, columns);
  for (const Row& row : table->rows) {
    if (Result<Word> word = maker.make(row)) {
      import.words.push_back(*std::move(word));
    } else {
      import.skipped.push_back({word.error().cause, row.line});
    }
  }
  if (import.words.size() > most_words) return too_many_words();
  if (!import.words.empty()) return import;
  if (import.skipped.empty()) return fail({"the file holds no words", "単語が1つもありません"});
  return fail(
      {"the file holds no words that can be typed ({})", "入力できる単語がありません（{}）"},
      import.skipped.front().message());
}

}  // namespace tsumeru::typing

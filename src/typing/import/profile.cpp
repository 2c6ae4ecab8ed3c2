#include "typing/import/profile.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "typing/characters.h"
#include "typing/import/headings.h"
#include "typing/import/markup.h"

namespace tsumeru::typing {

Script script_of(std::string_view cell) {
  const std::string folded = fold(tidy(cell));
  if (folded.empty()) return Script::none;
  if (has(folded, is_japanese)) {
    const Furigana parts = split_furigana(folded);
    return has(parts.reading.empty() ? parts.text : parts.reading, is_kanji) ? Script::kanji
                                                                             : Script::kana;
  }
  if (first_untypeable(folded) != 0) return Script::foreign;
  return has(folded, is_letter) ? Script::latin : Script::figures;
}

std::span<const Row> sample_of(std::span<const Row> rows) {
  return rows.first(std::min(rows.size(), sampled_rows));
}

std::vector<Profile> profile_columns(std::span<const Row> rows) {
  rows = sample_of(rows);
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.cells.size());

  std::vector<Profile> profiles(width);
  for (std::size_t column = 0; column < width; ++column) {
    Profile& profile = profiles[column];
    std::set<std::string_view> values;
    for (const Row& row : rows) {
      constexpr std::size_t telling_bytes = 400;
      const std::string_view cell = trim(row.cell(column)).substr(0, telling_bytes);
      const Script script = script_of(cell);
      if (script == Script::none) continue;
      ++profile.cells_by_script[static_cast<std::size_t>(script)];
      ++profile.filled;
      profile.with_digits += has(cell, is_digit) ? 1 : 0;
      profile.capitalised += is_capital(cell.front()) ? 1 : 0;
      profile.parts_of_speech += is_part_of_speech(cell) ? 1 : 0;
      profile.bytes += cell.size();
      values.insert(cell);
    }
    profile.rows = static_cast<int>(rows.size());
    profile.distinct = static_cast<int>(values.size());
  }
  return profiles;
}

}  // namespace tsumeru::typing

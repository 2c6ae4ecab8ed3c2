#pragma once

#include <cstddef>
#include <functional>

#include "typing/word.h"
#include "ui/view.h"

namespace tsumeru::app {

// Long lists in a column that scrolls. Only the rows in or near view are painted and declared.

inline constexpr float word_row_height = 30;

/// Cuts `count` rows of one height off the top of `column`.
void cut_rows(ui::View& view, gfx::Rect& column, std::size_t count, float height,
              const std::function<void(std::size_t index, const gfx::Rect& row)>& view_row);

/// The word, and then its reading if that differs.
std::string written_form(const typing::Word& word);

/// A row for each word: the word and its reading, and then its meaning.
void word_table(ui::View& view, gfx::Rect& column, const std::string& id,
                const typing::Words& words);
/// The same, with the keys to type under each word that is not typed as it is written.
void word_table_with_keys(ui::View& view, gfx::Rect& column, const std::string& id,
                          const typing::Words& words);

}  // namespace tsumeru::app

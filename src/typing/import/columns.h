#pragma once

#include <optional>

#include "typing/import/table.h"

namespace tsumeru::typing {

/// Which column holds what, counted from 0.
struct Columns {
  std::size_t word = 0;
  std::optional<std::size_t> reading;
  std::optional<std::size_t> meaning;
  /// Then a reading beside a Latin word is a guide to its pronunciation, and is not typed.
  bool is_mostly_latin = false;
};

/// Goes by the headings as far as they tell, and then by what the columns hold. The table's
/// titles and header are already out of its rows.
Columns find_columns(const Table& table);

/// For the preview, so that a wrong inference shows before the list is saved.
Message describe(const Columns& columns);

}  // namespace tsumeru::typing

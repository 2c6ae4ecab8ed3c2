#include "typing/import/table.h"

#include <algorithm>

#include "base/strings.h"
#include "typing/characters.h"

namespace tsumeru::typing {
namespace {

bool is_filled(std::string_view cell) {
  cell = trim(cell);
  return !cell.empty() && (is_key(cell.front()) || !tidy(cell).empty());
}

/// As under a title or the header of a Markdown table, or around a block of code.
bool is_rule(std::string_view cell) {
  cell = trim(cell);
  return cell.empty() || cell.starts_with("```") ||
         (cell.size() >= 3 && cell.find_first_not_of("-=:|") == std::string::npos);
}

}  // namespace

int Row::filled_cells() const {
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), is_filled));
}

bool Row::trim_end() {
  while (!cells.empty() && !is_filled(cells.back())) cells.pop_back();
  return !std::all_of(cells.begin(), cells.end(), is_rule);
}

}  // namespace tsumeru::typing

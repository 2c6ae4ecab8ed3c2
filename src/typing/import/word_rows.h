#pragma once

#include "typing/import/columns.h"
#include "typing/import/import.h"

namespace tsumeru::typing {

/// Puts each of the table's rows among the import's words, or else among its skipped rows.
void add_words(const Table& table, const Columns& columns, Import& import);

}  // namespace tsumeru::typing

#pragma once

#include <vector>

#include "typing/import/table.h"

namespace tsumeru::typing {

/// Moves the title and header rows of a table into its name and headings, with a note of each.
/// Blocks of columns that stand side by side under repeated headings become one block.
Status take_header(Table& table, std::vector<Message>& notes);

}  // namespace tsumeru::typing

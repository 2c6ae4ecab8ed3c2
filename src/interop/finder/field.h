#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "blocks/board.h"
#include "bot/finder/cover.h"
#include "bot/finder/set_up.h"
#include "interop/fumen.h"

// The boards that solution-finder starts from: its field files, and its uses of fumen.

namespace tsumeru::interop {

/// A board, and for `setup` the cells that must be filled, may be, and may be holes.
struct Field {
  blocks::Board board = blocks::Board();
  blocks::Board fill = blocks::Board();
  blocks::Board margin = blocks::Board();
  blocks::Board free = blocks::Board();
};

/// Holds either fumens or a drawing.
struct FieldFile {
  std::optional<int> height;
  std::vector<std::string> fumens;
  Field drawing;
};

/// Perhaps a height, and then rows or a fumen on each line; `#` starts a comment. Only with areas
/// may rows have `*`, `.` and `+`.
Result<FieldFile> parse_field_file(std::string_view text, bool has_areas = false);

/// Counted from 1, and with its piece placed. Full rows stay.
Result<FumenPage> settled_page(std::string_view fumen, int number);

/// One of `cover`'s fumens.
struct SetUpFumen {
  /// Without a link's start or the range of pages.
  std::string code;
  bot::finder::SetUp set_up;
};

/// The pieces that lock on a fumen's pages, which may be narrowed by "#2:5", "#:5" or "#2:".
Result<SetUpFumen> parse_set_up(std::string_view text);

/// A step of `setup --operate`: "block(1,2)", "row(1)", "clear()" or "T-Reverse(4,2)".
Result<bot::finder::Touch> parse_touch(std::string_view text);

/// Such as "T-Reverse".
std::string finder_name_of(const blocks::Piece& piece);

}  // namespace tsumeru::interop

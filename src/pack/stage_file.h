#pragma once

#include <optional>

#include "base/json.h"
#include "pack/prospects.h"
#include "pack/solver/solver.h"

// A stage as JSON, for the command line. Version 1 is plain packing, and version 2 adds the ideas.

namespace tsumeru::pack {

struct StageFile {
  /// The whole box and every piece.
  Problem problem;
  /// Only if there are ideas, which `Search` honours and the general solvers don't. Its cats are
  /// the problem's pieces.
  std::optional<Riddle> riddle;
};

StageFile stage_file_of(const Stage& stage);

/// With its code, and its ideas even if there are none.
Json to_json(const Stage& stage);

/// Reads `{"box": ROWS, "pieces": [ROWS, ...], "flips": false}`, within the limits of a `Problem`.
/// A file with ideas has at most `most_cats` pieces, all of them cats, within the game's grid.
Result<StageFile> parse_stage_file(std::string_view text);

}  // namespace tsumeru::pack

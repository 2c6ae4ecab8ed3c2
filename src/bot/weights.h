#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// A position's value is a sum of weights, one for each feature that it has.

namespace tsumeru::bot {

/// A run of weights: one that is counted many times, or a table of which one entry applies.
struct Term {
  std::string_view name;
  int first = 0;
  int size = 0;

  constexpr int end() const { return first + size; }
  constexpr Term then(std::string_view next_name, int next_size = 1) const {
    return {next_name, end(), next_size};
  }
  /// The last entry stands for all that are larger.
  constexpr int operator[](int entry) const { return first + (entry < size ? entry : size - 1); }
};

/// Tables tell apart steps between columns of up to this many rows, up or down.
inline constexpr int steepest_step = 3;
inline constexpr int step_kinds = 2 * steepest_step + 1;

namespace terms {

inline constexpr Term spare{"Spare piece: I O T L J S Z, or none", 0, 8};
inline constexpr Term back_to_back = spare.then("Back to back");
inline constexpr Term combo = back_to_back.then("Clears in a row", 5);
inline constexpr Term open_slot =
    combo.then("T-spin slot by lines: without a spare T, with one", 8);
inline constexpr Term kick_slot = open_slot.then("The same for a slot that needs the last kick", 8);
inline constexpr Term second_slot = kick_slot.then("Slot that the first one uncovers, by lines", 4);
inline constexpr Term height = second_slot.then("Height", 22);
inline constexpr Term rows_filled = height.then("Cells, in whole rows", 18);
inline constexpr Term cell = rows_filled.then("Each cell");
inline constexpr Term hole = cell.then("Each covered cell");
inline constexpr Term overhang = hole.then("Each of them that is open to one side");
inline constexpr Term tuck = overhang.then("Each of them with two open cells to one side");
inline constexpr Term lid = tuck.then("Each cell right on top of one");
inline constexpr Term burden = lid.then("Each cell within four rows above one");
inline constexpr Term holed_rows = burden.then("Rows with a covered cell", 12);
inline constexpr Term holed_gap = holed_rows.then("Each run of empty cells in those rows");
inline constexpr Term gap = holed_gap.then("Each run of empty cells in the other rows");
inline constexpr Term parity = gap.then("Imbalance of the surface on a chequerboard", 6);
inline constexpr Term shaft_column = parity.then("Column of the shaft", 10);
inline constexpr Term shaft_depth = shaft_column.then("Depth of the shaft", 8);
inline constexpr Term ready_rows = shaft_depth.then("Rows that lack only the shaft", 8);
inline constexpr Term step = ready_rows.then("Each step between columns, by size", 8);
inline constexpr Term column_shape =
    step.then("Each column by its two steps", step_kinds* step_kinds);
inline constexpr Term shaft_shape = column_shape.then(
    "The steps before, across and after the shaft", column_shape.size* step_kinds);

inline constexpr std::array all{spare,       back_to_back, combo,        open_slot,    kick_slot,
                                second_slot, height,       rows_filled,  cell,         hole,
                                overhang,    tuck,         lid,          burden,       holed_rows,
                                holed_gap,   gap,          parity,       shaft_column, shaft_depth,
                                ready_rows,  step,         column_shape, shaft_shape};

}  // namespace terms

inline constexpr int weight_count = terms::all.back().end();

/// In the units of `line_value`.
using Weights = std::array<std::int16_t, weight_count>;

/// For attack, by T-spins and quads.
extern const Weights tuned_weights;
/// The same under an opponent's garbage. They also know what a high stack risks.
extern const Weights match_weights;
/// They stack as a newcomer would: flat, low and without holes. The tuned weights build overhangs,
/// which a bot that can't spin never clears.
extern const Weights flat_weights;
/// Those, with a shaft kept for quads.
extern const Weights quad_weights;
/// Those, with as little as possible on top of the holes in garbage.
extern const Weights digging_weights;

}  // namespace tsumeru::bot

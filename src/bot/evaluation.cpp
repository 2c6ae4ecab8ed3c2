#include "bot/evaluation.h"

#include <cstdlib>

#include "bot/slots.h"

namespace tsumeru::bot {
namespace {

using Heights = std::array<int, columns>;

template <int Words>
Heights heights_of(const BoardBits<Words>& shadow) {
  // Two columns at a time, five bits each: the product adds six rows up into the top one.
  constexpr int half = columns / 2;
  constexpr std::uint64_t two_columns = left_column | left_column << half;
  Heights heights{};
#pragma GCC unroll 5
  for (int x = 0; x < half; ++x) {
    std::uint64_t cells = 0;
#pragma GCC unroll 4
    for (const std::uint64_t word : shadow.words) cells += word >> x & two_columns;
    const std::uint64_t sums = cells * left_column >> (cells_per_word - columns);
    heights[x] = static_cast<int>(sums % (1U << half));
    heights[x + half] = static_cast<int>((sums >> half) % (1U << half));
  }
  return heights;
}

/// The leftmost cell of each full row.
template <int Words>
BoardBits<Words> full_rows(BoardBits<Words> board) {
#pragma GCC unroll 4
  for (std::uint64_t& word : board.words) word = full_rows_of(word);
  return board;
}

// Each `describe` function calls `add(weight's index, count)` for the features that it finds.

/// Plays the T-spins that are ready, so that their roofs don't count as holes.
template <int Words, class Add>
void describe_slots(BoardBits<Words>& board, bool has_t, const Add& add) {
  const auto first = best_slot(board);
  if (!first) return;
  const Term& term = first->needs_kick ? terms::kick_slot : terms::open_slot;
  add(term[first->lines + (has_t ? term.size / 2 : 0)], 1);
  if (first->lines < 2) return;
  board = first->after;

  const auto second = best_slot(board);
  if (!second) return;
  add(terms::second_slot[second->lines], 1);
  if (second->lines >= 2) board = second->after;
}

template <int Words, class Add>
void describe_holes(const BoardBits<Words>& board, const BoardBits<Words>& shadow, const Add& add) {
  const auto empty = ~board;
  const auto gaps = empty - empty.moved({1, 0});
  const auto holes = shadow - board;
  // Every row up to the top has one gap, so only the further ones count.
  const int extra_gaps = count_of(gaps) - BoardBits<Words>::rows;
  if (!holes.any()) {
    add(terms::holed_rows[0], 1);
    add(terms::gap[0], extra_gaps);
    return;
  }
  const auto open = ~shadow;
  const auto open_on_left = holes & open.moved({1, 0});
  const auto open_on_right = holes & open.moved({-1, 0});
  const auto tucks = (open_on_left & open.moved({2, 0})) | (open_on_right & open.moved({-2, 0}));
  const auto just_above = holes.moved({0, 1});
  const auto two_above = just_above | just_above.moved({0, 1});
  add(terms::hole[0], count_of(holes));
  add(terms::overhang[0], count_of(open_on_left | open_on_right));
  add(terms::tuck[0], count_of(tucks));
  add(terms::lid[0], count_of(board & just_above));
  add(terms::burden[0], count_of(board & (two_above | two_above.moved({0, 2}))));

  auto sound_rows = full_rows(~holes);
  const int holed_rows = BoardBits<Words>::rows - count_of(sound_rows);
  for (std::uint64_t& word : sound_rows.words) word *= bottom_row;
  const int holed_gaps = count_of(gaps - sound_rows) - holed_rows;
  add(terms::holed_rows[holed_rows], 1);
  add(terms::holed_gap[0], holed_gaps);
  add(terms::gap[0], extra_gaps - holed_gaps);
}

/// The shaft is the lowest column. The rest are described as if it weren't between them.
template <class Add>
void describe_surface(const Heights& heights, int shaft, const Add& add) {
  // steps[x] leads up to the x-th of the other columns. Walls are as steep as can be.
  std::array<int, columns> steps{};
  steps.front() = 0;
  steps.back() = step_kinds - 1;
  int previous = heights[shaft == 0 ? 1 : 0];
#pragma GCC unroll 8
  for (int x = 1; x < columns - 1; ++x) {
    const int height = heights[x < shaft ? x : x + 1];
    const int step = height - previous;
    previous = height;
    steps[x] = std::clamp(step, -steepest_step, steepest_step) + steepest_step;
    add(terms::step[std::abs(step)], 1);
  }
#pragma GCC unroll 9
  for (int x = 0; x < columns - 1; ++x) {
    add(terms::column_shape.first + steps[x] * step_kinds + steps[x + 1], 1);
  }
  const int before = steps[std::max(shaft - 1, 0)];
  const int after = steps[std::min(shaft + 1, columns - 1)];
  add(terms::shaft_shape[(before * step_kinds + steps[shaft]) * step_kinds + after], 1);
}

template <int Words, class Add>
void describe_shaft(const BoardBits<Words>& board, const BoardBits<Words>& shadow,
                    const Heights& heights, int shaft, const Add& add) {
  const int left = heights[shaft == 0 ? 1 : shaft - 1];
  const int right = heights[shaft == columns - 1 ? shaft - 1 : shaft + 1];
  const auto shaft_cells = BoardBits<Words>::repeating(left_column << shaft) - shadow;
  add(terms::shaft_column[shaft], 1);
  add(terms::shaft_depth[std::min(left, right) - heights[shaft]], 1);
  add(terms::ready_rows[count_of(full_rows(board | shaft_cells))], 1);
}

template <int Words, class Add>
void describe_board(const Position& position, const Add& add) {
  auto board = resized<BoardBits<Words>>(position.board);
  describe_slots(board, position.spare == PieceType::T, add);

  const auto shadow = board.shadow();
  const Heights heights = heights_of(shadow);
  int lowest = INT32_MAX;
  int imbalance = 0;
#pragma GCC unroll 10
  for (int x = 0; x < columns; ++x) {
    lowest = std::min(lowest, heights[x] * 16 + x);
    imbalance += (heights[x] + x) & 1;
  }
  const int shaft = lowest % 16;
  const int cells = count_of(board);
  add(terms::height[height_of(board) + position.garbage_rows()], 1);
  add(terms::rows_filled[cells / columns + position.garbage_rows()], 1);
  add(terms::cell[0], cells);
  add(terms::parity[std::abs(imbalance - columns / 2)], 1);
  describe_holes(board, shadow, add);
  describe_shaft(board, shadow, heights, shaft, add);
  describe_surface(heights, shaft, add);
}

template <class Add>
void describe(const Position& position, const Add& add) {
  add(terms::spare[position.spare ? static_cast<int>(*position.spare) : blocks::piece_type_count],
      1);
  add(terms::back_to_back[0], position.chain.after_hard_clear ? 1 : 0);
  add(terms::combo[position.chain.clears_in_a_row], 1);
  // Most boards fit in two words, which halves the work.
  if (height_of(position.board) < BoardBits<2>::rows) {
    describe_board<2>(position, add);
  } else {
    describe_board<PlanBits::word_count>(position, add);
  }
}

int sum_weights(const Position& position, const Weights& weights) {
  int value = 0;
  describe(position, [&](int index, int count) { value += weights[index] * count; });
  return value;
}

TSUMERU_FOR_AVX2 int sum_weights_with_avx2(const Position& position, const Weights& weights) {
  return sum_weights(position, weights);
}

}  // namespace

int evaluate(const Position& position, const Weights& weights, InstructionSet instructions) {
  return instructions >= InstructionSet::avx2 ? sum_weights_with_avx2(position, weights)
                                              : sum_weights(position, weights);
}

std::array<int, weight_count> features_of(const Position& position) {
  std::array<int, weight_count> counts{};
  describe(position, [&](int index, int count) { counts[index] += count; });
  return counts;
}

int evaluate_plainly(const blocks::Board& board) {
  std::array<int, blocks::widest_board> heights{};
  unsigned covered = 0;
  int cost = 0;
  for (int y = board.height() - 1; y >= 0; --y) {
    const unsigned row = board.row(y);
    const unsigned holes = covered & ~row;
    cost += std::popcount(holes) * line_value + (holes != 0 ? line_value : 0);
    for (unsigned tops = row & ~covered; tops != 0; tops &= tops - 1)
      heights[std::countr_zero(tops)] = y + 1;
    covered |= row;
  }
  // One shaft is wanted for quads, so the steps are those between the other columns.
  auto* end = heights.begin() + board.width();
  auto* shaft = std::min_element(heights.begin(), end);
  std::rotate(shaft, shaft + 1, end--);
  for (const int* column = heights.begin(); column + 1 < end; ++column) {
    const int step = std::abs(column[1] - column[0]);
    cost += step * (step + 1) * line_value / 16;
  }
  return -cost - board.cell_count() * line_value / (4 * board.width());
}

}  // namespace tsumeru::bot

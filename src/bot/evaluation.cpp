#include "bot/evaluation.h"

#include <cstdlib>

#include "bot/slots.h"

// Each `describe` function calls `add(weight's index, count)` for the features that it finds.

namespace tsumeru::bot {
namespace {

using Heights = std::array<int, columns>;

template <int Words>
Heights heights_of(const Field<Words>& shadow) {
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
Field<Words> full_rows(Field<Words> field) {
#pragma GCC unroll 4
  for (std::uint64_t& word : field.words) word = full_rows_of(word);
  return field;
}

/// Plays the T-spins that are ready, so that their roofs don't count as holes.
template <int Words, class Add>
void describe_slots(Field<Words>& field, bool has_t, const Add& add) {
  const auto first = best_slot(field);
  if (!first) return;
  const Term& term = first->needs_kick ? terms::kick_slot : terms::open_slot;
  add(term[first->lines + (has_t ? term.size / 2 : 0)], 1);
  if (first->lines < 2) return;
  field = first->after;

  const auto second = best_slot(field);
  if (!second) return;
  add(terms::second_slot[second->lines], 1);
  if (second->lines >= 2) field = second->after;
}

template <int Words, class Add>
void describe_holes(const Field<Words>& field, const Field<Words>& shadow, const Add& add) {
  const auto empty = ~field;
  const auto gaps = empty - empty.moved({1, 0});
  const auto holes = shadow - field;
  // Every row up to the top has one gap, so only the further ones count.
  const int extra_gaps = count_of(gaps) - Field<Words>::rows;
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
  add(terms::lid[0], count_of(field & just_above));
  add(terms::burden[0], count_of(field & (two_above | two_above.moved({0, 2}))));

  auto sound_rows = full_rows(~holes);
  const int holed_rows = Field<Words>::rows - count_of(sound_rows);
  for (std::uint64_t& word : sound_rows.words) word *= bottom_row;
  const int holed_gaps = count_of(gaps - sound_rows) - holed_rows;
  add(terms::holed_rows[holed_rows], 1);
  add(terms::holed_gap[0], holed_gaps);
  add(terms::gap[0], extra_gaps - holed_gaps);
}

/// The well is the lowest column. The rest are described as if it weren't between them.
template <class Add>
void describe_surface(const Heights& heights, int well, const Add& add) {
  // steps[x] leads up to the x-th of the other columns. Walls are as steep as can be.
  std::array<int, columns> steps{};
  steps.front() = 0;
  steps.back() = step_kinds - 1;
  int previous = heights[well == 0 ? 1 : 0];
#pragma GCC unroll 8
  for (int x = 1; x < columns - 1; ++x) {
    const int height = heights[x < well ? x : x + 1];
    const int step = height - previous;
    previous = height;
    steps[x] = std::clamp(step, -steepest_step, steepest_step) + steepest_step;
    add(terms::step[std::abs(step)], 1);
  }
#pragma GCC unroll 9
  for (int x = 0; x < columns - 1; ++x) {
    add(terms::column_shape.first + steps[x] * step_kinds + steps[x + 1], 1);
  }
  const int before = steps[std::max(well - 1, 0)];
  const int after = steps[std::min(well + 1, columns - 1)];
  add(terms::well_shape[(before * step_kinds + steps[well]) * step_kinds + after], 1);
}

template <int Words, class Add>
void describe_well(const Field<Words>& field, const Field<Words>& shadow, const Heights& heights,
                   int well, const Add& add) {
  const int left = heights[well == 0 ? 1 : well - 1];
  const int right = heights[well == columns - 1 ? well - 1 : well + 1];
  const auto shaft = Field<Words>::repeating(left_column << well) - shadow;
  add(terms::well_column[well], 1);
  add(terms::well_depth[std::min(left, right) - heights[well]], 1);
  add(terms::ready_rows[count_of(full_rows(field | shaft))], 1);
}

template <int Words, class Add>
void describe_stack(const Position& position, const Add& add) {
  auto field = resized<Field<Words>>(position.stack);
  describe_slots(field, position.spare == PieceType::T, add);

  const auto shadow = field.shadow();
  const Heights heights = heights_of(shadow);
  int lowest = INT32_MAX;
  int imbalance = 0;
#pragma GCC unroll 10
  for (int x = 0; x < columns; ++x) {
    lowest = std::min(lowest, heights[x] * 16 + x);
    imbalance += (heights[x] + x) & 1;
  }
  const int well = lowest % 16;
  const int cells = count_of(field);
  add(terms::height[height_of(field) + position.garbage_rows()], 1);
  add(terms::rows_filled[cells / columns + position.garbage_rows()], 1);
  add(terms::cell[0], cells);
  add(terms::parity[std::abs(imbalance - columns / 2)], 1);
  describe_holes(field, shadow, add);
  describe_well(field, shadow, heights, well, add);
  describe_surface(heights, well, add);
}

template <class Add>
void describe(const Position& position, const Add& add) {
  add(terms::spare[position.spare ? static_cast<int>(*position.spare) : blocks::piece_type_count],
      1);
  add(terms::back_to_back[0], position.chain.after_hard_clear ? 1 : 0);
  add(terms::combo[position.chain.clears_in_a_row], 1);
  // Most stacks fit in two words, which halves the work.
  if (height_of(position.stack) < Field<2>::rows) {
    describe_stack<2>(position, add);
  } else {
    describe_stack<Stack::word_count>(position, add);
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

}  // namespace tsumeru::bot

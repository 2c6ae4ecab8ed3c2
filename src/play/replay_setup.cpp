#include "play/replay_setup.h"

#include "play/replay_file.h"

namespace tsumeru::play {
namespace {

constexpr int longest_delay_ms = 60'000;
constexpr std::size_t most_scripted_pieces = 1'000'000;

/// Calls `visit(rule, lowest, highest)` in the file's order. A new rule goes last, and its default
/// must be how games played before it, since older replays end without it.
template <class Visit>
constexpr void for_each_rule(blocks::Rules& rules, const Visit& visit) {
  // Naming them all stops the compiler here when a rule is added.
  auto& [style, previews, hold, half_turns, gravity, start_level, levelling, fastest_level,
         lock_delay_ms, lock_moves, clear_delay_ms, goal_lines, time_limit_ms, dig_rows,
         forgives_top_out, drum, fuse_base, quarter_delay_ms, collapse_delay_ms, full_turn_points,
         collapsed_ring_points] = rules;
  visit(style, blocks::Style::guideline, blocks::Style::typing);
  visit(previews, 0, blocks::most_previews);
  visit(hold, false, true);
  visit(half_turns, false, true);
  visit(gravity, false, true);
  visit(start_level, 0, 999);
  visit(levelling, blocks::Levelling::fixed, blocks::Levelling::by_time);
  visit(fastest_level, 0, 999);
  visit(lock_delay_ms, 0, longest_delay_ms);
  visit(lock_moves, 1, 1000);
  visit(clear_delay_ms, 0, longest_delay_ms);
  visit(goal_lines, 0, 1'000'000);
  visit(time_limit_ms, 0, static_cast<int>(to_millis(longest_replay)));
  visit(dig_rows, 0, 1000);
  visit(forgives_top_out, false, true);
  visit(drum, false, true);
  visit(fuse_base, 0, 1000);
  visit(quarter_delay_ms, 0, longest_delay_ms);
  visit(collapse_delay_ms, 0, longest_delay_ms);
  visit(full_turn_points, 0, 10'000);
  visit(collapsed_ring_points, 0, 10'000);
}

void write_rules(ByteWriter& out, blocks::Rules rules) {
  ByteWriter values;
  for_each_rule(rules, [&values](auto rule, auto /*low*/, auto /*high*/) { values.number(rule); });
  out.text(values.bytes());
}

blocks::Rules read_rules(ByteReader& in) {
  blocks::Rules rules;
  ByteReader values(in.text(most_replay_bytes));
  for_each_rule(rules, [&values](auto& rule, auto low, auto high) {
    if (values.bytes_left() > 0) rule = values.number(low, high);
  });
  in.require(!values.has_failed() && values.bytes_left() == 0);
  // Elsewhere points grow with the level, so the two would drive each other up.
  in.require(rules.levelling != blocks::Levelling::by_score ||
             rules.style == blocks::Style::typing);
  // A game that can't be lost places pieces for as long as it is left, so they mustn't come fast.
  in.require(!rules.forgives_top_out || rules.lock_delay_ms >= 500);
  return rules;
}

void write_board(ByteWriter& out, const blocks::Board& board) {
  out.number(board.height());
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) out.number(board.at({x, y}));
  }
}

blocks::Board read_board(ByteReader& in, blocks::Board board) {
  const int height = in.up_to(blocks::board_height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < board.width(); ++x) board.set({x, y}, in.up_to(blocks::Block::empty));
  }
  return board;
}

blocks::PieceType read_piece_type(ByteReader& in) {
  return static_cast<blocks::PieceType>(in.up_to(blocks::piece_type_count - 1));
}

}  // namespace

void write_setup(ByteWriter& out, const blocks::Setup& setup) {
  write_rules(out, setup.rules);
  out.number(setup.seed);
  out.number(to_millis(setup.lead_in));
  out.number(setup.board.has_value());
  if (setup.board) write_board(out, *setup.board);
  out.number(setup.held.has_value());
  if (setup.held) out.number(*setup.held);
  out.number(setup.script.size());
  for (const blocks::PieceType type : setup.script) out.number(type);
  out.number(setup.then_bags);
}

blocks::Setup read_setup(ByteReader& in) {
  blocks::Setup setup{.rules = read_rules(in)};
  setup.seed = in.up_to<std::uint64_t>(UINT64_MAX);
  setup.lead_in = millis(in.up_to(longest_delay_ms));
  if (in.up_to(true)) setup.board = read_board(in, blocks::empty_board(setup.rules));
  if (in.up_to(true)) setup.held = read_piece_type(in);
  setup.script.resize(in.up_to(std::min(most_scripted_pieces, in.bytes_left())));
  for (blocks::PieceType& type : setup.script) type = read_piece_type(in);
  setup.then_bags = in.up_to(true);
  return setup;
}

}  // namespace tsumeru::play

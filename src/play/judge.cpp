#include "play/judge.h"

#include <bit>

#include "play/surface.h"

namespace tsumeru::play {
namespace {

constexpr int first_look_nodes = 3000;
constexpr int second_look_nodes = 20'000;
/// Off the bitboards a position takes about this many times as long.
constexpr int slowness_of_other_rules = 4;
/// Smaller differences are matters of taste.
constexpr int least_fault_cost = bot::line_value * 3 / 4;
constexpr int least_fault_roughness = 4;
constexpr int highest_safe_stack = 14;
constexpr int missed_gate_cost = 2 * bot::line_value;

int lines_of(const blocks::Board& board, const blocks::Piece& piece) {
  return std::popcount(rows_filled_by(board, piece));
}

int garbage_rows_of(const blocks::Board& board) {
  int rows = 0;
  for (int y = 0; y < board.height(); ++y) rows += is_garbage_row(board, y) ? 1 : 0;
  return rows;
}

bool clears_in_gate(const blocks::Board& board, const blocks::Piece& piece) {
  return blocks::closes_ring_in_gate(board.cells_of(piece), rows_filled_by(board, piece));
}

int nodes_under(const blocks::Snapshot& view, int nodes) {
  const bool has_bits =
      view.rules.width == blocks::flat_width && row_interval(view.rules, view.stats.level) != 0;
  return has_bits ? nodes : nodes / slowness_of_other_rules;
}

}  // namespace

Style style_of(const blocks::Rules& rules) {
  if (rules.drum) return Style::drum;
  if (!bot::is_tuned_for(rules) || !rules.bonuses || rules.speed == blocks::Speed::master)
    return Style::stacking;
  if (digs(rules) || rules.rise_ms > 0) return Style::digging;
  return is_race(rules) ? Style::sprint : Style::attack;
}

Message reason_for(const Finding& finding) {
  const int amount = finding.amount;
  switch (finding.fault) {
    case Fault::none: return {};
    case Fault::danger:
      return Text{"This put the whole game at risk.", "ゲームオーバーにつながりかねない一手です。"};
    case Fault::perfect_clear:
      return Text{"This piece could have emptied the board.", "この一手でパフェが取れました。"};
    case Fault::t_spin:
      return {{"A {}-line T-spin was ready.", "{}ラインのTスピンが打てました。"}, amount};
    case Fault::quad: return Text{"Four lines were ready for the I.", "Iで4ライン消せました。"};
    case Fault::gate:
      return Text{"A ring could have closed in the gate, and this gave up the chance.",
                  "ゲートでリングを閉じられたのに、そのチャンスをなくしています。"};
    case Fault::defence:
      return {{"Clearing a line would have held back the garbage ({}).",
               "ラインを消せば、せり上がり({}段)を止められました。"},
              amount};
    case Fault::slot:
      return {{"The coach's move leaves a slot for a {}-line T-spin. Yours doesn't.",
               "コーチの手なら、{}ラインのTスピンの形が残ります。"},
              amount};
    case Fault::buried:
      return Text{"This leaves more on top of the next hole to dig.",
                  "次に掘る穴の上に、ブロックが多く残ります。"};
    case Fault::holes:
      if (amount == 1)
        return Text{"This leaves one more cell covered.", "ふさがった空きマスが1個多くなります。"};
      return {{"This leaves {} more cells covered.", "ふさがった空きマスが{}個多くなります。"},
              amount};
    case Fault::rough:
      return Text{"This leaves steep steps, which fewer pieces fit.",
                  "段差が大きくなり、置けるピースが減ります。"};
  }
  return {};
}

std::optional<bot::Placement> best_t_spin(const blocks::Board& board, const blocks::Rules& rules) {
  std::optional<bot::Placement> best;
  int most = 0;
  for (const bot::Placement& placement : placements_for(board, blocks::PieceType::T, rules)) {
    const int lines = placement.spin == blocks::Spin::full ? lines_of(board, placement.piece) : 0;
    if (lines > most) best = placement;
    most = std::max(most, lines);
  }
  return best;
}

int t_spin_lines(const blocks::Board& board, const blocks::Rules& rules) {
  const std::optional<bot::Placement> spin = best_t_spin(board, rules);
  return spin ? lines_of(board, spin->piece) : 0;
}

blocks::Snapshot view_in(Style style, const blocks::Game& game) {
  blocks::Snapshot view = game.snapshot();
  blocks::Rules& rules = view.rules;
  rules.dig_rows = rules.rise_ms = 0;
  rules.dig_forever = style == Style::digging;
  rules.goal_lines = style == Style::attack ? 0 : 40;
  rules.levelling = blocks::Levelling::fixed;
  return view;
}

Judge::Judge(const blocks::Game& before, Style style, const bot::Placement& played)
    : view_(view_in(style, before)), style_(style), played_(played) {
  // The bot knows nothing of the gate, so it has no say in a placement there.
  if (style == Style::drum && clears_in_gate(view_.board, played.piece)) return;
  if (style == Style::drum) finding_ = missed_gate();
  if (finding_.fault == Fault::none)
    review_.emplace(view_, played, nodes_under(view_, first_look_nodes));
}

bool Judge::run(int nodes) {
  if (!review_) return true;
  if (!review_->run(nodes_under(view_, nodes))) return false;
  const bool is_second_look = finding_.fault != Fault::none;
  const std::optional<bot::Judgement> judgement = review_->judgement();
  finding_ = judgement ? compare(*judgement) : Finding{};
  review_.reset();
  if (finding_.fault != Fault::none && !is_second_look)
    review_.emplace(view_, played_, nodes_under(view_, second_look_nodes));
  return !review_;
}

Finding Judge::compare(const bot::Judgement& judgement) const {
  if (judgement.cost < least_fault_cost / 6) return {};
  const bot::Placement& better = judgement.best.placement;
  const auto found = [&](Fault fault, int amount = 0) {
    return Finding{fault, amount, judgement.cost, better};
  };
  const blocks::Board theirs = board_after(view_.board, played_.piece);
  const blocks::Board ours = board_after(view_.board, better.piece);
  const int their_lines = lines_of(view_.board, played_.piece);
  const int our_lines = lines_of(view_.board, better.piece);

  if (judgement.cost < least_fault_cost) {
    // The bot can mend most holes cheaply, by tucks that few players would find.
    const int holes = count_holes(theirs) - std::max(count_holes(ours), count_holes(view_.board));
    const bool may_be_a_slot = style_ == Style::attack && t_spin_lines(theirs, view_.rules) > 0;
    return holes > 1 && !may_be_a_slot
               ? found(Fault::holes, count_holes(theirs) - count_holes(ours))
               : Finding{};
  }
  if (style_ == Style::attack) {
    if (ours.empty() && !theirs.empty()) return found(Fault::perfect_clear);
    const int their_slot = t_spin_lines(theirs, view_.rules);
    if (better.spin == blocks::Spin::full && our_lines > their_lines && their_slot < our_lines)
      return found(Fault::t_spin, our_lines);
    if (view_.ready_rows > 0 && our_lines > 0 && their_lines == 0)
      return found(Fault::defence, std::min(view_.ready_rows, view_.rules.garbage_cap));
    if (const int slot = t_spin_lines(ours, view_.rules);
        slot > std::max(1, their_slot) && played_.spin == blocks::Spin::none)
      return found(Fault::slot, slot);
    if (our_lines == 4 && their_lines < 4) return found(Fault::quad);
  }
  if (garbage_rows_of(theirs) == garbage_rows_of(ours) &&
      blocks_over_garbage(theirs) > blocks_over_garbage(ours))
    return found(Fault::buried);
  if (const int holes = count_holes(theirs) - count_holes(ours); holes > 0)
    return found(Fault::holes, holes);
  if (judgement.cost == bot::greatest_cost && theirs.height() > highest_safe_stack)
    return found(Fault::danger);
  // A well for quads is steep too, and only the tuned bot can tell which is meant.
  if (style_ != Style::stacking && style_ != Style::drum &&
      roughness_of(theirs) >= roughness_of(ours) + least_fault_roughness)
    return found(Fault::rough);
  return {};
}

Finding Judge::missed_gate() const {
  const auto gate_clear = [this](const blocks::Board& board, blocks::PieceType type,
                                 int most_holes) -> std::optional<bot::Placement> {
    for (const bot::Placement& placement : placements_for(board, type, view_.rules)) {
      if (clears_in_gate(board, placement.piece) &&
          count_holes(board_after(board, placement.piece)) <= most_holes)
        return placement;
    }
    return std::nullopt;
  };
  const blocks::Board theirs = board_after(view_.board, played_.piece);
  const auto better = gate_clear(view_.board, played_.piece.type, count_holes(theirs));
  if (!better) return {};
  for (const blocks::PieceType type : blocks::all_piece_types) {
    if (gate_clear(theirs, type, INT32_MAX)) return {};
  }
  return {Fault::gate, 0, missed_gate_cost, *better};
}

}  // namespace tsumeru::play

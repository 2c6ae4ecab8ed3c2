#include "play/habits.h"

#include <algorithm>

#include "play/review.h"
#include "play/surface.h"

namespace tsumeru::play {
namespace {

constexpr int most_pieces_for_finesse = 300;
/// More than one piece in this many is a habit.
constexpr int pieces_a_covering = 12;
constexpr int pieces_a_wasted_press = 4;

void count_pauses(Habits& habits, std::vector<Micros> times) {
  if (times.empty()) return;
  std::sort(times.begin(), times.end());
  const Micros usual = times[times.size() / 2];
  for (const Micros time : times) {
    if (time <= std::max(seconds(1), 3 * usual)) continue;
    ++habits.pauses;
    habits.paused += time - usual;
  }
}

/// To one decimal.
std::string ratio_of(std::int64_t count, std::int64_t per) {
  const std::int64_t tenths = (20 * count + per) / std::max<std::int64_t>(1, 2 * per);
  return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

Message on_flatness(const Habits& habits) {
  return {{"Flatness: {} of {} pieces covered an empty cell. Columns side by side were {} rows "
           "apart on average.",
           "平らさ: 空きマスをふさいだのは {}/{} 手、となりの列との段差は平均 {} 段です。"},
          habits.coverings,
          habits.stats.pieces,
          ratio_of(habits.step_rows, habits.steps)};
}

Message on_finesse(const Habits& habits) {
  return {{"Finesse: you wasted {} of your presses in {} pieces.",
           "最適化: ムダな操作は {} 回({} 手中)です。"},
          habits.wasted_presses,
          habits.pieces_with_finesse};
}

Message on_pauses(const Habits& habits) {
  if (habits.pauses == 0)
    return Text{"Pauses: none. Your pace was even.",
                "手が止まることはなく、安定したペースでした。"};
  return {{"Pauses: {}, which cost {} s.", "手が止まったのは {} 回、合計 {} 秒です。"},
          habits.pauses,
          ratio_of(habits.paused, seconds(1))};
}

Message on_digging(const Habits& habits) {
  if (habits.stats.dug == 0)
    return Text{"Digging: no grey row was cleared.", "掘り: 灰色の段は消せませんでした。"};
  return {{"Digging: {} pieces a row. The coach needs about 2.5.",
           "掘り: 1段あたり {} 手です。コーチは約2.5手で掘ります。"},
          ratio_of(habits.stats.pieces, habits.stats.dug)};
}

Message on_attack(const Habits& habits) {
  const blocks::Stats& stats = habits.stats;
  return {{"Attack: {} lines for every ten pieces (T-spins: {}, quads: {}). The coach makes 8.",
           "攻撃: 10手あたり {} ライン(Tスピン {} 回、クアッド {} 回)。コーチは8ラインです。"},
          ratio_of(10 * stats.attack, stats.pieces),
          stats.spins,
          stats.quads};
}

Message on_defence(const Habits& habits) {
  const blocks::Stats& stats = habits.stats;
  return {{"Defence: of {} rows sent, you cancelled {} and dug out {}.",
           "防御: 送られた {} 段のうち、{} 段を相殺し、{} 段を掘りました。"},
          habits.received,
          stats.attack - stats.sent,
          stats.dug};
}

Message on_gate(const Habits& habits) {
  return {{"The gate: {} of your {} clears were in it.",
           "ゲート消し: {} 回(リングを消したのは全部で {} 回)です。"},
          habits.gate_clears,
          habits.clears};
}

}  // namespace

Habits habits_of(const Track& track) {
  Habits habits{style_of(track.setup.rules)};
  std::vector<Micros> times;

  PlacementReader reader(track);
  while (const std::optional<Placed> placed = reader.next()) {
    const blocks::Board& board = placed->before.board();
    const blocks::Piece& piece = placed->placement.piece;
    const blocks::Board after = board_after(board, piece);
    times.push_back(reader.game().now() - placed->before.now());
    habits.step_rows += roughness_of(after);
    habits.steps += board.width() - (board.wraps() ? 0 : 1);
    habits.clears += rows_filled_by(board, piece) != 0 ? 1 : 0;
    // The roof of a T-spin's slot is meant.
    if (count_holes(after) > count_holes(board) &&
        (habits.style != Style::attack || !best_t_spin(after, track.setup.rules)))
      ++habits.coverings;
    if (habits.pieces_with_finesse == most_pieces_for_finesse) continue;
    ++habits.pieces_with_finesse;
    if (const std::optional<Slip> slip = slip_in(*placed)) habits.wasted_presses += slip->wasted;
  }
  for (const Input& input : track.log) {
    if (const auto* attack = std::get_if<Attack>(&input.what)) habits.received += attack->rows;
  }
  habits.stats = reader.game().stats();
  habits.gate_clears = reader.game().drum().gate_clears;

  count_pauses(habits, std::move(times));
  return habits;
}

std::vector<Message> remarks_on(const Habits& habits) {
  switch (habits.style) {
    case Style::sprint: return {on_finesse(habits), on_pauses(habits), on_flatness(habits)};
    case Style::digging: return {on_digging(habits), on_pauses(habits)};
    case Style::drum: return {on_gate(habits), on_flatness(habits)};
    case Style::stacking: return {on_flatness(habits), on_finesse(habits)};
    case Style::attack: break;
  }
  return {on_attack(habits), habits.received > 0 ? on_defence(habits) : on_flatness(habits)};
}

Skill weakest_skill(const Habits& habits) {
  const blocks::Stats& stats = habits.stats;
  const bool is_untidy = habits.coverings * pieces_a_covering > stats.pieces;
  const bool is_wasteful =
      habits.wasted_presses * pieces_a_wasted_press > habits.pieces_with_finesse;
  if (habits.style == Style::digging)
    return stats.pieces <= 3 * stats.dug && is_wasteful ? Skill::finesse : Skill::digging;
  if (is_untidy) return Skill::stacking;
  if (habits.style == Style::drum) return Skill::gate;
  if (habits.style != Style::attack) return is_wasteful ? Skill::finesse : Skill::stacking;
  const int risen = habits.received - (stats.attack - stats.sent);
  if (risen - stats.dug >= blocks::well_height / 2) return Skill::digging;
  if (2 * stats.attack < stats.pieces) return Skill::t_spins;
  return is_wasteful ? Skill::finesse : Skill::openers;
}

Text words_for(Skill skill) {
  switch (skill) {
    case Skill::finesse: return {"Work on finesse", "最適化を練習"};
    case Skill::digging: return {"Work on digging", "掘りを練習"};
    case Skill::t_spins: return {"Work on T-spins", "Tスピンを練習"};
    case Skill::openers: return {"Learn an opener", "開幕テンプレ"};
    case Skill::gate: return {"Work on the gate", "ゲートを練習"};
    case Skill::stacking: break;
  }
  return {"Work on stacking", "平積みを練習"};
}

}  // namespace tsumeru::play

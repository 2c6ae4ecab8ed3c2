#include <algorithm>

#include "app/modes/practice/practice_screen.h"
#include "app/parts/game/legend.h"
#include "app/parts/well/block_art.h"
#include "base/strings.h"
#include "ui/format.h"

namespace tsumeru::app::practice {
namespace {

/// The next step is outlined. Those of a perfect clear are numbered.
void paint_plan(ui::View& view, const Well& well, const play::Coach& coach) {
  const std::vector<blocks::Cells> steps = coach.plan_cells();
  BlockArt art(view, well.cell);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    for (const blocks::Point cell : steps[index]) {
      view.painter.fill(well.cell_rect(cell).inset(1), view.theme.ground.faded(0.7F));
      art.draw(blocks::block_of(coach.plan()[index].piece.type), well.at(cell),
               {index == 0 ? 0.5F : 0.35F});
    }
    if (coach.topic() != play::Coach::Topic::perfect_clear) continue;
    view.painter.text(well.cell_rect(steps[index][1]),
                      std::to_string(coach.steps_done() + index + 1),
                      {well.cell * 0.7F, view.theme.text, gfx::Weight::heavy, gfx::Align::centre});
  }
  if (!steps.empty()) paint_outline(view, well, steps.front(), view.theme.text);
}

}  // namespace

std::vector<Offer> PracticeScreen::offers() {
  const Text gravity = app.settings.is_on(gravity_setting) ? Text{"Gravity: on", "自然落下: あり"}
                                                           : Text{"Gravity: off", "自然落下: なし"};
  const Text retry = app.settings.is_on(retry_setting)
                         ? Text{"Finesse retry: on", "最適化特訓: あり"}
                         : Text{"Finesse retry: off", "最適化特訓: なし"};
  // clang-format off
  return {
      {"perfect-clear", {"Perfect clear", "パフェ"}, ui::Icon::star,
       [this] { toggle_topic(Topic::perfect_clear); },
       {"Find a way to empty the board", "盤面を全部消す手順を探す"}, "F"},
      {"edit", {"Edit", "編集"}, ui::Icon::pencil, [this] { open_editor(); },
       {"Paint the board, choose the pieces", "盤面を描き、ツモ順を決める"}, "E"},
      {"set-ups", set_ups_title, ui::Icon::blocks, [this] { open_set_ups(); },
       {"T-spins and an opener to learn", "Tスピンや開幕パフェを覚える"}, "B"},
      {"finder", finder_title, ui::Icon::chart, [this] { open_finder(); },
       {"Perfect-clear odds and solutions", "パフェ率と、覚える解を調べる"}, "N"},
      {"fumen", fumen_title, ui::Icon::copy, [this] { open_fumen_dialog(); },
       {"Load or share a board as a code", "盤面をコードで読み込む・共有する"}, "M"},
      {"gravity", gravity, ui::Icon::arrow_down, [this] { toggle_gravity(); },
       {"Whether pieces fall by themselves", "ピースが自然に落ちるかどうか"}, "G"},
      {"retry", retry, ui::Icon::turn_cw, [this] { toggle_retry(); },
       {"Redo a piece that wasted presses", "ムダな操作があったらやり直す"}, "T"}};
  // clang-format on
}

bool PracticeScreen::shows_key(const Offer& offer) const {
  return app.input.last_device().kind == Device::Kind::keyboard &&
         !app.input.bindings().action_for("Key" + offer.key, to_lower(offer.key.front()));
}

std::vector<ui::Button> PracticeScreen::more_pause_buttons(const ui::View& view) {
  return {{"tools", view.say(tools_title), [this] { open_tools(); }, ui::Icon::more}};
}

ui::Button PracticeScreen::keeping_focus(ui::Button button) {
  button.on_activate = [this, act = std::move(button.on_activate)] {
    interaction().set_focus("board");
    act();
  };
  return button;
}

std::vector<Tool> PracticeScreen::tools(const ui::View& view) {
  const InputRouter& input = app.input;
  const auto on_pad = [&input](PadButton button) {
    const bool is_free = !input.bindings().action_for(button);
    return input.last_device().kind == Device::Kind::pad && is_free ? std::optional<Cap>(button)
                                                                    : std::nullopt;
  };
  const Offer perfect_clear = offers().front();
  std::vector<Tool> all{
      {{.id = "undo",
        .name = view.say({"Undo", "戻す"}),
        .on_activate = [this] { undo(); },
        .icon = ui::Icon::undo,
        .enabled = can_undo()},
       shortcut_of(input, Action::undo)},
      {{.id = "redo",
        .name = view.say({"Redo", "進める"}),
        .on_activate = [this] { redo(); },
        .icon = ui::Icon::redo,
        .enabled = history_.can_redo()},
       shortcut_of(input, Action::redo)},
      {{.id = "hint",
        .name = view.say(title_of(Action::hint)),
        .on_activate = [this] { toggle_topic(Topic::hint); },
        .icon = ui::Icon::bulb,
        .is_selected = coach_.topic() == Topic::hint},
       coach_button(view.language) ? std::nullopt : shortcut_of(input, Action::hint)},
      {{.id = perfect_clear.id,
        .name = view.say(perfect_clear.name),
        .on_activate = perfect_clear.on_activate,
        .icon = perfect_clear.icon,
        .is_selected = coach_.topic() == Topic::perfect_clear},
       shows_key(perfect_clear) ? Cap(perfect_clear.key) : on_pad(perfect_clear_button)},
      {more_pause_buttons(view).front(), on_pad(tools_button)}};
  for (Tool& tool : all) tool.button = keeping_focus(std::move(tool.button));
  return all;
}

Note PracticeScreen::note() const {
  if (!session.game().active()) {
    return {"over", Text{"No room left", "もう置けません"},
            Text{"Undo, or edit the board.", "一手戻すか、盤面を編集しましょう。"}};
  }
  if (slip_ && app.settings.is_on(retry_setting)) return note_of(*slip_);
  if (coach_.topic() != Topic::none) return note_of(coach_, session.game());
  return slip_ ? note_of(*slip_) : origin().about;
}

std::optional<ui::Button> PracticeScreen::coach_button(Language language) {
  const auto say = [language](const Text& text) { return std::string(text.in(language)); };
  if (coach_.is_working())
    return ui::Button{"cancel", say({"Cancel", "中止"}), [this] { coach_.dismiss(); },
                      ui::Icon::cross};
  if (coach_.plan().empty()) return std::nullopt;
  return ui::Button{"play-step", say({"Play it", "置く"}), [this] { play_coach_move(); },
                    ui::Icon::step, true};
}

void PracticeScreen::view(ui::View& view) {
  view_backdrop(view);
  if (view.is_upright()) {
    view_upright(view, play_area(view));
  } else {
    view_wide(view, play_area(view));
  }
}

void PracticeScreen::view_upright(ui::View& view, gfx::Rect area) {
  const blocks::Rules& rules = session.game().rules();
  view_touch_pad(view, area);
  const gfx::Rect bar = area.cut_top(ui::touch_size, ui::tight_gap);
  const gfx::Rect strip = area.cut_top(strip_height, ui::hair_gap);
  view_board(view, lay_out_with_legend(view, area, rules, app.input, prompts(view)));
  view_tool_row(view, bar, tools(view));
  view_note(view, strip, note());
}

void PracticeScreen::view_wide(ui::View& view, gfx::Rect area) {
  const blocks::Rules& rules = session.game().rules();
  const gfx::Rect whole = area;
  view_touch_pad(view, area);
  const bool has_thumb_buttons = area.w < whole.w;
  const float gap = whole.w < 820 || has_thumb_buttons ? 6 : 20;
  const float side =
      has_thumb_buttons ? area.x - whole.x - gap : std::clamp(whole.w * 0.21F, 140.0F, 230.0F);
  WellLayout layout = lay_out_well(view.painter, area, rules);
  if (!has_thumb_buttons) {
    area = area.centred(std::min(area.w - 2 * (side + gap), layout.right.right() - layout.left.x),
                        area.h);
    if (layout.left.x < area.x - 1) layout = lay_out_well(view.painter, area, rules);
  }
  view_board(view, layout);

  const float top = whole.h > 500 ? layout.left.y : whole.y;
  const float height = area.bottom() - top - (has_thumb_buttons ? thumb_buttons_height : 0);
  view_tool_column(view, {area.x - gap - side, top, side, height});

  gfx::Rect right{area.right() + gap, top, side, height};
  const Note shown = note();
  // With a button the card keeps one height, so that the button stays under the pointer.
  const float most = std::clamp(right.h, 100.0F, side < 180 ? 174.0F : 262.0F);
  const float needed = tool_for(shown, view) ? most : height_of(card_of(view, shown), side);
  view_note(view, right.cut_top(std::min(most, needed), ui::wide_gap), shown);
  const std::vector<Prompt> shown_prompts = prompts(view);
  draw_legend(
      view,
      right.cut_bottom(std::min(height - most - 12, shown_prompts.size() * (cap_height + 6) - 6)),
      app.input, shown_prompts);
}

void PracticeScreen::view_tool_column(ui::View& view, gfx::Rect column) {
  const std::vector<Tool> all = tools(view);
  const auto next_row = [&column] { return column.cut_top(ui::touch_size, ui::tight_gap); };
  if (column.h >= all.size() * (ui::touch_size + ui::tight_gap)) {
    for (const Tool& tool : all) view_tool(view, next_row(), tool);
    return;
  }
  for (std::size_t first = 0; first < all.size(); first += 2)
    view_tool_row(view, next_row(), std::span(all).subspan(first, first + 1 < all.size() ? 2 : 1));
}

void PracticeScreen::view_note(ui::View& view, const gfx::Rect& rect, const Note& shown) {
  view.add({{"coach", ui::Role::readout, view.say({"Coach", "コーチ"}), shown.kind,
             view.say_message(spoken(shown)), 0, 0, rect}});
  view_coach_card(view, rect, app.input, card_of(view, shown), tool_for(shown, view));
}

void PracticeScreen::view_board(ui::View& view, WellLayout layout) {
  const play::History::Entry stats = here();
  const auto number = [&view](const char* id, const Text& name, std::int64_t value) {
    return ui::Readout{id, view.say(name), std::to_string(value), ui::grouped(value)};
  };
  view_well(
      view, layout, view.say(play::modes::practice.title),
      {number("score", {"Score", "スコア"}, stats.score),
       number("lines", {"Lines", "ライン"}, stats.lines),
       number("finesse",
              layout.is_narrow() ? Text{"Wasted", "ムダ"} : Text{"Wasted presses", "ムダな操作"},
              wasted_presses_)});
  paint_plan(view, layout.well, coach_);
  if (slip_ && app.settings.is_on(retry_setting))
    paint_outline(view, layout.well, slip_->piece.cells(), view.theme.warning);
}

std::optional<Tool> PracticeScreen::tool_for(const Note& shown, const ui::View& view) {
  if (const auto button = coach_button(view.language)) {
    return Tool{keeping_focus(*button), shortcut_of(app.input, Action::hint)};
  }
  if (shown.kind != "page") return std::nullopt;
  return Tool{keeping_focus(
      {"read-pages", view.say({"Pages", "ページ"}), [this] { open_pages(); }, ui::Icon::copy})};
}

}  // namespace tsumeru::app::practice

#include "app/falling/legend.h"
#include "app/practice/practice_mode.h"
#include "app/practice/practice_screen.h"
#include "app/well/block_art.h"
#include "base/strings.h"
#include "ui/format.h"

namespace tsumeru::app::practice {
namespace {

/// The next step as an outline, and those after it as ghosts.
void paint_plan(ui::View& view, const Well& well, const play::Coach& coach) {
  const std::vector<blocks::Cells> steps = coach.plan_cells();
  BlockArt art(view, well.cell);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    for (const blocks::Point cell : steps[index]) {
      art.draw(blocks::block_of(coach.plan()[index].piece.type), well.at(cell),
               {index == 0 ? 0.5F : 0.2F});
    }
  }
  if (!steps.empty()) paint_outline(view, well, steps.front(), view.theme.gold);
}

}  // namespace

std::vector<PracticeScreen::Shortcut> PracticeScreen::shortcuts(Language language) {
  const auto say = [language](const Text& text) { return std::string(text.in(language)); };
  const bool has_gravity = app.saves.is_on(gravity_setting);
  const bool retries = app.saves.is_on(retry_setting);
  return {{'f',
           PadButton::right_stick,
           {.id = "perfect-clear",
            .name = say({"Perfect clear", "パフェ"}),
            .on_activate = [this] { toggle_topic(Topic::perfect_clear); },
            .icon = ui::Icon::star,
            .is_selected = coach_.topic() == Topic::perfect_clear}},
          {'e',
           PadButton::left_stick,
           {"edit", say({"Edit", "編集"}), [this] { open_editor(); }, ui::Icon::pencil}},
          {'b',
           std::nullopt,
           {"set-ups", say({"Set-ups", "定番の形"}), [this] { open_set_ups(); }, ui::Icon::blocks}},
          {'m',
           std::nullopt,
           {"fumen", say({"Fumen", "テト譜"}), [this] { open_fumen_dialog(); }, ui::Icon::copy}},
          {'g',
           std::nullopt,
           {"gravity",
            say(has_gravity ? Text{"Gravity: on", "自然落下: あり"}
                            : Text{"Gravity: off", "自然落下: なし"}),
            [this] { toggle_gravity(); }, ui::Icon::arrow_down}},
          {'t',
           std::nullopt,
           {"retry",
            say(retries ? Text{"Finesse retry: on", "最適化特訓: あり"}
                        : Text{"Finesse retry: off", "最適化特訓: なし"}),
            [this] { toggle_retry(); }, ui::Icon::turn_cw}}};
}

std::vector<ui::Button> PracticeScreen::more_pause_buttons(const ui::View& view) {
  std::vector<ui::Button> buttons;
  for (Shortcut& shortcut : shortcuts(view.language)) buttons.push_back(std::move(shortcut.button));
  return buttons;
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
       coach_button(view.language) ? std::nullopt : shortcut_of(input, Action::hint)}};
  const Device::Kind device = input.last_device().kind;
  for (Shortcut& shortcut : shortcuts(view.language)) {
    Tool& tool = all.emplace_back(Tool{std::move(shortcut.button)});
    const std::string label{to_upper(shortcut.letter)};
    if (device == Device::Kind::keyboard &&
        !input.bindings().action_for("Key" + label, shortcut.letter))
      tool.shortcut = label;
    if (device == Device::Kind::pad && shortcut.pad_button &&
        !input.bindings().action_for(*shortcut.pad_button))
      tool.shortcut = *shortcut.pad_button;
  }
  for (Tool& tool : all) tool.button = keeping_focus(std::move(tool.button));
  return all;
}

Note PracticeScreen::note() const {
  if (!round().game().active()) {
    return {"over", Text{"No room left", "もう置けません"},
            Text{"Undo, or edit the board.", "一手戻すか、盤面を編集しましょう。"}};
  }
  if (coach_.topic() != Topic::none) return note_of(coach_, round().game());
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
  if (view.is_upright()) {
    view_upright(view, play_area(view));
  } else {
    view_wide(view, play_area(view));
  }
}

void PracticeScreen::view_upright(ui::View& view, gfx::Rect area) {
  const blocks::Rules& rules = round().game().rules();
  view_touch_pad(view, area);
  const gfx::Rect bar = area.cut_top(ui::touch_size, 4);
  const gfx::Rect strip = area.cut_top(76, 2);
  view_board(view, lay_out_with_legend(view, area, rules, app.input, prompts_for(rules)));
  view_tools(view, bar, std::clamp(static_cast<int>(bar.w / 84), 4, 7), tools(view));
  view_coach(view, strip);
}

void PracticeScreen::view_wide(ui::View& view, gfx::Rect area) {
  const blocks::Rules& rules = round().game().rules();
  const gfx::Rect whole = area;
  view_touch_pad(view, area);
  const bool has_thumb_buttons = area.w < whole.w;
  const float side =
      has_thumb_buttons ? area.x - whole.x - 6 : std::clamp(whole.w * 0.22F, 140.0F, 230.0F);
  const float gap = side < 180 ? 6 : 20;
  if (!has_thumb_buttons)
    area = area.centred(std::min(area.w - 2 * (side + gap), area.h * 0.96F), area.h);
  const Field field = lay_out_field(view.painter, area, rules);
  view_board(view, field);

  const float top = whole.h > 500 ? field.left.y : whole.y;
  // The thumb buttons take the foot of both sides.
  const float height = area.bottom() - top - (has_thumb_buttons ? 176 : 0);
  const gfx::Rect left{area.x - (has_thumb_buttons ? 6 : gap) - side, top, side, height};
  gfx::Rect right{area.right() + (has_thumb_buttons ? 6 : gap), top, side, height};
  const std::vector<Tool> all = tools(view);
  const bool fits_all = left.h >= all.size() * (ui::touch_size + 6);
  view_tools(view, left, fits_all ? 1 : 2, all);
  view_coach(view, right.cut_top(std::clamp(right.h, 100.0F, side < 180 ? 174.0F : 200.0F), 12));
  const std::vector<Prompt> prompts = prompts_for(rules);
  draw_legend(view, right.cut_bottom(std::min(right.h, prompts.size() * (cap_height + 6) - 6)),
              app.input, prompts);
}

void PracticeScreen::view_board(ui::View& view, Field field) {
  const blocks::Stats& stats = round().game().stats();
  const auto number = [&view](const char* id, const Text& name, std::int64_t value) {
    return ui::Readout{id, view.say(name), std::to_string(value), ui::grouped(value)};
  };
  view_field(
      view, field, view.say(practice_mode.title),
      {number("score", {"Score", "スコア"}, stats.score),
       number("lines", {"Lines", "ライン"}, stats.lines),
       number("finesse",
              field.is_narrow() ? Text{"Wasted", "ムダ"} : Text{"Wasted presses", "ムダな操作"},
              wasted_presses_)});
  paint_plan(view, field.well, coach_);
  if (slip_ && app.saves.is_on(retry_setting))
    paint_outline(view, field.well, slip_->piece.cells(), view.theme.warning);
}

void PracticeScreen::view_coach(ui::View& view, const gfx::Rect& rect) {
  const Note shown = note();
  std::optional<Tool> tool;
  if (const auto button = coach_button(view.language)) {
    tool = Tool{keeping_focus(*button), shortcut_of(app.input, Action::hint)};
  } else if (shown.kind == "page") {
    tool = Tool{keeping_focus(
        {"read-pages", view.say({"Pages", "ページ"}), [this] { open_pages(); }, ui::Icon::copy})};
  }
  view_note(view, rect, app.input, shown, tool);
}

}  // namespace tsumeru::app::practice

#include "app/modes/cats/table_screen.h"

#include "app/input/prompts.h"
#include "app/modes/cats/reactions.h"
#include "app/modes/cats/screens.h"
#include "app/modes/cats/sounds.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Rect;

std::span<const audio::Tone> sound_of(TableEvent::Kind kind) {
  switch (kind) {
    case TableEvent::Kind::picked: return sounds::chirp;
    case TableEvent::Kind::turned:
    case TableEvent::Kind::led: return sounds::rustle;
    case TableEvent::Kind::stroked: return sounds::purr;
    case TableEvent::Kind::placed: return sounds::settle;
    case TableEvent::Kind::returned: return sounds::hop_out;
    case TableEvent::Kind::refused: break;
  }
  return sounds::grumble;
}

/// The quarter turns that it asks for. A falling piece's turn buttons confirm and go back here.
int turn_asked_by(const Intent& intent) {
  if (intent.presses(Action::hold) && intent.button) {
    return intent.button == PadButton::left_shoulder ? -1 : 1;
  }
  if (intent.presses(Action::half)) return 2;
  return intent.presses(Action::cw) ? 1 : intent.presses(Action::ccw) ? -1 : 0;
}

/// With a picture it starts at the left of `rect`.
void view_advice(ui::View& view, Rect rect, const Advice& advice, float text_size) {
  const std::string& words = view.say_message(advice.words);
  gfx::TextStyle style{text_size, advice.is_warning ? view.theme.warning : view.theme.text,
                       gfx::Weight::bold, gfx::Align::centre};
  if (advice.mark || advice.about != nullptr) {
    const float side = std::min(rect.h - 1, advice.mark ? 28.0F : 40.0F);
    const Rect picture = rect.cut_left(side, ui::snug_gap).centred(side, side);
    if (advice.mark) paint_mark(view, *advice.mark, picture);
    if (advice.about != nullptr) paint_head(view, *advice.about, Mood::happy, picture);
    style.align = gfx::Align::left;
  }
  // It shrinks a little rather than leave a letter or a word alone on a second line.
  style.wraps = words.find('\n') != std::string::npos ||
                ui::estimate_width(words, text_size) > 1.14F * rect.w;
  view.painter.text(rect, words, style);
}

}  // namespace

void add_cats_left(ui::View& view, const Attempt& attempt) {
  view.add({{"cats-left", ui::Role::readout, view.say({"Cats left", "のこりのねこ"}),
             std::to_string(attempt.cats_left())}});
}

TableScreen::TableScreen(Context& context, AlbumPtr photos, Arrangement& cats, Nook nook)
    : Screen(context),
      album(std::move(photos)),
      table(cats, [this](const TableEvent& event) { hear(event); }),
      table_view(table, *album, nook, app.now),
      cats_(cats) {}

Micros TableScreen::end_frame(Micros /*now*/) {
  table_view.count_frame();
  return never;
}

TableScreen::Areas TableScreen::begin_view(ui::View& view, const std::string& title) {
  furnish(view, table_view.nook);
  Areas areas;
  Rect rest = view.safe_area.inset(ui::gap).centred(page_width, view.safe_area.h);
  const bool is_roomy = !view.is_upright() && rest.h >= 480;
  const float status_height = is_roomy || rest.h >= 700 ? 60 : 46;
  // Back is where `ui::page` has it, though the box needs narrower margins than a page's.
  rest.cut_top(ui::tight_gap);
  Rect bar = rest.cut_top(ui::touch_size, ui::tight_gap)
                 .centred(view.safe_area.w - 2 * ui::margin, ui::touch_size);
  const Rect back = bar.cut_left(ui::touch_size, ui::wide_gap);
  areas.corner = bar.cut_right(is_roomy ? 150 : 96, ui::gap);
  ui::heading(view, bar, title, gfx::Align::left, is_roomy ? ui::title_text : ui::subtitle_text);
  ui::button(view, back,
             {"back", view.say({"Back", "戻る"}), [this] { leave(); }, ui::Icon::chevron_left});

  if (is_roomy) areas.legend = rest.cut_bottom(cap_height, ui::gap);
  if (view.is_upright()) {
    areas.tools = rest.cut_bottom(ui::row_height, ui::gap);
    // The box takes what it can use, within reason, and the tray the rest.
    const float wanted = rest.w * (cats_.floor().height() + 1) / (cats_.floor().width() + 1);
    areas.box = rest.cut_top(
        std::clamp(wanted, rest.h * 0.5F, rest.h * (cats_.floor().height() > 6 ? 0.63F : 0.57F)));
    areas.status = rest.cut_top(status_height, ui::hair_gap);
  } else {
    areas.box = rest.cut_left(std::min(rest.w * 0.56F, rest.w - 300), ui::gap);
    rest = rest.centred(rest.w, 470);
    areas.tools = rest.cut_bottom(is_roomy ? ui::row_height : ui::touch_size, ui::gap);
    areas.status = rest.cut_top(status_height, ui::snug_gap);
  }
  areas.tray = rest;
  return areas;
}

void TableScreen::view_tray_and_tools(ui::View& view, const Areas& areas,
                                      std::vector<ui::Button> more_tools,
                                      const Text& restart_name) {
  table_view.tray(view, areas.tray, [this](int cat) { choose(cat); });
  Rect row = areas.tools;
  ui::button(view, row.cut_left(ui::touch_size, ui::snug_gap),
             {.id = "undo",
              .name = view.say({"Undo", "元に戻す"}),
              .on_activate = [this] { undo(); },
              .icon = ui::Icon::undo,
              .enabled = cats_.can_undo()});
  ui::button(view, row.cut_left(ui::touch_size, ui::snug_gap),
             {.id = "redo",
              .name = view.say({"Redo", "やり直す"}),
              .on_activate = [this] { redo(); },
              .icon = ui::Icon::redo,
              .enabled = cats_.can_redo()});
  more_tools.insert(more_tools.begin(), {.id = "turn",
                                         .name = view.say({"Turn", "回す"}),
                                         .on_activate = [this] { table.turn(1); },
                                         .icon = ui::Icon::turn_cw,
                                         .enabled = !table.held() || !cats_.bends(*table.held())});
  ui::button_row(view, row, ui::snug_gap, std::move(more_tools));
  ui::button(view, areas.corner,
             {.id = "restart",
              .name = view.say(restart_name),
              .on_activate = [this] { restart(); },
              .icon = ui::Icon::restart,
              .enabled = cats_.can_restart()});
}

void TableScreen::view_status(ui::View& view, const Rect& rect, std::vector<Advice> standing) {
  constexpr float least_line = 15;
  if (!status_.words.empty()) standing = {status_};
  std::string words;
  for (const Advice& line : standing)
    words += (words.empty() ? "" : " ") + view.say_message(line.words);
  view.add({{.id = "status", .name = words, .rect = rect}});
  const int count =
      std::min(static_cast<int>(standing.size()), static_cast<int>(rect.h / least_line));
  const float text_size = count == 1   ? (rect.w >= 420 ? ui::body_text : ui::note_text)
                          : count == 2 ? ui::caption_text
                                       : ui::small_text;
  float widest = 0;
  for (int line = 0; line < count; ++line)
    widest =
        std::max(widest, ui::estimate_width(view.say_message(standing[line].words), text_size));
  const Rect lines = rect.centred(widest + ui::tall_row, rect.h);
  for (int line = 0; line < count; ++line)
    view_advice(view, lines.row(line, count), standing[line], text_size);
}

void TableScreen::view_legend(ui::View& view, const Rect& rect, bool has_hint) {
  if (rect.empty()) return;
  const bool is_pad = app.input.last_device().kind == Device::Kind::pad;
  std::vector<Prompt> prompts{
      {is_pad ? std::vector{Action::hold} : std::vector{Action::ccw, Action::cw}, {"Turn", "回す"}},
      {{Action::undo}, {"Undo", "元に戻す"}},
      {{Action::redo}, {"Redo", "やり直す"}}};
  if (has_hint) prompts.push_back({{Action::hint}, {"Hint", "ヒント"}});
  prompts.push_back({{Action::half}, {"Stroke", "なでる"}});
  Rect rest = rect;
  draw_menu_legend(view, rest.cut_left(0.42F * rect.w), app.input);
  draw_legend_strip(view, rest, app.input, prompts);
}

void TableScreen::say(Advice advice) {
  if (!advice.words.empty()) app.notices.announce(advice.words);
  status_ = std::move(advice);
}

void TableScreen::celebrate() {
  table_view.celebrate(app.now);
  cheer(table_view.life, cats_, app.now);
  app.speaker.play(sounds::lullaby);
}

void TableScreen::hear(const TableEvent& event) {
  using Kind = TableEvent::Kind;
  const int voice = event.cat ? cats_.cat(*event.cat).voice : 0;
  if (event.kind == Kind::stroked) {
    if (!table_view.life.stroke(*event.cat, app.now)) return;
    app.speaker.play(sound_of(event.kind), voice / 2);
    // A hint's reason stays to be read, and the sleeper has to explain itself.
    if (*event.cat == cats_.roles().sleeper) return say({event.words, Mark::sleeper});
    return app.notices.announce(event.words);
  }
  app.speaker.play(sound_of(event.kind), voice);
  if (event.kind == Kind::refused) {
    say({.words = event.words, .is_warning = true});
  } else {
    if (!table.suggested()) status_ = {};
    if (!event.words.empty()) app.notices.announce(event.words);
  }
  react_to(event);
  if (event.kind == Kind::placed) {
    if (const std::optional<int> next = cats_.first_in_tray())
      interaction().set_focus(slot_id(*next));
    on_placed(*event.cat);
  }
  on_rearranged();
}

void TableScreen::react_to(const TableEvent& event) {
  using Kind = TableEvent::Kind;
  Life& life = table_view.life;
  life.rouse(app.now);
  if (event.kind == Kind::returned) life.forget();
  if (status_.words.empty()) table_view.clear_marks();
  if (event.kind == Kind::placed) {
    app.speaker.play(welcome(life, cats_, *event.cat, app.now), cats_.cat(*event.cat).voice / 2);
    if (const std::optional<pack::Wish> wish = unmet_wish(cats_))
      app.notices.announce(advice_on(cats_, *wish).words);
  } else if (event.cat) {
    life.react(*event.cat, hop, app.now);
  }
}

/// Picks a cat up and carries the focus to the box, to a cell where it fits if there is one.
void TableScreen::choose(int cat) {
  table.select(cat);
  if (!table.selected()) return;
  const pack::Cells empty = cats_.empty_cells();
  for (const pack::Cell cell : empty) {
    if (!table.tap_place(cell)) continue;
    interaction().set_focus(cell_id(cell));
    return;
  }
  if (!empty.empty()) interaction().set_focus(cell_id(empty.first()));
}

void TableScreen::step(void (Arrangement::*change)(), const Text& words) {
  table.let_go();
  table_view.clear_marks();
  table_view.life.forget();
  table_view.life.rouse(app.now);
  (cats_.*change)();
  status_ = {};
  app.speaker.play(sounds::hop_out);
  app.notices.announce(words);
  on_rearranged();
}

void TableScreen::undo() {
  if (cats_.can_undo()) step(&Arrangement::undo, {"Undone.", "元に戻しました。"});
}

void TableScreen::redo() {
  if (cats_.can_redo()) step(&Arrangement::redo, {"Redone.", "やり直しました。"});
}

void TableScreen::restart() {
  constexpr Text emptied{"The cats are out. Undo brings them back.",
                         "ねこを出しました。「元に戻す」で戻せます。"};
  if (!cats_.can_restart()) return;
  step(&Arrangement::restart, emptied);
  status_ = {emptied};
}

bool TableScreen::on_key(const ui::KeyInput& key) {
  if (!key.down || key.repeat || key.control || key.alt || !key.code.starts_with("Digit"))
    return false;
  const std::vector<int> slots = cats_.slots();
  const auto slot = static_cast<std::size_t>(key.code.back() - '1');
  if (slot >= slots.size() || cats_.placement(slots[slot]) || table.drag()) return false;
  choose(slots[slot]);
  return true;
}

/// With no cat in hand, the one with the focus is meant, and a half turn's key strokes it.
void TableScreen::turn_or_stroke(int quarters) {
  const ui::Control* focused = interaction().focused();
  if (table.held() || focused == nullptr || !app.input.steers_by_focus()) {
    table.turn(quarters);
  } else if (quarters == 2) {
    table.stroke_at(focused->widget.rect.centre());
  } else {
    table.turn_at(focused->widget.rect.centre(), quarters);
  }
}

bool TableScreen::on_intent(const Intent& intent) {
  if (intent.nav) return false;
  if (const int quarters = turn_asked_by(intent); quarters != 0) turn_or_stroke(quarters);
  if (intent.presses(Action::undo)) undo();
  if (intent.presses(Action::redo)) redo();
  if (intent.presses(Action::restart)) restart();
  return true;
}

bool TableScreen::on_wheel(const ui::WheelInput& wheel) {
  // A trackpad sends a stream of small steps for one flick.
  constexpr Micros turn_interval = millis(150);
  if (wheel.distance == 0 || app.now < next_wheel_turn_) return true;
  const bool is_notch = std::abs(wheel.distance) >= 40;
  next_wheel_turn_ = app.now + (is_notch ? turn_interval / 5 : 2 * turn_interval);
  table.turn_at(wheel.at, wheel.distance > 0 ? 1 : -1);
  return true;
}

void TableScreen::on_back() {
  const std::optional<int> held = table.selected();
  if (held) interaction().set_focus(slot_id(*held));
  if (!table.let_go()) return leave();
  table_view.clear_marks();
  status_ = {};
}

}  // namespace tsumeru::app::cats

#include <algorithm>

#include "app/modes/practice/finder_screen.h"
#include "app/parts/well/block_art.h"
#include "base/strings.h"
#include "blocks/board_text.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app::practice {
namespace {

/// `share` is from 0 to 1.
void paint_share_bar(ui::View& view, gfx::Rect bar, float share, gfx::Colour colour) {
  view.painter.fill(bar, view.theme.border);
  view.painter.fill(bar.cut_left(bar.w * share), colour);
}

float share_of(std::int64_t count, std::int64_t total) {
  return static_cast<float>(count) / static_cast<float>(std::max<std::int64_t>(1, total));
}

/// In a frame that just fits, in the middle of `rect`.
void paint_lines(ui::View& view, const gfx::Rect& rect, std::span<const std::string_view> rows) {
  const auto height = static_cast<float>(rows.size());
  const float cell =
      view.painter.snap(std::min((rect.w - 6) / blocks::flat_width, (rect.h - 6) / height));
  const gfx::Rect inside = rect.centred(cell * blocks::flat_width, cell * height);
  view.painter.panel(inside.inset(-3), 4, view.theme.ground, view.theme.border);
  draw_block_picture(view, inside, rows);
}

/// Cuts `count` places of at least that width off the top of `column`, row by row.
std::vector<gfx::Rect> grid_of(gfx::Rect& column, std::size_t count, gfx::Size least) {
  const int across = std::max(1, static_cast<int>((column.w + ui::gap) / (least.w + ui::gap)));
  std::vector<gfx::Rect> places;
  while (places.size() < count) {
    const gfx::Rect row = column.cut_top(least.h, ui::gap);
    for (int index = 0; index < across && places.size() < count; ++index)
      places.push_back(row.column(index, across, ui::gap));
  }
  return places;
}

bool is_in_sight(const ui::View& view, const gfx::Rect& rect) {
  return !rect.intersection(view.painter.clip()).empty();
}

/// What a list is, beside the button that copies it.
void view_list_head(ui::View& view, gfx::Rect& column, const std::string& words, ui::Button copy) {
  constexpr float button_width = 124;
  const float height = ui::estimate_height(words, ui::note_text, column.w - button_width - ui::gap);
  gfx::Rect row = column.cut_top(std::max(ui::touch_size, height), ui::gap);
  const gfx::Rect place = row.cut_right(button_width, ui::gap);
  ui::label(view, row.centred(row.w, height), words,
            {.size = ui::note_text, .colour = view.theme.muted, .wraps = true});
  ui::button(view, place.centred(button_width, ui::touch_size), std::move(copy));
}

}  // namespace

void FinderScreen::view(ui::View& view) {
  gfx::Rect body = ui::page(
      view, view.say(finder_title), [this] { on_back(); }, 1100);
  if (body.w < 600) {
    view.scroll("finder", body, [&](gfx::Rect& column) {
      view_odds(view, column, false);
      view_question(view, column);
      view_answers(view, column);
    });
    return;
  }
  const gfx::Rect side = body.cut_left(std::min(340.0F, body.w * 0.48F), ui::wide_margin);
  view.scroll("question", side, [&](gfx::Rect& column) {
    view_odds(view, column, side.h > 500);
    view_question(view, column);
  });
  view.scroll("answers", body, [&](gfx::Rect& column) { view_answers(view, column); });
}

void FinderScreen::view_odds(ui::View& view, gfx::Rect& column, bool is_roomy) const {
  constexpr float picture_height = 150;
  const bool has_problem = !report_.problem.empty();
  const std::string words = view.say_message(status());
  const float picture_width = is_roomy ? 0 : column.w * 0.36F;
  const float words_width = column.w - 2 * ui::wide_gap - picture_width;
  const float figure_height = has_problem && !has_odds() ? 0 : is_roomy ? 56 : 38;
  // Only a problem changes its height, so that the buttons below stay still during a search.
  const float words_height =
      std::max(40.0F, has_problem ? ui::estimate_height(words, ui::caption_text, words_width) : 0);
  gfx::Rect card = column.cut_top(std::max(figure_height + words_height, is_roomy ? 96.0F : 78.0F) +
                                      22 + (is_roomy ? picture_height + ui::gap : 0),
                                  ui::gap);
  view.painter.panel(card, ui::corner, view.theme.panel,
                     has_problem ? view.theme.warning.faded(0.7F) : view.theme.border);
  const std::string figure = has_odds() ? share_text(report_.success, report_.total) : "";
  view.add({{"odds", ui::Role::readout, view.say({"Odds", "パフェ率"}), figure,
             figure + ' ' + words, 0, 0, card}});

  card = card.inset(ui::wide_gap, ui::gap);
  const gfx::Rect bar = card.cut_bottom(3, 3);
  if (is_running_) paint_share_bar(view, bar, report_.percent_done / 100.0F, view.theme.highlight);
  std::vector<std::string> rows = rows_of(game_.board(), blocks::Lettering::pieces);
  while (std::ssize(rows) < lines_) rows.emplace(rows.begin(), blocks::flat_width, '.');
  paint_lines(
      view,
      is_roomy ? card.cut_top(picture_height, ui::gap) : card.cut_left(picture_width, ui::gap),
      std::vector<std::string_view>(rows.begin(), rows.end()));
  const gfx::Align align = is_roomy ? gfx::Align::centre : gfx::Align::left;
  if (figure_height > 0) {
    view.painter.text(card.cut_top(figure_height), has_odds() ? figure : "–",
                      {figure_height * 0.78F, has_odds() ? view.theme.gold : view.theme.muted,
                       gfx::Weight::heavy, align});
  }
  view.painter.text(card, words,
                    {ui::caption_text, has_problem ? view.theme.warning : view.theme.muted,
                     gfx::Weight::regular, align, true});
}

void FinderScreen::view_question(ui::View& view, gfx::Rect& column) {
  std::vector<ui::Button> buttons;
  buttons.reserve(presets_.size());
  for (int index = 0; index < std::ssize(presets_); ++index) {
    buttons.push_back({.id = std::string(presets_[index].id),
                       .name = view.say(presets_[index].name),
                       .on_activate = [this, index] { choose_preset(index); },
                       .is_selected = preset_ == index});
  }
  ui::button_row(view, column.cut_top(ui::touch_size, ui::hair_gap), ui::snug_gap,
                 std::move(buttons));
  ui::label(view, column.cut_top(ui::note_line, ui::hair_gap),
            view.say(preset_ ? presets_[*preset_].meaning
                             : Text{"*p4: four of a bag. [SZ]: S or Z. Join with commas.",
                                    "*p4 は1巡から4個、[SZ] はSかZ。カンマでつなぐ。"}),
            {ui::caption_text, view.theme.muted});

  gfx::Rect row = column.cut_top(ui::touch_size, ui::snug_gap);
  const gfx::Rect place = row.cut_right(row.column(0, 3, ui::snug_gap).w, ui::snug_gap);
  const auto on_edit = [this](const std::string& text) {
    preset_.reset();
    pattern_ = choices_.typed = text;
  };
  ui::text_field(view, row, "pattern", view.say({"Pattern", "ツモのパターン"}), pattern_, on_edit,
                 [this] { start(); });
  const bool stops = is_running_ && pattern_ == asked_.pattern;
  ui::button(view, place,
             {"find", view.say(stops ? Text{"Stop", "中止"} : Text{"Find", "解析"}),
              [this, stops] { stops ? stop() : start(); }, stops ? ui::Icon::cross : ui::Icon::play,
              pattern_ != asked_.pattern});

  const auto toggle = [&](const char* id, const Text& name, bool& choice) {
    return ui::Button{id, view.say(name, choice ? Text{"on", "あり"} : Text{"off", "なし"}),
                      [this, &choice] {
                        choice = !choice;
                        start();
                      }};
  };
  ui::button_row(
      view, column.cut_top(ui::touch_size, ui::gap), ui::snug_gap,
      {{.id = "height",
        .name = view.say(lines_ == 1 ? Text{"{} line", "{}ライン"} : Text{"{} lines", "{}ライン"},
                         lines_),
        .on_activate = [this] { next_height(); },
        .enabled = heights_.size() > 1},
       toggle("uses-hold", {"Hold: {}", "ホールド{}"}, choices_.uses_hold),
       toggle("half-turns", {"180°: {}", "180°{}"}, choices_.half_turns)});
}

void FinderScreen::view_tabs(ui::View& view, gfx::Rect row) {
  constexpr std::array ids{"solutions", "failing", "saves"};
  constexpr std::array<Text, 3> names{
      {{"Solutions", "覚える解"}, {"Failing", "失敗ツモ"}, {"Saves", "ピース残し"}}};
  view.painter.fill({row.x, row.bottom() - 1, row.w, 1}, view.theme.border);
  for (int index = 0; index < std::ssize(ids); ++index) {
    const auto tab = static_cast<Tab>(index);
    const std::string name = view.say(names[index]);
    gfx::Rect rect = row.column(index, std::ssize(ids));
    const auto choose = [this, tab] {
      tab_ = tab;
      shown_ = batch;
    };
    const ui::ControlState state = view.add(
        {{ids[index], ui::Role::button, name, tab == tab_ ? "selected" : "", "", 0, 0, rect},
         choose});
    if (state.focused) ui::focus_ring(view, rect);
    view.painter.text(
        rect, name,
        {ui::body_text, tab == tab_ || state.hovered ? view.theme.text : view.theme.muted,
         gfx::Weight::bold, gfx::Align::centre});
    if (tab == tab_) view.painter.fill(rect.cut_bottom(3), view.theme.accent);
  }
}

void FinderScreen::view_answers(ui::View& view, gfx::Rect& column) {
  if (!has_odds() && !report_.problem.empty()) {
    ui::paragraph(view, column,
                  view.say({"Change the pattern or the lines, or go back and edit the board.",
                            "パターンやライン数を変えるか、戻って盤面を編集しましょう。"}));
    return;
  }
  view_tabs(view, column.cut_top(ui::touch_size, ui::gap));
  const auto needed = tab_ == Tab::failing ? Report::Stage::solutions
                      : tab_ == Tab::saves ? Report::Stage::smallest_set
                                           : Report::Stage::done;
  if (report_.stage < needed) {
    ui::paragraph(view, column,
                  view.say(is_running_ ? Text{"Still searching…", "探索中です…"}
                                       : Text{"The search didn't get this far.",
                                              "ここまでは解析できていません。"}));
  } else if (tab_ == Tab::failing) {
    view_failing(view, column);
  } else if (report_.success == 0) {
    ui::paragraph(
        view, column,
        view.say({"No queue has a solution. Try other lines or pieces, or edit the board.",
                  "どのツモにも解がありません。ライン数やツモ、盤面を変えてみましょう。"}));
  } else if (tab_ == Tab::saves) {
    view_saves(view, column);
  } else {
    view_solutions(view, column);
  }
}

void FinderScreen::view_solutions(ui::View& view, gfx::Rect& column) {
  const Text words =
      report_.is_proven
          ? Text{"You need only {} of the {} solutions. Pick one to drill it.",
                 "覚える解は {} 個で十分(全 {} 個)。選ぶと練習できます。"}
          : Text{"You need only {} of the {} solutions, or perhaps fewer. Pick one to drill it.",
                 "覚える解は {} 個で十分(全 {} 個、最小かは未確認)。選ぶと練習できます。"};
  view_list_head(
      view, column,
      view.say(words, ui::grouped(report_.smallest_size), ui::grouped(report_.solution_count)),
      {"copy-solutions", view.say({"Fumen", "テト譜"}), [this] { copy_solutions(); },
       ui::Icon::copy});
  const std::size_t listed = report_.smallest_set.size();
  const float cell = column.w > 500 ? 15 : 12;
  const std::vector<gfx::Rect> places = grid_of(
      column, std::min(listed, shown_), {22 + cell * blocks::flat_width, 54 + cell * asked_.lines});
  for (std::size_t index = 0; index < places.size(); ++index)
    view_solution(view, places[index], index);
  view_more(view, column, listed, report_.smallest_size);
}

void FinderScreen::view_solution(ui::View& view, const gfx::Rect& rect, std::size_t index) {
  const Report::Solution& solution = report_.smallest_set[index];
  const std::string share = share_text(solution.covered, report_.total);
  const ui::ControlState state = view.add(
      {{.id = fmt::format("solution-{}", index + 1),
        .role = ui::Role::button,
        .name = view.say({"Drill solution {}, which covers {}", "解 {} を練習する。カバー率 {}"},
                         index + 1, share),
        .value = share,
        .rect = rect},
       [this, index] {
         if (index < report_.smallest_set.size()) open_drill(report_.smallest_set[index]);
       }});
  if (!is_in_sight(view, rect)) return;
  ui::plate(view, rect, state);
  gfx::Rect inside = rect.inset(ui::gap, ui::snug_gap);
  paint_share_bar(view, inside.cut_bottom(3), share_of(solution.covered, report_.total),
                  view.theme.gold);
  gfx::Rect foot = inside.cut_bottom(ui::body_line);
  ui::draw_icon(view.painter, ui::Icon::play, foot.cut_right(14), view.theme.highlight);
  view.painter.text(foot, share, {ui::note_text, view.theme.text, gfx::Weight::bold});
  view.painter.text(foot, view.say({"Drill", "ドリル"}),
                    {ui::small_text, view.theme.muted, gfx::Weight::regular, gfx::Align::right});
  paint_lines(view, inside, split(solution.picture, '\n'));
}

void FinderScreen::view_failing(ui::View& view, gfx::Rect& column) {
  if (report_.failing.empty()) {
    ui::paragraph(view, column, view.say({"No queue fails.", "失敗するツモはありません。"}));
    return;
  }
  const std::int64_t failed = report_.total - report_.success;
  view_list_head(
      view, column,
      view.say({"Queues with no perfect clear: {} ({}).", "パフェが取れないツモ: {} 通り({})"},
               ui::grouped(failed), share_text(failed, report_.total)),
      {"copy-failing", view.say({"Copy", "コピー"}), [this] { copy_failing(); }, ui::Icon::copy});
  const auto length = static_cast<int>(report_.failing.front().size());
  const float width = std::min(column.w, 26.0F * length + ui::gap);
  // Each piece has four cells and a little room.
  BlockArt art(view, view.painter.snap((width - ui::gap) / length / 4.3F));
  const std::vector<gfx::Rect> places =
      grid_of(column, std::min(report_.failing.size(), shown_), {width, 30});
  for (std::size_t index = 0; index < places.size(); ++index) {
    const std::string& queue = report_.failing[index];
    view.add({{.name = queue, .rect = places[index]}});
    if (!is_in_sight(view, places[index])) continue;
    view.painter.panel(places[index], ui::snug_gap, view.theme.panel);
    const gfx::Rect row = places[index].centred(width - ui::gap, places[index].h);
    for (int at = 0; at < std::ssize(queue); ++at) {
      if (const auto type = blocks::piece_type_from(queue[at]))
        art.draw_piece(*type, row.column(at, length).centre());
    }
  }
  view_more(view, column, report_.failing.size(), failed);
}

void FinderScreen::view_saves(ui::View& view, gfx::Rect& column) const {
  if (report_.saves == decltype(report_.saves){}) {
    ui::paragraph(view, column,
                  view.say({"These queues leave no piece over. That takes the hold, and one piece "
                            "more than the perfect clear.",
                            "ピースは残りません。残すには、ホールドと1個多いツモが必要です。"}));
    return;
  }
  ui::paragraph(
      view, column,
      view.say({"How often you can make the perfect clear and keep each piece for the next.",
                "そのピースを次に残したまま、パフェが取れる確率です。"}));
  BlockArt art(view, view.painter.snap(10));
  for (const blocks::PieceType type : blocks::all_piece_types) {
    const std::int64_t count = report_.saves[static_cast<int>(type)];
    const std::string letter{blocks::letter_of(type)};
    const std::string share = share_text(count, report_.total);
    gfx::Rect row = column.cut_top(36, ui::hair_gap);
    view.add({{"save-" + letter, ui::Role::readout, letter, share, share, 0, 0, row}});
    art.draw_piece(type, row.cut_left(48, ui::gap).centre(), count == 0);
    view.painter.text(row.cut_right(72, ui::gap), share,
                      {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::right});
    paint_share_bar(view, row.centred(row.w, 8), share_of(count, report_.total),
                    colour_of(view.looks, type));
  }
}

void FinderScreen::view_more(ui::View& view, gfx::Rect& column, std::size_t listed,
                             std::int64_t all) {
  if (shown_ < listed) {
    ui::button(view, column.cut_top(ui::touch_size, ui::gap),
               {"more", view.say({"Show more", "もっと見る"}), [this] {
                  if (tab_ == Tab::solutions)
                    interaction().set_focus(fmt::format("solution-{}", shown_ + 1));
                  shown_ += batch;
                }});
  }
  if (static_cast<std::int64_t>(listed) < all) {
    ui::paragraph(view, column,
                  view.say({"Only the first {} are listed and copied.",
                            "表示とコピーは最初の {} 件までです。"},
                           ui::grouped(static_cast<std::int64_t>(listed))));
  }
}

}  // namespace tsumeru::app::practice

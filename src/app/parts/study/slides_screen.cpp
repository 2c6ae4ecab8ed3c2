#include "app/parts/study/slides_screen.h"

#include <cmath>

#include "app/parts/well/block_art.h"

namespace tsumeru::app {

SlidesScreen::SlidesScreen(Context& context, Text title, int wells, int first_slide)
    : Screen(context), title_(title), wells_(wells), slide_(first_slide) {}

void SlidesScreen::view(ui::View& view) {
  constexpr float well_gap = ui::margin;
  gfx::Rect area = view.safe_area.inset(ui::wide_gap, ui::gap);
  gfx::Rect panel;
  if (view.is_upright()) {
    view_header(view, area, view.say(title_), [this] { on_back(); });
    panel = area.cut_bottom(std::max(236.0F, area.h * 0.3F), ui::wide_gap);
  } else {
    const float panel_width = std::min(340.0F, area.w * 0.42F);
    area = area.centred(wells_ * (area.h * 0.44F + well_gap) + panel_width + 24, area.h - 8);
    panel = area.cut_right(panel_width, ui::wide_margin).centred(panel_width, 440);
    view_header(view, panel, view.say(title_), [this] { on_back(); });
  }
  for (int which = 0; which < wells_; ++which) {
    view_well(view, area.column(which, wells_, well_gap), which);
  }

  const gfx::Rect button = panel.cut_bottom(ui::row_height, ui::gap);
  gfx::Rect pager = panel.cut_bottom(ui::touch_size, ui::tight_gap);
  view.scroll("words", panel, [&](gfx::Rect& column) { view_words(view, column); });
  ui::button(view, pager.cut_left(60),
             {.id = "previous",
              .name = view.say({"Previous", "前へ戻る"}),
              .on_activate = [this] { turn_to(slide_ - 1); },
              .icon = ui::Icon::chevron_left,
              .enabled = slide_ > 0});
  ui::button(view, pager.cut_right(60),
             {.id = "following",
              .name = view.say({"Next one", "次へ進む"}),
              .on_activate = [this] { turn_to(slide_ + 1); },
              .icon = ui::Icon::chevron_right,
              .enabled = slide_ + 1 < slide_count()});
  const std::string place = view.say_message(slide_title());
  view.add({{"slide", ui::Role::readout, view.say(title_), std::to_string(slide_ + 1), place, 0, 0,
             pager}});
  view.painter.text(pager, place,
                    {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
  if (!can_practise()) return;
  ui::button(view, button,
             {"practise", view.say(practise_title), [this] { practise(); }, ui::Icon::play, true});
}

bool SlidesScreen::on_intent(const Intent& intent) {
  if (intent.nav != ui::Nav::left && intent.nav != ui::Nav::right) return false;
  turn_to(slide_ + (intent.nav == ui::Nav::left ? -1 : 1));
  return true;
}

void SlidesScreen::turn_to(int slide) {
  if (slide < 0 || slide >= slide_count()) return;
  slide_ = slide;
  interaction().scroller("words").offset = 0;
  app.notices.announce(slide_title());
}

void paint_placement(ui::View& view, const Well& well, const blocks::Board& board,
                     const std::optional<blocks::Piece>& piece, gfx::Colour colour, float shade) {
  paint_empty_well(view, well);
  paint_board(view, well, board);
  if (shade > 0) view.painter.fill(well.whole(), view.theme.ground.faded(shade));
  if (!piece) return;
  BlockArt art(view, well.cell);
  for (const blocks::Point cell : board.cells_of(*piece))
    art.draw(blocks::block_of(piece->type), well.at(cell));
  paint_outline(view, well, board.cells_of(*piece), colour);
}

void view_passage(ui::View& view, gfx::Rect& column, const std::string& text) {
  constexpr float size = ui::note_text;
  if (text.empty()) return;
  ui::label(view, column.cut_top(ui::estimate_height(text, size, column.w), ui::snug_gap), text,
            {.size = size, .colour = view.theme.text, .wraps = true});
}

void view_pieces(ui::View& view, gfx::Rect& column, std::optional<blocks::PieceType> held,
                 std::span<const blocks::PieceType> queue) {
  constexpr float pitch = 34;
  BlockArt art(view, view.painter.snap(7));
  const auto view_group = [&](gfx::Rect rect, const Text& name,
                              std::span<const blocks::PieceType> pieces) {
    view.add(
        {{.name = view.say({"{}: {}", "{}: {}"}, name, blocks::letters_of(pieces)), .rect = rect}});
    view.painter.panel(rect, 6, view.theme.panel, view.theme.border);
    view.painter.text(rect.cut_top(ui::note_line).inset(ui::tight_gap, 0), view.say(name),
                      {ui::small_text, view.theme.muted, gfx::Weight::bold});
    rect.cut_left(std::min(8.0F, std::fmod(rect.w, pitch) / 2));
    for (const blocks::PieceType type : pieces) {
      if (rect.w >= pitch) art.draw_piece(type, rect.cut_left(pitch).centre());
    }
  };
  gfx::Rect row = column.cut_top(ui::row_height, ui::gap);
  if (held) view_group(row.cut_left(58, ui::tight_gap), {"Hold", "ホールド"}, std::span(&*held, 1));
  view_group(row, {"Queue", "ツモ順"}, queue);
}

}  // namespace tsumeru::app

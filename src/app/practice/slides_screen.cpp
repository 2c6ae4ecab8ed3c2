#include "app/practice/slides_screen.h"

namespace tsumeru::app::practice {

SlidesScreen::SlidesScreen(Context& context, Text title, int wells, int first_slide)
    : Screen(context), title_(title), wells_(wells), slide_(first_slide) {}

void SlidesScreen::view(ui::View& view) {
  constexpr float well_gap = 18;
  gfx::Rect area = view.safe_area.inset(12, 8);
  gfx::Rect panel;
  if (view.is_upright()) {
    view_header(view, area, view.say(title_), [this] { on_back(); });
    panel = area.cut_bottom(std::max(200.0F, area.h * 0.3F), 12);
  } else {
    const float panel_width = std::min(340.0F, area.w * 0.42F);
    area = area.centred(wells_ * (area.h * 0.44F + well_gap) + panel_width + 24, area.h - 8);
    panel = area.cut_right(panel_width, 24).centred(panel_width, 440);
    view_header(view, panel, view.say(title_), [this] { on_back(); });
  }
  for (int which = 0; which < wells_; ++which) {
    view_well(view, fit_well(view.painter, area.column(which, wells_, well_gap)), which);
  }

  const gfx::Rect button = panel.cut_bottom(ui::row_height, ui::gap);
  gfx::Rect pager = panel.cut_bottom(ui::touch_size, 4);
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
  ui::button(view, button,
             {"practise", view.say({"Practise from here", "ここから練習"}), [this] { practise(); },
              ui::Icon::play, true});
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

void view_header(ui::View& view, gfx::Rect& column, const std::string& title, ui::Handler on_back) {
  gfx::Rect bar = column.cut_top(ui::touch_size, 6);
  const gfx::Rect back = bar.cut_left(ui::touch_size, 12);
  ui::heading(view, bar, title, gfx::Align::left, 20);
  ui::button(view, back,
             {"back", view.say({"Back", "戻る"}), std::move(on_back), ui::Icon::chevron_left});
}

void paint_placement(ui::View& view, const Well& well, blocks::Board board,
                     const std::optional<blocks::Piece>& piece, gfx::Colour colour) {
  const bool shows_piece = piece && blocks::Board().fits(*piece);
  if (shows_piece) board.place(*piece);
  paint_empty_well(view, well);
  paint_board(view, well, board);
  if (shows_piece) paint_outline(view, well, piece->cells(), colour);
}

std::string letters_of(std::span<const blocks::PieceType> pieces) {
  std::string letters;
  for (const blocks::PieceType type : pieces) letters += blocks::letter_of(type);
  return letters;
}

Message describe_pieces(std::optional<blocks::PieceType> held,
                        std::span<const blocks::PieceType> queue) {
  if (!held) return {{"Queue {}", "ツモ順 {}"}, letters_of(queue)};
  return {
      {"Hold {}, queue {}", "ホールド {}、ツモ順 {}"}, blocks::letter_of(*held), letters_of(queue)};
}

}  // namespace tsumeru::app::practice

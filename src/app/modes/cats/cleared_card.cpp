#include "app/modes/cats/cleared_card.h"

#include "app/modes/cats/tiles.h"
#include "pack/named_stages.h"

namespace tsumeru::app::cats {

using gfx::Rect;

Message introduction_of(const Cat& cat) {
  return {{"Meet {}! {}", "はじめまして、{}です。{}"}, cat.name, cat.about};
}

ClearedCard::ClearedCard(Context& app, std::optional<Box> box, const Attempt& attempt, Nook nook,
                         const Cat* newcomer)
    : app_(app),
      box_(std::move(box)),
      next_(box_ ? box_after(*box_) : std::nullopt),
      nook_(nook),
      is_unaided_(!attempt.packing.was_hinted()),
      newcomer_(newcomer) {
  if (const std::optional<int> cat = attempt.first_in_tray()) left_out_ = &attempt.cat(*cat);
  if (box_ && box_->kind == Box::Kind::daily) log_.emplace(app);
}

std::optional<int> ClearedCard::next_chapter() const {
  if (!next_ || next_->kind != Box::Kind::named || !ends_chapter(*box_)) return std::nullopt;
  return pack::chapter_of(next_->number);
}

Message ClearedCard::title() const {
  if (box_ && ends_chapter(*box_)) {
    return next_chapter() ? Text{"End of the chapter!", "この章はおしまい!"}
                          : Text{"That was the last box!", "さいごの箱もクリア!"};
  }
  return left_out_ != nullptr ? Text{"A perfect fit!", "ぴったり!"}
                              : Text{"Everyone fits!", "ぜんいん、ぴったり!"};
}

void ClearedCard::view(ui::View& view, const Rect& room, const ui::Handler& on_leave,
                       const std::function<void(const Box&)>& on_next) const {
  const Rect card = room.centred(ui::dialog_width, 232);
  paint_blanket(view, card, nook_);
  Rect rest = card.inset(ui::margin, ui::wide_gap);
  const Rect row = rest.cut_bottom(ui::touch_size, ui::snug_gap);
  ui::heading(view, rest.cut_top(ui::title_line), view.say_message(title()));
  log_ ? view_day(view, rest) : view_lines(view, rest.inset(0, ui::tight_gap));
  ui::button_row(view, row, ui::gap, buttons(view, on_leave, on_next));
}

/// The way on comes first, as on the results of the other games.
std::vector<ui::Button> ClearedCard::buttons(const ui::View& view, const ui::Handler& on_leave,
                                             const std::function<void(const Box&)>& on_next) const {
  std::vector<ui::Button> all;
  if (next_) {
    const Text way_on = next_chapter()        ? Text{"Next chapter", "つぎの章"}
                        : ends_chapter(*box_) ? Text{"Endless boxes", "エンドレスへ"}
                                              : Text{"Next box", "つぎの箱"};
    all.push_back(
        {"next", view.say(way_on), [on_next, next = *next_] { on_next(next); }, ui::Icon::play});
  }
  all.push_back(
      {"boxes", view.say(box_ ? Text{"All boxes", "箱を選ぶ"} : Text{"Keep editing", "編集に戻る"}),
       on_leave});
  if (log_ && app_.can.goes_online) {
    all.push_back({"share-daily", view.say({"Share", "結果を送る"}),
                   [this] { share_result(app_, box_->day); }, ui::Icon::copy});
  }
  all.front().is_primary = true;
  return all;
}

void ClearedCard::view_day(ui::View& view, Rect rect) const {
  const DailyLog::Clear* clear = log_->on(box_->day);
  if (clear == nullptr) return;
  ui::label(view, rect.cut_top(ui::note_line), view.say_message(effort_text(*clear)),
            {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});

  const Rect foot = rect.cut_bottom(ui::body_line);
  const int streak = log_->streak(today(app_));
  const std::string words = view.say_message(streak_text(streak));
  view.add({{"daily-streak", ui::Role::readout, view.say({"Streak", "連続日数"}),
             std::to_string(streak), words, 0, 0, foot}});
  view.painter.text(foot, words,
                    {ui::body_text, view.theme.accent, gfx::Weight::heavy, gfx::Align::centre});

  constexpr float stamp_side = 30;
  for (int place = 0; place < week_length; ++place) {
    const Day day = box_->day - (week_length - 1) + place;
    Rect column = rect.column(place, week_length).centred(rect.w, ui::small_line + stamp_side);
    view.painter.text(column.cut_top(ui::small_line), view.say(weekday_name(weekday_of(day))),
                      {ui::small_text, view.theme.muted, gfx::Weight::bold, gfx::Align::centre});
    paint_stamp(view, column.centred(column.h, column.h), {log_->clears_on(day)});
  }
}

void ClearedCard::view_lines(ui::View& view, const Rect& rect) const {
  const std::optional<int> chapter = next_chapter();
  const int count = chapter || left_out_ != nullptr || newcomer_ != nullptr ? 2 : 1;
  // Writes a line in the middle, and returns the square before it for its picture.
  const auto line = [&](int index, const std::string& words) {
    constexpr float side = 44;
    Rect row =
        rect.row(index, count)
            .centred(side + ui::gap + 1.08F * ui::estimate_width(words, ui::body_text), side);
    const Rect picture = row.cut_left(row.h, ui::gap);
    ui::label(view, row, words,
              {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::left, true});
    return picture;
  };
  if (is_unaided_) {
    const Rect star = line(0, view.say({"Packed with no hints", "ヒントなしでクリア"}));
    ui::draw_icon(view.painter, ui::Icon::star, star, view.theme.gold);
  } else {
    const Rect heart = line(0, view.say({"Sweet dreams", "おやすみなさい"})).inset(ui::tight_gap);
    paint_charm(view, Charm::heart, blush, heart, heart.h);
  }
  if (chapter) {
    paint_prop(view, static_cast<Nook>(*chapter),
               line(1, view.say({"Next: {}", "つぎは「{}」"}, pack::chapters()[*chapter].name)));
  } else if (left_out_ != nullptr) {
    paint_head(view, *left_out_, Mood::smug,
               line(1, view.say({"{} minds the house", "{}はおるすばん"}, left_out_->name)));
  } else if (newcomer_ != nullptr) {
    paint_head(view, *newcomer_, Mood::happy,
               line(1, view.say_message(introduction_of(*newcomer_))));
  }
}

}  // namespace tsumeru::app::cats

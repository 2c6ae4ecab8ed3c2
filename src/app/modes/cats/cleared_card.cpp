#include "app/modes/cats/cleared_card.h"

#include "pack/named_stages.h"

namespace tsumeru::app::cats {

using gfx::Rect;

Message introduction_of(const Cat& cat) {
  return {{"Meet {}! {}", "はじめまして、{}です。{}"}, cat.name, cat.about};
}

ClearedCard::ClearedCard(Context& app, std::optional<Box> box, const Attempt& attempt,
                         Setting setting, const Cat* newcomer)
    : box_(std::move(box)),
      next_(box_ ? box_after(*box_) : std::nullopt),
      setting_(setting),
      is_unaided_(!attempt.packing.was_hinted()),
      newcomer_(newcomer) {
  if (const std::optional<int> cat = attempt.first_in_tray()) left_out_ = &attempt.cat(*cat);
  if (box_ && box_->kind == Box::Kind::daily) daily_.emplace(app, box_->day);
}

std::optional<int> ClearedCard::next_chapter() const {
  if (!next_ || next_->kind != Box::Kind::named || !ends_chapter(*box_)) return std::nullopt;
  return pack::chapter_of(next_->number);
}

Message ClearedCard::title() const {
  if (box_ && ends_chapter(*box_)) {
    return next_chapter() ? Text{"End of the chapter!", "この章はおしまい！"}
                          : Text{"That was the last box!", "さいごの箱もクリア！"};
  }
  return left_out_ != nullptr ? Text{"A perfect fit!", "ぴったり！"}
                              : Text{"Everyone fits!", "ぜんいん、ぴったり！"};
}

void ClearedCard::view(ui::View& view, const Rect& room, const ui::Handler& on_leave,
                       const std::function<void(const Box&)>& on_next) const {
  const Rect card = room.centred(400, daily_ ? 280 : 232);
  paint_blanket(view, card, setting_);
  Rect rest = card.inset(ui::margin, ui::wide_gap);
  Rect buttons = rest.cut_bottom(ui::touch_size, ui::snug_gap);
  ui::heading(view, rest.cut_top(daily_ ? ui::subtitle_line : 0.3F * rest.h),
              view.say_message(title()));
  if (daily_) {
    daily_->view(view, rest);
  } else {
    view_lines(view, rest.inset(0, ui::tight_gap));
  }

  const Text way_out = !box_    ? Text{"Keep editing", "編集に戻る"}
                       : daily_ ? Text{"More boxes", "ほかの箱"}
                                : Text{"All boxes", "箱をえらぶ"};
  ui::button(
      view, next_ ? buttons.cut_left(buttons.w * 0.44F, ui::gap) : buttons,
      {.id = "boxes", .name = view.say(way_out), .on_activate = on_leave, .is_primary = !next_});
  if (!next_) return;
  const Text way_on = next_chapter()        ? Text{"Next chapter", "つぎの章"}
                      : ends_chapter(*box_) ? Text{"Endless boxes", "エンドレスへ"}
                                            : Text{"Next box", "つぎの箱"};
  ui::button(view, buttons,
             {.id = "next",
              .name = view.say(way_on),
              .on_activate = [on_next, next = *next_] { on_next(next); },
              .is_primary = true});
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
    paint_prop(view, static_cast<Setting>(*chapter),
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

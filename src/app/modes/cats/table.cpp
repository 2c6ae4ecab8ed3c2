#include "app/modes/cats/table.h"

#include <utility>

namespace tsumeru::app::cats {

using pack::Cell;
using pack::Placement;

Message describe(const Cat& cat, pack::Cells cells) {
  Message words({"{}, {}", "{}、{}"}, cat.name, cat.shape_name);
  for (int row = cells.top_left().y; row < cells.height(); ++row) {
    std::string columns;
    for (const Cell cell : cells) {
      if (cell.y == row) columns += fmt::format("{}{}", columns.empty() ? "" : ", ", cell.x + 1);
    }
    words = Message({"{}; row {} at {}", "{}。{}行目の {}"}, words, row + 1, columns);
  }
  return words;
}

Message how_to_lead(const Cat& cat, int cells_led) {
  if (cells_led == 0) {
    return {{"{} bends any way. Trace {} cells, or pick them one after another.",
             "{}は自由に曲がります。{}マスをなぞるか、順に選びましょう。"},
            cat.name,
            pack::noodle_length};
  }
  return {{"Lead {} on to the next cell: {} to go.", "{}をとなりのマスへ。あと{}マス。"},
          cat.name,
          pack::noodle_length - cells_led};
}

bool Table::is_over_box(gfx::Point point) const {
  return layout.box.bounds_of(cats_.floor()).contains(point);
}

std::optional<int> Table::cat_under(gfx::Point point) const {
  const std::optional<int> slot = layout.tray.at(point);
  if (is_over_box(point) || !slot) return cats_.cat_at(layout.box.cell_at(point));
  return cats_.placement(*slot) ? std::nullopt : slot;
}

std::optional<Placement> Table::drop_place() const {
  if (!drag_ || !is_over_box(drag_->pointer)) return std::nullopt;
  const Cell cell = layout.box.cell_at(drag_->pointer);
  if (!cats_.bends(drag_->cat))
    return Placement{cats_.cat(drag_->cat).shape, drag_->turn, cell - drag_->grabbed};
  const std::optional<Placement> led = trail_.placement();
  return led ? led : poured_into(cats_.room_for(drag_->cat), cell);
}

std::optional<Placement> Table::tap_place(Cell cell) const {
  if (!selected_) return std::nullopt;
  const pack::Shape shape = cats_.cat(*selected_).shape;
  const int turn = cats_.turn(*selected_);
  if (suggested_ && *suggested_ == Placement{shape, turn, suggested_->at} &&
      suggested_->cells().contains(cell) && trail_.path().empty()) {
    return suggested_;
  }
  if (cats_.bends(*selected_)) return poured_into(cats_.empty_cells(), cell);
  return pack::nearest_fit(cats_.empty_cells(), shape, turn, cell);
}

void Table::point(const ui::PointerInput& pointer) {
  using Phase = ui::PointerInput::Phase;
  if (pointer.phase == Phase::down) return begin_press(pointer);
  if (!press_ && pointer.phase == Phase::move) {
    const std::optional<int> cat = cat_under(pointer.at);
    if (rubbing_.follow(cat, pointer.at * (1 / layout.css_pixel))) stroke(*cat);
  }
  if (!press_ || press_->pointer != pointer.id) return;
  if (pointer.phase == Phase::cancel) {
    if (drag_) trail_ = {};
    press_.reset();
    drag_.reset();
    return;
  }
  move_press(pointer.at);
  if (pointer.phase != Phase::up) return;
  const Press press = *std::exchange(press_, std::nullopt);
  if (drag_) {
    drop();
  } else if (!press.is_stroking && (is_over_box(pointer.at) || layout.tray.at(pointer.at))) {
    tap(pointer.at);
  }
}

void Table::begin_press(const ui::PointerInput& pointer) {
  if (pointer.is_secondary) return turn_at(pointer.at, 1);
  if (drag_ && press_->pointer != pointer.id) return turn(1);  // A second finger.
  if (drag_) trail_ = {};
  drag_.reset();
  press_ = {pointer.id, pointer.at, cat_under(pointer.at)};
  rubbing_ = {};
}

void Table::move_press(gfx::Point point) {
  const std::optional<int> cat = cat_under(point);
  if (cat != press_->resting_on) press_->resting_on.reset();
  if (!press_->has_moved) {
    if (gfx::length(point - press_->start) <= drag_threshold * layout.css_pixel) return;
    press_->has_moved = true;
    begin_drag(press_->start);
  }
  // A finger that rubs a cat without leaving it didn't mean to pick it up.
  if (rubbing_.follow(press_->resting_on, point * (1 / layout.css_pixel))) {
    press_->is_stroking = true;
    drag_.reset();
    trail_ = {};
  }
  if (press_->is_stroking && cat) stroke(*cat);
  if (!drag_) return;
  drag_->pointer = point;
  if (!cats_.bends(drag_->cat)) return;
  // Not at a cell's very edge, where a finger wavers between two.
  const Cell cell = layout.box.cell_at(point);
  if (layout.box.rect_of(cell).inset(0.1F * layout.box.cell).contains(point) &&
      trail_.lead_to(cell, cats_.room_for(drag_->cat))) {
    tell_({TableEvent::Kind::led, drag_->cat});
  }
}

void Table::tap(gfx::Point point) {
  const std::optional<int> slot = layout.tray.at(point);
  if (is_over_box(point) || !slot) {
    tap_cell(layout.box.cell_at(point));
  } else if (slot == selected_) {
    turn(1);
  } else if (!cats_.placement(*slot)) {
    select(*slot);
  }
}

std::optional<Table::Drag> Table::grab(gfx::Point point) const {
  const Cell cell = layout.box.cell_at(point);
  const std::optional<int> cat = cat_under(point);
  if (!cat) {
    const bool leads = selected_ && cats_.bends(*selected_) && cats_.empty_cells().contains(cell);
    if (!leads) return std::nullopt;
    const int turn = cats_.turn(*selected_);
    return Drag{*selected_, turn, pack::noodle_path(turn).front()};
  }
  const int turn = cats_.turn(*cat);
  if (const auto place = cats_.placement(*cat)) return Drag{*cat, turn, cell - place->at};
  const pack::Shape shape = cats_.cat(*cat).shape;
  return Drag{*cat, turn,
              layout.tray_grid(*cat, shape, turn).nearest_cell(pack::cells_of(shape, turn), point)};
}

void Table::begin_drag(gfx::Point from) {
  const std::optional<Drag> drag = on_choice ? std::nullopt : grab(from);
  if (!drag) return;
  press_->is_stroking = cats_.is_fixed(drag->cat);
  if (press_->is_stroking) return;
  drag_ = drag;
  const std::optional<Placement> place = cats_.placement(drag->cat);
  if (drag->cat != selected_) {
    suggested_.reset();
    trail_ = place && cats_.bends(drag->cat) ? Trail(*place) : Trail();
  }
  if (cats_.bends(drag->cat)) trail_.lead_to(layout.box.cell_at(from), cats_.room_for(drag->cat));
  selected_.reset();
  tell_({TableEvent::Kind::picked, drag->cat});
}

void Table::drop() {
  const std::optional<Placement> target = drop_place();
  const Drag drag = *std::exchange(drag_, std::nullopt);
  if (target && target->lies_within(cats_.room_for(drag.cat))) return place(drag.cat, *target);
  if (cats_.bends(drag.cat)) return drop_long_cat(drag);
  // One from the box that doesn't fit elsewhere in it stays where it was.
  if (!target || !cats_.placement(drag.cat)) {
    selected_ = cats_.placement(drag.cat) ? take_back(drag.cat) : drag.cat;
    cats_.set_turn(*selected_, drag.turn);
  }
  if (target) {
    refuse(drag.cat,
           {{"{} doesn't fit there.", "{}はそこには入りません。"}, cats_.cat(drag.cat).name});
  }
}

/// What has been led into the box stays there, to be led on.
void Table::drop_long_cat(const Drag& drag) {
  const Trail led = is_over_box(drag.pointer) ? trail_ : Trail();
  selected_ = cats_.placement(drag.cat) ? take_back(drag.cat) : drag.cat;
  trail_ = led;
  tell_({TableEvent::Kind::led, selected_,
         how_to_lead(cats_.cat(*selected_), trail_.cells().size())});
}

void Table::lead_on(Cell cell) {
  if (!trail_.lead_to(cell, cats_.empty_cells())) trail_.back_to(cell);
  if (const auto whole = trail_.placement()) return place(*selected_, *whole);
  tell_({TableEvent::Kind::led, selected_,
         how_to_lead(cats_.cat(*selected_), trail_.cells().size())});
}

void Table::choose(std::optional<int> cat, std::optional<Cell> cell) const {
  // A copy, since it may unset itself.
  const auto hear = on_choice;
  hear(cat, cell);
}

void Table::select(int cat) {
  if (on_choice) return choose(cat, std::nullopt);
  if (cat != selected_) let_go();
  selected_ = cat;
  const Cat& picked = cats_.cat(cat);
  tell_({TableEvent::Kind::picked, cat,
         cats_.bends(cat) ? how_to_lead(picked, trail_.cells().size())
                          : describe(picked, pack::cells_of(picked.shape, cats_.turn(cat)))});
}

void Table::suggest(int cat, const Placement& placement) {
  let_go();
  selected_ = cat;
  suggested_ = placement;
  cats_.set_turn(cat, placement.turn);
}

void Table::tap_cell(Cell cell) {
  if (drag_ || !cats_.floor().contains(cell)) return;
  const std::optional<int> cat = cats_.cat_at(cell);
  if (on_choice) {
    choose(cat, cell);
  } else if (cat && cats_.is_fixed(*cat)) {
    stroke(*cat);
  } else if (cat) {
    take_back(*cat);
  } else if (cell == cats_.roles().toy) {
    refuse({}, Text{"The toy stays there. Pack round it.",
                    "おもちゃは動かせません。まわりに詰めましょう。"});
  } else if (!selected_) {
    refuse({}, Text{"Pick a cat first.", "先にねこを選んでください。"});
  } else if (const auto target = tap_place(cell)) {
    place(*selected_, *target);
  } else if (cats_.bends(*selected_)) {
    lead_on(cell);
  } else {
    refuse(selected_,
           {{"{} doesn't fit there this way round.", "{}はこの向きではそこに入りません。"},
            cats_.cat(*selected_).name});
  }
}

void Table::stroke_at(gfx::Point point) {
  if (const std::optional<int> cat = cat_under(point)) stroke(*cat);
}

void Table::stroke(int cat) {
  const bool is_asleep = cat == cats_.roles().sleeper && cats_.is_fixed(cat);
  tell_({TableEvent::Kind::stroked,
         cat,
         {is_asleep ? Text{"{} purrs, fast asleep, and won't move.",
                           "{}はゴロゴロ。ぐっすり寝ていて動きません。"}
                    : Text{"{} purrs.", "{}がゴロゴロいっています。"},
          cats_.cat(cat).name}});
}

void Table::turn(int quarters) {
  if (!held()) {
    refuse({}, Text{"Pick a cat to turn.", "回すねこを選んでください。"});
    return;
  }
  const int index = *held();
  const Cat& cat = cats_.cat(index);
  if (cats_.bends(index)) return refuse(index, how_to_lead(cat, 0));
  const int turn = pack::turned(drag_ ? drag_->turn : cats_.turn(index), quarters);
  if (drag_) {
    drag_->grabbed = pack::follow_cell(cat.shape, drag_->turn, drag_->grabbed, quarters);
    drag_->turn = turn;
  } else {
    cats_.set_turn(index, turn);
  }
  tell_({TableEvent::Kind::turned, index, describe(cat, pack::cells_of(cat.shape, turn))});
}

void Table::turn_at(gfx::Point point, int quarters) {
  if (on_choice) return;
  if (!drag_) {
    const Cell cell = layout.box.cell_at(point);
    if (const auto cat = cats_.cat_at(cell); cat && !selected_) {
      turn_in_box(*cat, cell, quarters);
      return;
    }
    if (const auto slot = layout.tray.at(point);
        slot && slot != selected_ && !cats_.placement(*slot)) {
      let_go();
      selected_ = slot;
    }
  }
  turn(quarters);
}

void Table::turn_in_box(int cat, Cell pivot, int quarters) {
  if (cats_.is_fixed(cat)) return stroke(cat);
  const auto target = pack::nearest_fit(cats_.room_for(cat), cats_.cat(cat).shape,
                                        pack::turned(cats_.turn(cat), quarters), pivot);
  if (target) {
    place(cat, *target);
  } else {
    refuse(cat, {{"{} has no room to turn.", "{}が回るすきまがありません。"}, cats_.cat(cat).name});
  }
}

bool Table::let_go() {
  const bool was_holding = drag_ || selected_;
  press_.reset();
  drag_.reset();
  selected_.reset();
  suggested_.reset();
  trail_ = {};
  return was_holding;
}

void Table::place(int cat, const Placement& placement) {
  trail_ = {};
  if (const Status placed = cats_.place(cat, placement); !placed) {
    refuse(cat, placed.error().cause);
    return;
  }
  let_go();
  const int index = *cats_.cat_at(placement.cells().first());
  tell_({TableEvent::Kind::placed,
         index,
         {{"Placed {}", "入れました。{}"}, describe(cats_.cat(index), placement.cells())}});
}

int Table::take_back(int cat) {
  const Message words({"{} is back in the tray.", "{}をトレイに戻しました。"}, cats_.cat(cat).name);
  const int slot = cats_.take_back(cat);
  let_go();
  selected_ = slot;
  tell_({TableEvent::Kind::returned, slot, words});
  return slot;
}

void Table::refuse(std::optional<int> cat, Message why) {
  tell_({TableEvent::Kind::refused, cat, std::move(why)});
}

}  // namespace tsumeru::app::cats

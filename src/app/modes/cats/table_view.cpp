#include "app/modes/cats/table_view.h"

#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/wishes.h"
#include "gfx/easing.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Point;
using gfx::Rect;
using gfx::rgb;
using pack::Cell;
using pack::Cells;
using pack::Placement;

constexpr Patch fitting_patch{gfx::white.faded(0.5F), gfx::white};
constexpr Patch clashing_patch{rgb(0xf0353c).faded(0.5F), rgb(0xd01f2a)};
constexpr Patch hint_patch{rgb(0xffe680).faded(0.8F), rgb(0xffc21a)};
constexpr Patch reason_ring{{}, rgb(0x1468d8)};
constexpr Patch warm_spot{rgb(0x6b3d18).faded(0.3F)};

/// The age of something that lasts `duration`. Frames keep coming until it is over.
Micros animated_age(ui::View& view, Micros start, Micros duration) {
  const Micros age = view.now - start;
  if (view.reduced_motion || age >= duration) return duration;
  view.animate();
  return age;
}

Point head_on(const Grid& grid, const Cat& cat, int turn) {
  return grid.origin + head_of(cat, turn).centre * grid.cell;
}

/// Friends who touch lie a little closer still. In cells.
Point snuggle_of(const Arrangement& cats, int cat) {
  constexpr float closer = 0.045F;
  const pack::Roles::Pair friends = cats.roles().friends;
  if (friends == pack::Roles::no_pair || (cat != friends[0] && cat != friends[1])) return {};
  const Cells other = cats.cells_of(friends[cat == friends[0] ? 1 : 0]);
  for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
    if (cats.cells_of(cat).moved(step).overlaps(other)) return {closer * step.x, closer * step.y};
  }
  return {};
}

}  // namespace

std::string slot_id(int cat) { return fmt::format("cat-{}", cat); }
std::string cell_id(Cell cell) { return fmt::format("cell-{}-{}", cell.x, cell.y); }

void TableView::point_out(Cells cells, std::vector<int> cats, Micros now) {
  lit_ = cells;
  lit_at_ = now;
  in_the_way_ = std::move(cats);
}

bool TableView::has_arrived(ui::View& view, int frame) const {
  if (frames_ >= std::min(frame, last_arrival)) return true;
  view.animate();
  return false;
}

/// With all that its badges show.
std::string TableView::name_of(const ui::View& view, int cat) const {
  const Cat& named = table_.cats().cat(cat);
  std::string name = table_.cats().placement(cat)
                         ? view.say(named.name)
                         : view.say({"{}, {}", "{}、{}"}, named.name, named.shape_name);
  const std::vector<Advice> parts = advice_on(table_.cats(), cat);
  if (!parts.empty()) name += view.say({".", "。"});
  for (const Advice& part : parts) name += ' ' + view.say_message(part.words);
  return name;
}

void TableView::paint_living(ui::View& view, int cat, int turn, const Grid& grid,
                             const Manner& manner) {
  const Cat& shown = table_.cats().cat(cat);
  paint_cat(view, album_, {shown, turn, grid, manner.mood, manner.squish});
  if (manner.purr_age >= 0) purr_ = {head_on(grid, shown, turn), grid.cell, manner.purr_age};
}

void TableView::tray(ui::View& view, const Rect& rect, const std::function<void(int)>& on_choose) {
  const Arrangement& cats = table_.cats();
  if (has_arrived(view, blanket_arrival)) paint_blanket(view, rect, nook);
  const std::vector<int> slots = cats.slots();
  table_.layout.tray = Slots(rect.inset(ui::snug_gap), slots);
  const auto count = static_cast<int>(slots.size());
  for (int place = 0; place < count; ++place) {
    const int index = slots[place];
    const Rect slot = table_.layout.tray[index];
    const bool is_selected = index == table_.selected();
    const ui::ControlState state =
        view.add({.widget = {.id = slot_id(index),
                             .role = ui::Role::button,
                             .name = name_of(view, index),
                             .value = is_selected ? "selected" : "",
                             .rect = slot,
                             .enabled = !cats.placement(index)},
                  .on_activate = [on_choose, index] { on_choose(index); },
                  .on_pointer = [this](const ui::PointerInput& pointer) { table_.point(pointer); },
                  .is_default = index == cats.first_in_tray()});

    const bool is_away = cats.placement(index) || is_dragged(index);
    if (is_selected || (state.hovered && !is_away)) {
      view.painter.panel(slot.inset(1), 14, gfx::white.faded(is_selected ? 0.9F : 0.5F),
                         is_selected ? view.theme.accent : gfx::transparent, 2.5F);
    }
    if (state.focused) ui::focus_ring(view, slot.inset(1), 14);
    if (!next_cat_has_arrived(view)) continue;
    // A cat leaves a dent in the blanket, which also shows its cells while it lies there.
    const pack::Shape shape = cats.cat(index).shape;
    paint_cells(view, pack::cells_of(shape, cats.turn(index)),
                table_.layout.tray_grid(index, shape, cats.turn(index)), {dent_colour(nook)});
    if (is_away || (is_selected && !table_.trail().path().empty())) continue;
    paint_waiting(view, index,
                  is_selected ? life.resting(view, index, Mood::happy)
                              : life.waiting(view, index, place, count));
  }
}

void TableView::paint_waiting(ui::View& view, int cat, const Manner& manner) {
  const Arrangement& cats = table_.cats();
  const Cat& shown = cats.cat(cat);
  paint_living(view, cat, cats.turn(cat), table_.layout.tray_grid(cat, shown.shape, cats.turn(cat)),
               manner);
  Rect slot = table_.layout.tray[cat].inset(ui::hair_gap);
  slot = slot.centred(1.25F * slot.h, 1.1F * slot.w);
  const float side = std::clamp(0.3F * slot.h, 20.0F, 34.0F);
  Rect edge = slot.cut_right(side);
  for (const Badge& badge : badges_of(cats, cat)) paint_badge(view, badge, edge.cut_top(side));
}

void TableView::box(ui::View& view, const Rect& rect) {
  constexpr float largest_cell = 104;
  const Arrangement& cats = table_.cats();
  // The box's soft shadow may spill out of its room.
  const Grid& grid = table_.layout.box =
      Grid::fitting(cats.floor(), rect, carton_margin - 0.08F, largest_cell);
  table_.layout.css_pixel = view.css_pixel;
  if (has_arrived(view, blanket_arrival)) {
    paint_props(view, nook, rect, grid.bounds_of(cats.floor()).inset(-carton_margin * grid.cell));
  }
  if (has_arrived(view, container_arrival)) paint_floor(view);
  std::vector<int> shown;
  for (int cat = 0; cat < cats.cat_count(); ++cat) {
    if (cats.placement(cat) && next_cat_has_arrived(view) && !is_dragged(cat)) shown.push_back(cat);
  }
  for (const int cat : shown) paint_cells(view, cats.cells_of(cat), grid, warm_spot);
  for (const int cat : shown) paint_placed(view, cat);
  if (const auto sun = cats.roles().sun; sun && cats.cat_at(*sun) && !shown.empty()) {
    paint_sunny_spot(view, Cells::only(*sun), grid, 0.35F);
    if (!is_won()) paint_cells(view, Cells::only(*sun), grid, {{}, hint_patch.edge});
  }
  if (is_won()) return add_cats_to_stroke(view);

  for (const int cat : shown)
    paint_badges(view, cat, cats.turn(cat), grid.from(cats.placement(cat)->at));
  const std::optional<Cell> aim = add_cells(view);
  paint_hint(view);
  paint_preview(view, aim);
  paint_trail(view);
  if (aim && view.shows_focus) {
    const Rect cursor = grid.rect_of(*aim);
    view.painter.panel(cursor, ui::corner, gfx::transparent, gfx::white, 5);
    view.painter.panel(cursor, ui::corner, gfx::transparent, view.theme.highlight, 3);
  }
  pin_hint(view);
}

void TableView::paint_floor(ui::View& view) {
  const Cells floor = table_.cats().floor();
  const Grid& grid = table_.layout.box;
  const pack::Roles roles = table_.cats().roles();
  paint_container(view, nook, floor, grid);
  if (roles.sun) paint_sunny_spot(view, Cells::only(*roles.sun), grid);
  if (roles.toy) paint_toy(view, grid.rect_of(*roles.toy));
}

void TableView::paint_placed(ui::View& view, int cat) {
  const Arrangement& cats = table_.cats();
  const Placement placement = *cats.placement(cat);
  const Grid& box = table_.layout.box;
  const bool is_in_the_way = std::count(in_the_way_.begin(), in_the_way_.end(), cat) != 0;
  const std::vector<Badge> badges = badges_of(cats, cat);
  const bool is_wrong =
      is_in_the_way || std::any_of(badges.begin(), badges.end(), [](const Badge& badge) {
        return badge.state == pack::WishState::broken;
      });
  Grid own = box.from(placement.at);
  own.origin = own.origin + snuggle_of(cats, cat) * box.cell;
  if (is_wrong) paint_cells(view, placement.cells(), box, {rgb(0xff7b72)});
  paint_living(view, cat, placement.turn, own,
               life.resting(view, cat, is_in_the_way ? Mood::startled : mood_in_box(cats, cat)));
  if (is_wrong) paint_cells(view, placement.cells(), box, {{}, clashing_patch.edge});
}

/// On the cell that is farthest from its face.
void TableView::paint_badges(ui::View& view, int cat, int turn, const Grid& grid) {
  const Cat& shown = table_.cats().cat(cat);
  const Point head = head_on(grid, shown, turn);
  Point at = head;
  for (const Cell cell : pack::cells_of(shown.shape, turn)) {
    const Point middle = grid.rect_of(cell).centre();
    if (gfx::length(middle - head) > gfx::length(at - head)) at = middle;
  }
  if (shown.shape == pack::Shape::kitten) at = at + Point{0.32F, -0.32F} * grid.cell;
  const float side = std::clamp(0.46F * grid.cell, 18.0F, 38.0F);
  const std::vector<Badge> badges = badges_of(table_.cats(), cat);
  at.x += (static_cast<float>(badges.size()) - 1) * side / 2;
  for (const Badge& badge : badges) {
    paint_badge(view, badge, Rect::around(at, side, side));
    at.x -= side;
  }
}

/// Returns the cell that the player is aiming at.
std::optional<Cell> TableView::add_cells(ui::View& view) {
  const Arrangement& cats = table_.cats();
  const pack::Roles roles = cats.roles();
  std::vector<std::string> contents(pack::whole_grid.size(), view.say({"empty", "空き"}));
  const auto name = [&contents](Cells cells, const std::string& content) {
    for (const Cell cell : cells) contents[Cells::index_of(cell)] = content;
  };
  for (int cat = 0; cat < cats.cat_count(); ++cat) {
    if (cats.placement(cat)) name(cats.cells_of(cat), name_of(view, cat));
  }
  if (table_.held()) name(table_.trail().cells(), view.say(cats.cat(*table_.held()).name));
  if (roles.toy) name(Cells::only(*roles.toy), view.say({"the toy", "おもちゃ"}));

  std::optional<Cell> aim;
  for (const Cell cell : cats.floor()) {
    const Text words = cell == roles.sun
                           ? Text{"Row {}, column {}, the sunny spot: {}", "{}行{}列、ひなた: {}"}
                           : Text{"Row {}, column {}: {}", "{}行{}列: {}"};
    const ui::ControlState state = view.add(
        {.widget = {.id = cell_id(cell),
                    .role = ui::Role::button,
                    .name =
                        view.say(words, cell.y + 1, cell.x + 1, contents[Cells::index_of(cell)]),
                    .rect = table_.layout.box.rect_of(cell)},
         .on_activate = [this, cell] { table_.tap_cell(cell); },
         .on_pointer = [this](const ui::PointerInput& pointer) { table_.point(pointer); }});
    if (view.shows_focus ? state.focused : state.hovered) aim = cell;
  }
  return aim;
}

void TableView::add_cats_to_stroke(ui::View& view) {
  const Arrangement& cats = table_.cats();
  const Grid& grid = table_.layout.box;
  table_.layout.tray = {};
  for (int cat = 0; cat < cats.cat_count(); ++cat) {
    const std::optional<Placement> placement = cats.placement(cat);
    if (!placement) continue;
    const Point head = head_on(grid.from(placement->at), cats.cat(cat), placement->turn);
    const Rect face = grid.rect_of(grid.nearest_cell(placement->cells(), head));
    const ui::ControlState state =
        view.add({.widget = {.id = fmt::format("stroke-{}", cat),
                             .role = ui::Role::button,
                             .name = view.say({"Stroke {}", "{}をなでる"}, cats.cat(cat).name),
                             .rect = face},
                  .on_activate = [this, cat] { table_.stroke(cat); }});
    if (state.focused) ui::focus_ring(view, face);
  }
  view.add({.widget = {.id = "full-box",
                       .name = view.say({"A box full of cats", "ねこでいっぱいの箱"}),
                       .rect = grid.bounds_of(cats.floor())},
            .on_pointer = [this](const ui::PointerInput& pointer) { table_.point(pointer); }});
}

void TableView::paint_ghost(ui::View& view, int cat, const Placement& placement, float opacity) {
  paint_cat(view, album_,
            {table_.cats().cat(cat),
             placement.turn,
             table_.layout.box.from(placement.at),
             Mood::asleep,
             {.opacity = opacity}});
}

void TableView::paint_preview(ui::View& view, std::optional<Cell> aim) {
  const Arrangement& cats = table_.cats();
  const Grid& grid = table_.layout.box;
  if (const auto& drag = table_.drag()) {
    const std::optional<Placement> place = table_.drop_place();
    if (!place) return;
    const Cells frame = Cells::rectangle(cats.floor().width(), cats.floor().height());
    paint_cells(view, place->cells() & frame, grid,
                place->lies_within(cats.room_for(drag->cat)) ? fitting_patch : clashing_patch);
  } else if (aim && table_.selected() && cats.empty_cells().contains(*aim)) {
    const std::optional<Placement> place = table_.tap_place(*aim);
    if (!place) {
      paint_cells(view, Cells::only(*aim), grid,
                  cats.bends(*table_.selected()) ? fitting_patch : clashing_patch);
    } else if (place != table_.suggested()) {
      paint_cells(view, place->cells(), grid, fitting_patch);
      paint_ghost(view, *table_.selected(), *place, 0.55F);
    }
  }
}

/// The long cat as far as it has come, and paw prints where it can go next.
void TableView::paint_trail(ui::View& view) {
  const Trail& trail = table_.trail();
  const Grid& grid = table_.layout.box;
  const auto& drag = table_.drag();
  if (trail.path().empty() || (drag && !table_.is_over_box(drag->pointer))) return;
  const int cat = *table_.held();
  const Cells room = table_.cats().room_for(cat) - trail.cells();
  paint_cells(view, trail.cells(), grid, fitting_patch);
  for (const Cell next : Cells::only(trail.path().front()).neighbours() & room) {
    const Rect print = grid.rect_of(next).inset(0.3F * grid.cell);
    paint_charm(view, Charm::paw_print, view.theme.accent, print, print.w, 0.8F);
  }
  paint_cat(view, album_, {table_.cats().cat(cat), 0, grid, Mood::happy, {}, trail.path()});
}

void TableView::paint_hint(ui::View& view) {
  constexpr Micros pulse_time = millis(1200);
  const Grid& grid = table_.layout.box;
  if (const auto& place = table_.suggested(); place && table_.held()) {
    paint_cells(view, place->cells(), grid, hint_patch);
    if (table_.trail().path().empty()) paint_ghost(view, *table_.held(), *place, 0.7F);
  }
  if (lit_.empty()) return;
  const float time = gfx::progress(animated_age(view, lit_at_, pulse_time), pulse_time);
  const float glow = 0.5F - 0.5F * std::cos(time * 4 * gfx::pi);
  paint_cells(view, lit_, grid, {reason_ring.edge, {}, 0.14F + 0.4F * glow});
  paint_cells(view, lit_, grid, reason_ring);
}

/// The hint's bulb tells its ring from the cursor, which may be on the same cell.
void TableView::pin_hint(ui::View& view) const {
  constexpr float side = 22;
  if (lit_.empty() || table_.on_choice) return;
  const Rect pin = Rect::around(table_.layout.box.corner_of(lit_.first()), side, side);
  view.painter.panel(pin, side / 2, reason_ring.edge, gfx::white, 1.5F);
  ui::draw_icon(view.painter, ui::Icon::bulb, pin.inset(ui::tight_gap), gfx::white);
}

void TableView::overlay(ui::View& view) {
  if (is_won()) {
    paint_hearts(view, table_.layout.box.bounds_of(table_.cats().floor()),
                 animated_age(view, won_at_, celebration_time));
  }
  if (table_.drag()) paint_dragged(view);
  if (purr_) paint_purr(view, purr_->head, purr_->cell, purr_->age);
  purr_.reset();
  arrivals_ = container_arrival;
}

void TableView::paint_dragged(ui::View& view) {
  const Table::Drag& drag = *table_.drag();
  if (!table_.trail().path().empty() && table_.is_over_box(drag.pointer)) return;
  const Grid& box = table_.layout.box;
  const Cat& cat = table_.cats().cat(drag.cat);
  const Grid held{box.origin + (drag.pointer - box.rect_of(drag.grabbed).centre()), box.cell};
  const std::optional<Placement> place = table_.drop_place();
  const bool clashes = place && !place->lies_within(table_.cats().room_for(drag.cat));
  Squish squish = life.resting(view, drag.cat, Mood::happy).squish;
  // The red beneath shows through.
  squish.opacity = clashes ? 0.7F : 1;
  if (!place) {
    paint_cells(view, pack::cells_of(cat.shape, drag.turn), {held.origin + Point{3, 7}, box.cell},
                {warm_spot.fill, {}, 0.5F});
  }
  paint_cat(view, album_,
            {cat, drag.turn, held, place && !clashes ? Mood::happy : Mood::startled, squish});
  paint_badges(view, drag.cat, drag.turn, held);
}

}  // namespace tsumeru::app::cats

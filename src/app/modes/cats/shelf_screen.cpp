#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/browsing_screen.h"
#include "app/modes/cats/daily.h"
#include "app/modes/cats/met_cats.h"
#include "app/modes/cats/tiles.h"
#include "pack/named_stages.h"
#include "pack/stage_code.h"
#include "play/modes.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Align;
using gfx::Rect;
using gfx::Weight;

constexpr gfx::Colour wood = gfx::rgb(0xc8955c);
constexpr gfx::Colour dark_wood = gfx::rgb(0x96683a);
constexpr float plank = 9;

/// The first screen of the game: the box to go on with, the day's box, and a bookcase with a cubby
/// for each chapter.
class ShelfScreen : public BrowsingScreen {
 public:
  using BrowsingScreen::BrowsingScreen;

  Address address() const override { return cats_address("menu"); }

  bool on_paste(const std::string& text) override {
    const Result<pack::Stage> stage = pack::from_code(text);
    if (stage) play_shared(*stage);
    return static_cast<bool>(stage);
  }

  bool work() override { return recall_.run(app, nodes_per_turn, met_); }

 private:
  void read() override {
    const Progress progress(app);
    marks_.clear();
    for (int index = 0; index < named_box_count(); ++index)
      marks_.push_back(mark_for(app, progress, Box::named(index)));
    endless_count_ = 0;
    for (int level = pack::easiest; level <= pack::hardest; ++level)
      endless_count_ += progress.of(Box::endless(level)).count;

    next_ = box_to_play(app);
    next_chapter_ = chapter_of(app, next_);
    next_packing_ = half_packed(app, next_);
    is_new_ = !next_packing_ && progress.empty();
    if (!next_packing_ && next_.kind == Box::Kind::named)
      next_packing_.emplace(pack::named_stages()[next_.number].stage);

    const DailyLog log(app);
    daily_ = {log.clears_on(today(app)), half_packed(app, Box::daily(today(app))).has_value()};
    streak_ = log.streak(today(app));
    met_ = met_cats(app);
    kept_count_ = kept_work(app).size();
  }

  void show(ui::View& view) override {
    furnish(view);
    Rect body = ui::page(
        view, view.say(play::modes::cats.title), [this] { on_back(); }, page_width);
    const Rect footer = body.cut_bottom(view.safe_area.h < 480 ? 0 : ui::touch_size, ui::tight_gap);
    view.scroll("boxes", body, [&](Rect& column) {
      const bool is_wide = column.w >= 560;
      Rect row = column.cut_top(column.w >= 800 ? 96 : 80, ui::gap);
      view_continue(view, is_wide ? row.cut_left(row.w / 2 - ui::gap / 2, ui::gap) : row);
      view_daily(view, is_wide ? row : column.cut_top(64, ui::gap));
      if (kept_count_ > 0) {
        ui::button(view, column.cut_top(ui::touch_size, ui::gap),
                   {"kept", view.say({"Kept for later: {}", "とってある箱: {}"}, kept_count_),
                    [this] { app.screens.open(kept_screen(app, album)); }});
      }
      view_bookcase(view, column);
      if (footer.empty()) view_extras(view, column.cut_top(ui::touch_size, ui::gap));
    });
    if (!footer.empty()) view_extras(view, footer);
  }

  void play_shared(const pack::Stage& stage) {
    app.screens.open(shared_box_screen(app, album, stage));
  }

  void view_continue(ui::View& view, Rect rect) {
    const std::string verb =
        view.say(is_new_ ? Text{"Start", "はじめる"} : Text{"Continue", "つづきから"});
    std::string title = view.say_message(next_.title);
    if (next_.kind == Box::Kind::named) {
      title = fmt::format("{}-{}  {}", next_chapter_ + 1,
                          next_.number % pack::boxes_per_chapter + 1, title);
    }
    const ui::ControlState state = view.add({.widget = {.id = "continue",
                                                        .role = ui::Role::button,
                                                        .name = verb + ": " + title,
                                                        .rect = rect},
                                             .on_activate = [this] { open(next_); },
                                             .is_default = true});
    const float depth = state.pressed ? 0.3F : state.hovered ? 0.04F : 0.12F;
    view.painter.panel(rect, ui::corner, gfx::blend(view.theme.accent, gfx::black, depth));
    if (state.focused) ui::focus_ring(view, rect);

    rect = rect.inset(ui::snug_gap);
    const Rect window = rect.cut_left(rect.h * 1.25F, ui::wide_gap);
    view.painter.panel(window, ui::corner - 3, view.theme.panel);
    if (next_packing_) {
      paint_packing(
          view, nook_of(next_chapter_), *next_packing_,
          Grid::fitting(next_packing_->stage().box(), window.inset(2), carton_margin, window.h));
    } else {
      paint_prop(view, nook_of(next_chapter_), window.centred(window.h, window.h));
    }
    ui::draw_icon(view.painter, ui::Icon::play, rect.cut_right(36).centred(26, 26),
                  view.theme.on_accent);
    rect = rect.centred(rect.w, ui::subtitle_line + ui::note_line);
    view.painter.text(rect.cut_top(ui::subtitle_line), verb,
                      {ui::title_text, view.theme.on_accent, Weight::heavy});
    view.painter.text(rect, title, {ui::note_text, view.theme.on_accent, Weight::bold});
  }

  void view_daily(ui::View& view, Rect rect) {
    const Day day = today(app);
    const Rect calendar = rect.cut_right(std::min(rect.h, 80.0F), ui::snug_gap);
    const std::string title = view.say(todays_box);
    const std::string streak = view.say_message(streak_text(streak_));
    box_tile(view, rect, "box-daily", title + view.say({", ", "、"}) + streak, daily_,
             [this, day] { open(Box::daily(day)); });
    rect = rect.inset(ui::gap, ui::tight_gap);
    const float side = rect.w > 260 ? rect.h : 56;
    const Rect head = rect.cut_left(side, ui::gap).centred(side, side);
    if (admits(view, hash_of("host"), head, Cost::head))
      paint_head(view, host_of(day), daily_.clears.count > 0 ? Mood::asleep : Mood::awake, head);
    const Rect end = rect.cut_right(rect.w > 260 ? 100 : 60);
    if (daily_.is_blank()) {
      paint_difficulty(view, end, Box::daily(day).number);
    } else {
      paint_stamp(view, end.centred(34, 34), daily_);
    }
    rect = rect.centred(rect.w, ui::body_line + ui::note_line);
    view.painter.text(rect.cut_top(ui::body_line), title,
                      {ui::body_text + 2, view.theme.text, Weight::heavy});
    view.painter.text(
        rect, streak,
        {ui::note_text, streak_ > 0 ? view.theme.accent : view.theme.muted, Weight::bold});

    box_tile(view, calendar, "calendar", view.say({"Calendar", "カレンダー"}), {},
             [this] { app.screens.open(calendar_screen(app, album)); });
    Rect leaf = calendar.centred(40, 42);
    view.painter.panel(leaf, 5, gfx::white, view.theme.muted, 1.5F);
    view.painter.panel(leaf.cut_top(12), 4, view.theme.warning);
    view.painter.text(leaf, std::to_string(calendar_date(day).day),
                      {ui::subtitle_text, view.theme.text, Weight::heavy, Align::centre});
  }

  /// The endless boxes have the cubby after the last chapter's.
  void view_bookcase(ui::View& view, Rect& column) {
    constexpr int cubbies = pack::chapter_count + 1;
    const int across = column.w >= 720 ? 4 : column.w >= 500 ? 3 : 2;
    const int rows = cubbies / across;
    const float height =
        std::floor(std::clamp((column.h - ui::gap - plank) / rows, 132.0F, 190.0F));
    const Rect frame = column.cut_top(rows * height + plank, ui::gap);
    view.painter.panel(frame, ui::corner, wood, dark_wood, 2);
    for (int index = 0; index < cubbies; ++index) {
      const Rect cubby =
          frame.inset(plank).row(index / across, rows, plank).column(index % across, across, plank);
      index < pack::chapter_count ? view_chapter(view, cubby, index) : view_endless(view, cubby);
    }
  }

  /// Paints its back, name and count, and returns the room that is left.
  Rect view_cubby(ui::View& view, const Rect& cubby, ui::Control control, Nook nook,
                  const std::string& name, const std::string& count) {
    control.widget.role = ui::Role::button;
    control.widget.name = name + view.say({", ", "、"}) + count;
    control.widget.rect = cubby;
    const ui::ControlState state = view.add(std::move(control));
    const float light = state.pressed ? 0 : state.hovered || state.focused ? 0.6F : 0.15F;
    view.painter.panel(cubby, 4, gfx::blend(ground_of(nook), gfx::white, light), dark_wood, 1.5F);
    // The shadow of the plank above.
    view.painter.fill({cubby.x + 1, cubby.y + 1, cubby.w - 2, 4}, dark_wood.faded(0.2F));
    if (state.focused)
      view.painter.panel(cubby.inset(-4), 7, gfx::transparent, view.theme.highlight, 4);

    Rect room = cubby.inset(ui::snug_gap, ui::tight_gap);
    Rect label = room.cut_top(std::floor(room.h * 0.36F));
    // In a narrow cubby the name needs the emblem's room.
    if (cubby.w >= 180) {
      const Rect emblem = label.cut_right(label.h);
      if (admits(view, hash_of("emblem", nook), emblem, Cost::cat)) paint_prop(view, nook, emblem);
    }
    label = label.inset(ui::hair_gap, 0).centred(label.w, ui::note_line + ui::small_line);
    view.painter.text(label.cut_top(ui::note_line), name,
                      {ui::body_text, view.theme.text, Weight::heavy});
    view.painter.text(label, count, {ui::caption_text, view.theme.muted, Weight::bold});
    return room;
  }

  /// Its container has a cell for each box, and a cat moves into each one that is packed: on a
  /// golden cushion if that took no hint.
  void view_chapter(ui::View& view, const Rect& cubby, int chapter) {
    const auto marks =
        std::span(marks_).subspan(chapter * pack::boxes_per_chapter, pack::boxes_per_chapter);
    const auto cleared = std::count_if(marks.begin(), marks.end(),
                                       [](const BoxMark& mark) { return mark.clears.count > 0; });
    const auto begun = std::count_if(marks.begin(), marks.end(),
                                     [](const BoxMark& mark) { return mark.is_half_packed; });
    const pack::Chapter& about = pack::chapters()[chapter];
    const Nook nook = nook_of(chapter);
    const Rect room = view_cubby(
        view, cubby,
        {.widget = {.id = fmt::format("chapter-{}", about.id)},
         .on_activate = [this, chapter] { app.screens.open(chapter_screen(app, album, chapter)); }},
        nook, fmt::format("{}. {}", chapter + 1, view.say(about.name)),
        fmt::format("{} / {}", cleared, marks.size()) +
            (begun > 0 ? view.say({", {} begun", "・とちゅう{}"}, begun) : ""));

    const pack::Cells floor = pack::Cells::rectangle(pack::boxes_per_chapter / 2, 2);
    const Grid grid = Grid::fitting(floor, room, carton_margin, room.h);
    if (!admits(view, hash_of("cubby", nook), room, Cost::container)) return;
    paint_container(view, nook, floor, grid);
    int index = chapter * pack::boxes_per_chapter;
    for (const pack::Cell cell : floor) {
      const BoxMark& mark = marks_[index];
      const Cat& cat = mascot_of(index++);
      const Rect place = grid.rect_of(cell);
      if (mark.is_half_packed) {
        paint_stamp(view, place.scaled(0.9F), mark);
      } else if (mark.clears.count > 0 &&
                 admits(view, hash_of("mascot", index), place, Cost::head)) {
        if (mark.clears.has_unaided)
          view.painter.panel(place, place.w * 0.3F, gfx::rgb(0xffd45e), view.theme.gold);
        paint_head(view, cat, Mood::asleep, place.scaled(mark.clears.has_unaided ? 1 : 1.1F));
      }
    }
  }

  void view_endless(ui::View& view, const Rect& cubby) {
    const Rect room =
        view_cubby(view, cubby,
                   {.widget = {.id = "endless"},
                    .on_activate = [this] { app.screens.open(endless_screen(app, album)); }},
                   Nook::carton, view.say({"Endless boxes", "エンドレス"}),
                   view.say({"{} packed", "{}箱クリア"}, endless_count_));
    // One of each container that fits, going off into the distance.
    const pack::Cells floor = pack::Cells::rectangle(2, 2);
    Rect rest = room;
    for (const Nook nook : {Nook::carton, Nook::basket, Nook::suitcase, Nook::gift}) {
      const Rect place = rest.cut_left(rest.w * 0.44F);
      if (admits(view, hash_of("endless", nook), place, Cost::cat))
        paint_container(view, nook, floor, Grid::fitting(floor, place, carton_margin, place.h));
    }
  }

  void view_extras(ui::View& view, const Rect& row) {
    const auto enter_code = [this] {
      app.screens.open(code_dialog(app, [this](const pack::Stage& stage) { play_shared(stage); }));
    };
    std::vector<ui::Button> buttons{
        {"album", view.say({"Album {}/{}", "図鑑 {}/{}"}, met_.size(), all_cats().size()),
         [this] { app.screens.open(album_screen(app, album)); }},
        {"editor", view.say({"Make a box", "箱をつくる"}),
         [this] { app.screens.open(editor_screen(app, album)); }}};
    if (app.can.goes_online)
      buttons.push_back({"enter-code", view.say({"Enter a code", "コード入力"}), enter_code});
    ui::button_row(view, row, ui::snug_gap, std::move(buttons));
  }

  /// Of each named box.
  std::vector<BoxMark> marks_;
  int endless_count_ = 0;
  Box next_ = Box::shared();
  int next_chapter_ = 0;
  /// Nothing if that box is still to be made.
  std::optional<pack::Packing> next_packing_;
  bool is_new_ = false;
  BoxMark daily_;
  int streak_ = 0;
  std::set<const Cat*> met_;
  DailyRecall recall_{app};
  std::size_t kept_count_ = 0;
};

}  // namespace

ScreenPtr shelf_screen(Context& app, AlbumPtr album) {
  return std::make_unique<ShelfScreen>(app, std::move(album));
}

}  // namespace tsumeru::app::cats

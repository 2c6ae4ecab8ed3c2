#include "app/modes/cats/browsing_screen.h"
#include "app/modes/cats/life.h"
#include "app/modes/cats/met_cats.h"
#include "app/modes/cats/photo.h"
#include "app/modes/cats/picture_check.h"
#include "app/modes/cats/sounds.h"
#include "app/parts/files.h"
#include "app/parts/question.h"
#include "base/strings.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Rect;

constexpr gfx::Size album_card{296, 108};
constexpr gfx::Size stranger_card{76, 76};

/// Deals equal places off the top of a column, as many to a row as are at least `size.w` across.
class Tiling {
 public:
  Tiling(Rect& column, gfx::Size size)
      : column_(column),
        height_(size.h),
        across_(std::max(1, static_cast<int>(column.w / size.w))) {}

  Rect next() {
    if (place_ % across_ == 0) row_ = column_.cut_top(height_, ui::gap);
    return row_.column(place_++ % across_, across_, ui::gap);
  }

 private:
  Rect& column_;
  float height_;
  int across_;
  Rect row_;
  int place_ = 0;
};

/// The cat's own drawing, in one colour. A trace of its outlines tells a curled cat from a blob.
void paint_silhouette(ui::View& view, const Cat& cat, const Grid& grid) {
  const Rect area =
      grid.bounds_of(pack::cells_of(cat.shape, cat.drawn_turn)).inset(-cat_overhang * grid.cell);
  view.painter.picture(hash_of("silhouette", cat.id), area, [&](gfx::Sketch& sketch) {
    gfx::Sketch drawing(area.size(), area.size());
    drawing.translate(grid.origin - area.origin());
    drawing.scale(grid.cell, grid.cell);
    draw_faceless_cat(drawing, cat, cat.drawn_turn);
    const gfx::Colour shade = view.theme.border;
    int clips = 0;
    for (const gfx::VectorOp& op : drawing.finish()) {
      clips += std::holds_alternative<gfx::PushClip>(op)  ? 1
               : std::holds_alternative<gfx::PopClip>(op) ? -1
                                                          : 0;
      // What is clipped is only markings, which reach beyond the fur.
      if (clips > 0) continue;
      if (const auto* fill = std::get_if<gfx::FillPath>(&op)) sketch.fill(fill->path, shade);
      if (const auto* line = std::get_if<gfx::StrokePath>(&op)) {
        const bool is_outline = line->paint.stops.front().colour == outline_ink;
        sketch.stroke(line->path, is_outline ? gfx::blend(shade, outline_ink, 0.16F) : shade,
                      line->width);
      }
    }
  });
}

/// The cats who have been met, each with a line about it, and the player's own.
class AlbumScreen : public BrowsingScreen {
 public:
  using BrowsingScreen::BrowsingScreen;

  Address address() const override { return cats_address("album"); }

  bool on_file(const store::Entry& file) override {
    if (!app.can.uses_files) return false;
    if (const Status checked = check_picture(file.bytes); !checked) {
      refuse(file.key, checked.error());
      return true;
    }
    ask(DecodePicture{file.bytes, decoded_photo_side},
        [this, name = file.key](const Reply& reply) { frame(name, reply); });
    return true;
  }

  bool work() override { return recall_.run(app, nodes_per_turn, met_); }

 private:
  void read() override { met_ = met_cats(app); }

  void show(ui::View& view) override {
    furnish(view);
    const Rect body = ui::page(
        view, view.say({"Album", "ねこ図鑑"}), [this] { on_back(); }, page_width);
    // Those who come into view are awake.
    const float offset = interaction().scroller("cats").offset;
    if (std::exchange(offset_, offset) != offset) life_.rouse(view.now);
    view.scroll("cats", body, [&](Rect& column) {
      if (app.can.uses_files) view_invitation(view, column);
      Tiling own(column, album_card);
      for (const pack::Shape shape : pack::all_shapes) {
        if (album->count(shape) > 0) view_own_cat(view, own.next(), shape);
      }
      const std::string count = view.say({"{} of {} cats met", "{} / {}匹に出会いました"},
                                         met_.size(), all_cats().size());
      ui::heading(view, column.cut_top(ui::subtitle_line, ui::hair_gap), count, gfx::Align::left,
                  ui::body_text);
      Tiling known(column, album_card);
      for (const Cat& cat : all_cats()) {
        if (met_.contains(&cat)) view_cat(view, known.next(), cat);
      }
      Tiling strangers(column, stranger_card);
      for (const Cat& cat : all_cats()) {
        if (!met_.contains(&cat)) view_stranger(view, strangers.next(), cat);
      }
    });
  }

  /// Cuts the room for a cat of these cells off the left of the card.
  static Grid cut_picture(Rect& card, pack::Cells cells) {
    card = card.inset(ui::gap, ui::snug_gap);
    return Grid::fitting(cells, card.cut_left(118, ui::gap), cat_overhang, 46);
  }

  /// It is a button so that keys and pads can scroll to it.
  void view_stranger(ui::View& view, const Rect& card, const Cat& cat) {
    ui::plate(view, card,
              view.add({{.id = fmt::format("portrait-{}", cat.id),
                         .role = ui::Role::button,
                         .name = view.say({"Not met yet, {}", "まだ出会っていないねこ、{}"},
                                          cat.shape_name),
                         .rect = card},
                        [this] { life_.rouse(app.now); }}));
    if (!admits(view, hash_of("stranger", cat.id), card, Cost::cat)) return;
    paint_silhouette(view, cat,
                     Grid::fitting(pack::cells_of(cat.shape, cat.drawn_turn),
                                   card.inset(ui::snug_gap), cat_overhang, card.h / 2));
  }

  void view_cat(ui::View& view, Rect card, const Cat& cat) {
    const int index = static_cast<int>(&cat - all_cats().data());
    const auto stroke = [this, index] {
      if (life_.stroke(index, app.now)) app.speaker.play(sounds::purr, all_cats()[index].voice / 2);
    };
    ui::plate(view, card,
              view.add({.widget = {.id = fmt::format("portrait-{}", cat.id),
                                   .role = ui::Role::button,
                                   .name = view.say({"{}, {}. {}", "{}、{}。{}"}, cat.name,
                                                    cat.shape_name, cat.about),
                                   .value = "met",
                                   .rect = card},
                        .on_activate = stroke,
                        .on_drag = [stroke](gfx::Point /*at*/) { stroke(); }}));
    const Rect whole = card;
    const Grid grid = cut_picture(card, pack::cells_of(cat.shape, cat.drawn_turn));
    card = card.inset(0, ui::snug_gap);
    view.painter.text(card.cut_top(ui::body_line), view.say(cat.name),
                      {ui::body_text + 2, view.theme.text, gfx::Weight::heavy});
    view.painter.text(card, view.say(cat.about),
                      {.size = ui::caption_text, .colour = view.theme.muted, .wraps = true});
    if (!admits(view, hash_of("met", cat.id), whole, Cost::cat)) return;
    // As many take turns to blink as there are in a tray.
    constexpr int blinkers = 11;
    const Manner manner = life_.waiting(view, index, index % blinkers, blinkers);
    paint_cat(view, no_photos_, {cat, cat.drawn_turn, grid, manner.mood, manner.squish});
    if (manner.purr_age >= 0)
      paint_purr(view, grid.origin + head_of(cat, cat.drawn_turn).centre * grid.cell, grid.cell,
                 manner.purr_age);
  }

  void view_invitation(ui::View& view, Rect& column) {
    const bool is_wide = column.w >= 2 * album_card.w;
    Rect card = column.cut_top(is_wide ? 64 : album_card.h, ui::gap);
    view.painter.panel(card, ui::corner, view.theme.panel, view.theme.border);
    card = card.inset(ui::gap, ui::snug_gap);
    std::vector<ui::Button> buttons{{"choose-picture", view.say({"Choose a photo", "写真を選ぶ"}),
                                     [this] { choose_picture(PickFile::From::photos); }}};
    if (app.launch.is_browser && app.launch.is_touch_device) {
      buttons.push_back({"take-picture", view.say({"Take a photo", "写真をとる"}),
                         [this] { choose_picture(PickFile::From::camera); }});
    }
    const Rect row = is_wide ? card.cut_right(300).centred(300, ui::touch_size)
                             : card.cut_bottom(ui::touch_size, ui::tight_gap);
    ui::heading(view, card.cut_top(ui::body_line).inset(ui::tight_gap, 0),
                view.say({"Your own cat", "うちの子も仲間に"}), gfx::Align::left,
                ui::body_text + 2);
    ui::label(view, card.inset(ui::tight_gap, 0),
              view.say({"The photo never leaves this device.",
                        "写真がこの端末の外に出ることはありません。"}),
              {ui::caption_text, view.theme.muted});
    ui::button_row(view, row, ui::snug_gap, std::move(buttons));
  }

  void view_own_cat(ui::View& view, Rect card, pack::Shape shape) {
    view.painter.panel(card, ui::corner, view.theme.panel, view.theme.border);
    const Cat& cat = cat_for(shape);
    const int turn = upright_turn(album->photo(shape)->bitmap, shape);
    const Rect whole = card;
    const Grid grid = cut_picture(card, pack::cells_of(shape, turn));
    if (admits(view, hash_of("photo", shape), whole, Cost::container))
      paint_cat(view, *album, {cat, turn, grid});
    const Rect row = card.cut_bottom(ui::touch_size, ui::tight_gap);
    ui::label(
        view, card,
        view.say({"Your cat, in place of every {}.", "{}のかわりに登場します。"}, cat.shape_name),
        {.size = ui::caption_text, .colour = view.theme.text, .wraps = true});
    if (!app.can.uses_files) return;
    std::vector<ui::Button> buttons{{fmt::format("remove-picture-{}", pack::id_of(shape)),
                                     view.say({"Delete", "削除"}),
                                     [this, shape] { ask_to_remove(shape); }}};
    if (album->count(shape) > 1) {
      buttons.push_back({fmt::format("next-picture-{}", pack::id_of(shape)),
                         view.say({"Another", "別の写真"}),
                         [this, shape] { album->show_next(app, shape); }});
    }
    ui::button_row(view, row, ui::snug_gap, std::move(buttons));
  }

  void ask_to_remove(pack::Shape shape) {
    ask_player(app, Text{"Delete this photo?", "この写真を削除しますか?"},
               Text{"It will be gone for good.", "元に戻せなくなります。"},
               {cancel_answer(),
                {"confirm", {"Delete", "削除する"}, [this, shape] { album->remove(app, shape); }}});
  }

  void choose_picture(PickFile::From from) {
    pick_file(app, {"Choose a photo", "写真を選ぶ"}, most_photo_bytes,
              while_open([this](const store::Entry& file) { on_file(file); }), from);
  }

  void frame(const std::string& file_name, const Reply& decoded) {
    if (decoded.failure != Failure::none)
      return refuse(file_name, decoded.cause.empty() ? damaged_picture() : Error{decoded.cause});
    Result<gfx::Bitmap> photo = clean_photo(decoded.picture);
    if (!photo) return refuse(file_name, photo.error());
    app.screens.open(framing_screen(app, album, *std::move(photo)));
  }

  void refuse(const std::string& file_name, const Error& error) {
    app.notices.warn(
        {{"{} can't be used: {}.", "{} は使えません: {}。"}, excerpt(file_name), error.cause});
  }

  std::set<const Cat*> met_;
  DailyRecall recall_{app};
  /// The drawn cats keep their own pages.
  const Album no_photos_{};
  Life life_{app.now};
  float offset_ = 0;
};

}  // namespace

ScreenPtr album_screen(Context& app, AlbumPtr album) {
  return std::make_unique<AlbumScreen>(app, std::move(album));
}

}  // namespace tsumeru::app::cats

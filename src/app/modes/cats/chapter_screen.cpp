#include "app/modes/cats/art/carton.h"
#include "app/modes/cats/browsing_screen.h"
#include "app/modes/cats/tiles.h"
#include "pack/named_stages.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Rect;

pack::Packing solved_packing(const pack::Stage& stage) {
  pack::Packing packing(stage);
  for (const int cat : packing.tray()) {
    const pack::Placement& place = stage.solution()[cat];
    if (cat != stage.roles().spare) packing.place(cat, place.turn, place.at);
  }
  return packing;
}

/// A chapter's ten boxes, in its own nook. None is locked.
class ChapterScreen : public BrowsingScreen {
 public:
  ChapterScreen(Context& context, AlbumPtr photos, int chapter)
      : BrowsingScreen(context, std::move(photos)), chapter_(chapter) {}

  Address address() const override { return cats_address("chapter").with("chapter", about().id); }

 private:
  struct Shelved {
    Box box;
    BoxMark mark;
    /// As it was left. The cats stay in one that was packed without a hint, as a trophy.
    pack::Packing packing;
  };

  const pack::Chapter& about() const { return pack::chapters()[chapter_]; }

  void read() override {
    const Progress progress(app);
    boxes_.clear();
    for (int place = 0; place < pack::boxes_per_chapter; ++place) {
      const Box box = Box::named(chapter_ * pack::boxes_per_chapter + place);
      const pack::Stage& stage = pack::named_stages()[box.number].stage;
      const std::optional<pack::Packing> begun = half_packed(app, box);
      const Clears clears = progress.of(box);
      boxes_.push_back({box,
                        {clears, begun.has_value()},
                        begun                ? *begun
                        : clears.has_unaided ? solved_packing(stage)
                                             : pack::Packing(stage)});
    }
  }

  void show(ui::View& view) override {
    furnish(view, nook_of(chapter_));
    const Rect body = ui::page(
        view, fmt::format("{}. {}", chapter_ + 1, view.say(about().name)), [this] { on_back(); },
        page_width);
    const auto first_to_clear =
        std::find_if(boxes_.begin(), boxes_.end(),
                     [](const Shelved& shelved) { return shelved.mark.clears.count == 0; });
    const int suggested = (first_to_clear - boxes_.begin()) % pack::boxes_per_chapter;
    view.scroll("boxes", body, [&](Rect& column) {
      const Rect sign = column.cut_top(ui::row_height, ui::gap);
      view.painter.panel(sign, ui::corner, view.theme.panel.faded(0.8F));
      ui::label(view, sign.inset(ui::wide_gap, 2), view.say(about().lesson),
                {ui::note_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
      const int across = column.w >= 540 ? 5 : 2;
      const float height =
          std::floor(std::clamp(column.w / across, 108.0F, across == 2 ? 144.0F : 200.0F));
      Rect row;
      for (int place = 0; place < pack::boxes_per_chapter; ++place) {
        if (place % across == 0) row = column.cut_top(height, ui::gap);
        view_box(view, row.column(place % across, across, ui::gap), place, place == suggested);
      }
    });
  }

  void view_box(ui::View& view, const Rect& tile, int place, bool is_suggested) {
    const Shelved& shelved = boxes_[place];
    const std::string title = view.say_message(shelved.box.title);
    box_tile(
        view, tile, "box-" + shelved.box.variant, title, shelved.mark,
        [this, place] { open(boxes_[place].box); }, is_suggested);
    Rect inside = tile.inset(ui::snug_gap);
    view.painter.text(inside.cut_bottom(ui::note_line), title,
                      {ui::note_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});

    // A cat peeps over each box.
    const float head_side = std::floor(tile.h * 0.3F);
    inside.cut_top(head_side * 0.6F);
    const Grid grid = Grid::fitting(shelved.packing.stage().box(), inside, carton_margin, inside.h);
    const float rim = grid.origin.y - carton_margin * grid.cell;
    const Rect head =
        Rect::around({inside.centre().x, rim - head_side * 0.2F}, head_side, head_side);
    if (admits(view, hash_of("mascot", place), head, Cost::head))
      paint_head(view, mascot_of(shelved.box.number),
                 shelved.mark.clears.count > 0 ? Mood::happy : Mood::awake, head);
    paint_packing(view, nook_of(chapter_), shelved.packing, grid);

    view.painter.text({tile.x + 9, tile.y + 6, 24, 18}, std::to_string(place + 1),
                      {ui::caption_text, view.theme.muted, gfx::Weight::heavy});
    if (!shelved.mark.is_blank())
      paint_stamp(view, {tile.right() - 33, tile.y + 5, 28, 28}, shelved.mark);
  }

  int chapter_;
  std::vector<Shelved> boxes_;
};

}  // namespace

ScreenPtr chapter_screen(Context& app, AlbumPtr album, int chapter) {
  return std::make_unique<ChapterScreen>(app, std::move(album), chapter);
}

}  // namespace tsumeru::app::cats

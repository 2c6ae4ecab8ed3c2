#include "app/modes/cats/browsing_screen.h"
#include "app/modes/cats/tiles.h"

namespace tsumeru::app::cats {
namespace {

using gfx::Rect;

/// The difficulties of the boxes that are made on the spot.
class EndlessScreen : public BrowsingScreen {
 public:
  using BrowsingScreen::BrowsingScreen;

  Address address() const override { return cats_address("endless"); }

 private:
  void read() override {
    const Progress progress(app);
    marks_.clear();
    for (int level = pack::easiest; level <= pack::hardest; ++level)
      marks_.push_back(mark_for(app, progress, Box::endless(level)));
    ideas_ = ideas_met(progress);
  }

  void show(ui::View& view) override {
    furnish(view);
    const Rect body =
        ui::page(view, view.say({"Endless boxes", "エンドレス"}), [this] { on_back(); });
    view.scroll("levels", body, [&](Rect& column) {
      for (int level = pack::easiest; level <= pack::hardest; ++level)
        view_level(view, column.cut_top(64, ui::gap), level);
      view_ideas(view, column);
    });
  }

  void view_level(ui::View& view, Rect row, int level) {
    const BoxMark& mark = marks_[level - pack::easiest];
    const BoxMark begun{.is_half_packed = mark.is_half_packed};
    const Box box = Box::endless(level);
    const std::string name = view.say(difficulty_name(level));
    const std::string count = view.say({"{} packed", "{}箱クリア"}, mark.clears.count);
    box_tile(
        view, row, "box-" + box.variant, name + view.say({", ", "、"}) + count, begun,
        [this, box] { open(box); }, level == pack::easiest);
    row = row.inset(ui::gap, ui::snug_gap);
    const Rect head = row.cut_left(row.h, ui::wide_gap);
    constexpr std::array moods{Mood::asleep, Mood::happy, Mood::awake, Mood::worried,
                               Mood::startled};
    if (admits(view, level, head, Cost::head))
      paint_head(view, all_cats()[level - pack::easiest], moods[level - pack::easiest], head);
    paint_difficulty(view, row.cut_right(100), level);
    if (mark.is_half_packed) paint_stamp(view, row.cut_right(36).centred(28, 28), begun);
    view.painter.text(row.cut_top(ui::subtitle_line - 2), name,
                      {ui::body_text + 2, view.theme.text, gfx::Weight::heavy});
    view.painter.text(row, count, {ui::caption_text, view.theme.muted, gfx::Weight::bold});
  }

  void view_ideas(ui::View& view, Rect& column) {
    if (ideas_.empty()) {
      return ui::paragraph(
          view, column,
          view.say({"Each new idea that you meet in the chapters will turn up here too.",
                    "章で出会ったしかけは、ここにも出てくるようになります。"}));
    }
    ui::toggle(view, column.cut_top(ui::row_height, ui::gap), "ideas",
               view.say({"With the ideas you have met", "出会ったしかけを入れる"}),
               app.settings.is_on(endless_ideas),
               [this](bool on) { app.settings.set(endless_ideas, on ? 1 : 0); });
    std::string names;
    for (const pack::Idea idea : ideas_)
      names += (names.empty() ? "" : view.say({", ", "、"})) + view.say(pack::name_of(idea));
    ui::paragraph(view, column, names);
  }

  std::vector<BoxMark> marks_;
  std::vector<pack::Idea> ideas_;
};

}  // namespace

ScreenPtr endless_screen(Context& app, AlbumPtr album) {
  return std::make_unique<EndlessScreen>(app, std::move(album));
}

}  // namespace tsumeru::app::cats

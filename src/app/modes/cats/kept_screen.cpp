#include "app/modes/cats/browsing_screen.h"
#include "app/modes/cats/draft.h"
#include "app/parts/question.h"
#include "ui/controls.h"

namespace tsumeru::app::cats {
namespace {

Message describe_work(const KeptWork& work) {
  if (work.packing) {
    return {{"A box with {} of {} cats in", "とちゅうの箱({} / {}匹)"},
            work.packing->placed().size(),
            work.packing->stage().cat_count()};
  }
  const int cats = Draft::from_text(work.text).placed_count();
  if (cats == 1) return Text{"Your draft of 1 cat", "つくりかけの箱(1匹)"};
  return {{"Your draft of {} cats", "つくりかけの箱({}匹)"}, cats};
}

/// Half-packed boxes and drafts that have no place of their own on the shelf.
class KeptScreen : public BrowsingScreen {
 public:
  using BrowsingScreen::BrowsingScreen;

  Address address() const override { return cats_address("kept"); }

 private:
  void read() override { kept_ = kept_work(app); }

  void show(ui::View& view) override {
    furnish(view);
    const gfx::Rect body =
        ui::page(view, view.say({"Kept for later", "とってある箱"}), [this] { on_back(); });
    view.scroll("kept", body, [&](gfx::Rect& column) {
      if (kept_.empty())
        ui::paragraph(view, column,
                      view.say({"Nothing is waiting.", "とってある箱はありません。"}));
      for (std::size_t index = 0; index < kept_.size(); ++index)
        view_work(view, column.cut_top(ui::row_height, ui::gap), index);
    });
  }

  void view_work(ui::View& view, gfx::Rect row, std::size_t index) {
    const KeptWork& work = kept_[index];
    const gfx::Rect end = row.cut_right(ui::row_height, ui::gap);
    ui::button(view, row,
               {fmt::format("kept-{}", index), view.say_message(describe_work(work)),
                [this, work] { go_on_with(work); }});
    ui::button(view, end,
               {fmt::format("discard-{}", index), view.say({"Discard", "削除する"}),
                [this, work] { ask_to_discard(work); }, ui::Icon::cross});
  }

  void go_on_with(const KeptWork& work) {
    if (work.packing) return app.screens.replace(kept_box_screen(app, album, work));
    app.settings.erase(work.group, work.name);
    app.settings.set_work(draft_group, "draft", "", work.text);
    app.screens.replace(editor_screen(app, album));
  }

  void ask_to_discard(const KeptWork& work) {
    ask_player(app, Text{"Discard this box?", "この箱を削除しますか?"},
               Text{"It will be gone for good.", "元に戻せなくなります。"},
               {cancel_answer(), {"confirm", {"Discard", "削除する"}, [this, work] {
                                    app.settings.erase(work.group, work.name);
                                    read();
                                  }}});
  }

  std::vector<KeptWork> kept_;
};

}  // namespace

ScreenPtr kept_screen(Context& app, AlbumPtr album) {
  return std::make_unique<KeptScreen>(app, std::move(album));
}

}  // namespace tsumeru::app::cats

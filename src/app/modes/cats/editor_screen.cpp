#include "app/modes/cats/draft.h"
#include "app/modes/cats/idea_picking.h"
#include "app/modes/cats/screens.h"
#include "app/modes/cats/table_screen.h"
#include "pack/deduction.h"
#include "pack/search.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app::cats {
namespace {

class BoxEditor : public TableScreen {
 public:
  BoxEditor(Context& context, AlbumPtr photos)
      : TableScreen(context, std::move(photos), draft_, Nook::carton),
        draft_(Draft::from_text(app.settings.text(draft_group, "draft").value_or(""))),
        saved_(draft_.to_text()) {
    recount();
  }

  Address address() const override { return cats_address("editor"); }

  void view(ui::View& view) override {
    Areas areas = begin_view(view, view.say({"Make a box", "箱をつくる"}));
    view_status(view, areas.status, {advice()});
    view.add({{"solutions", ui::Role::readout, view.say({"Solutions", "解の数"}),
               stage_ && !is_working_ ? std::to_string(counter_->count()) : ""}});
    const TrayButtons buttons = divide_tray(areas.tray);
    view_tray_and_tools(view, areas, tools(view), {"Clear", "ぜんぶ消す"});
    view_tray_buttons(view, buttons);
    view_legend(view, areas.legend, false);
    table_view.box(view, areas.box);
    table_view.overlay(view);
  }

  bool work() override {
    if (!is_working_) return false;
    if (rater_) {
      is_working_ = !rater_->run(nodes_per_turn);
    } else if (counter_->run(nodes_per_turn)) {
      is_working_ = counter_->count() == 1;
      if (is_working_) rater_.emplace(*stage_);
    }
    if (!is_working_) app.notices.announce(verdict());
    return true;
  }

  void on_back() override {
    if (picking_) {
      stop_picking();
    } else {
      TableScreen::on_back();
    }
  }

 private:
  static constexpr int small_page = 8;
  static constexpr int page_count = (pack::shape_count + small_page - 1) / small_page;

  struct TrayButtons {
    /// Empty if the tray has room for every shape.
    gfx::Rect more;
    gfx::Rect ideas;
  };

  std::vector<ui::Button> tools(const ui::View& view) {
    const auto try_it = [this] {
      app.screens.open(play_screen(app, album, {}, fresh_packing(*stage_)));
    };
    std::vector<ui::Button> all{{.id = "try",
                                 .name = view.say({"Try it", "ためす"}),
                                 .on_activate = try_it,
                                 .enabled = stage_.has_value()}};
    if (app.can.goes_online) {
      all.push_back({.id = "share",
                     .name = view.say({"Share", "共有"}),
                     .on_activate = [this] { app.screens.open(share_dialog(app, *stage_)); },
                     .enabled = stage_.has_value()});
    }
    return all;
  }

  /// Takes the room for the tray's buttons from it, and shows as many shapes as suit the rest.
  TrayButtons divide_tray(gfx::Rect& tray) {
    constexpr float side_width = 64;
    if (tray.h >= 300) {
      draft_.show_page(0, pack::shape_count);
      return {{}, tray.cut_bottom(ui::touch_size, ui::gap)};
    }
    draft_.show_page(page_, small_page);
    const gfx::Rect side = tray.cut_right(side_width, ui::tight_gap).inset(0, ui::hair_gap);
    return {side.row(0, 2, ui::snug_gap), side.row(1, 2, ui::snug_gap)};
  }

  void view_tray_buttons(ui::View& view, const TrayButtons& buttons) {
    if (!buttons.more.empty()) {
      ui::button(view, buttons.more,
                 {"more-cats", view.say({"More", "ほか"}), [this] { turn_page(); }});
      const gfx::Rect dots = gfx::Rect(buttons.more).cut_bottom(16).centred(30, 6);
      for (int page = 0; page < page_count; ++page) {
        view.painter.panel(dots.column(page, page_count, dots.h), dots.h / 2,
                           page == page_ ? view.theme.accent : view.theme.border);
      }
    }
    const Text name = !picking_              ? Text{"Ideas", "しかけ"}
                      : picking_->can_skip() ? Text{"Skip", "なし"}
                                             : Text{"Cancel", "やめる"};
    ui::button(view, buttons.ideas,
               {.id = "ideas",
                .name = view.say(name),
                .on_activate = [this] { picking_ ? stop_picking() : open_ideas(); },
                .is_selected = picking_.has_value()});
  }

  void turn_page() {
    table.let_go();
    page_ = (page_ + 1) % page_count;
    table_view.life.rouse(app.now);
    app.notices.announce({{"Cats, page {} of {}", "ねこ {}/{}ページ"}, page_ + 1, page_count});
  }

  void open_ideas() {
    table.let_go();
    app.screens.open(idea_dialog(app, draft_, [this](pack::Idea idea) { toggle(idea); }));
  }

  void toggle(pack::Idea idea) {
    say({});
    if (has_idea(draft_, idea)) {
      remove_idea(draft_, idea);
      return keep();
    }
    picking_.emplace(draft_, idea);
    table.on_choice = [this](std::optional<int> cat, std::optional<pack::Cell> cell) {
      answer(cat, cell);
    };
    interaction().set_focus(idea == pack::Idea::spare
                                ? slot_id(*draft_.first_in_tray())
                                : cell_id(draft_.cells_of(pack::shape_count).first()));
    app.notices.announce(picking_->question().words);
  }

  void answer(std::optional<int> cat, std::optional<pack::Cell> cell) {
    if (const Status answered = picking_->answer(cat, cell); !answered) {
      app.speaker.play(sounds::grumble);
      return say({.words = answered.error().cause, .is_warning = true});
    }
    app.speaker.play(sounds::twinkle);
    keep();
    if (picking_->is_done()) return stop_picking();
    table_view.point_out(picking_->picked_cells(), {}, app.now);
    say(picking_->question());
  }

  void stop_picking() {
    if (!picking_) return;
    picking_.reset();
    table.on_choice = nullptr;
    table_view.clear_marks();
    say({});
  }

  Advice advice() const {
    if (picking_) return picking_->question();
    if (const std::optional<int> cat = table.held(); cat && draft_.bends(*cat))
      return {how_to_lead(draft_.cat(*cat), table.trail().cells().size())};
    if (const std::optional<pack::Wish> wish = unmet_wish(draft_)) return advice_on(draft_, *wish);
    return {.words = verdict(), .is_warning = !stage_ && draft_.placed_count() > 0};
  }

  Message verdict() const {
    if (draft_.placed_count() == 0) {
      return Text{"Put cats anywhere. The cells that they cover become the box.",
                  "ねこを好きな場所に置くと、その形が箱になります。"};
    }
    if (!stage_) return {{"Not a box yet: {}.", "まだ箱になりません: {}。"}, fault_};
    const std::string count = ui::grouped(counter_->count());
    if (rater_)
      return {{"Exactly one solution. Purrfect!\n{}", "解はひとつだけ。おみごと!\n{}"},
              difficulty()};
    if (is_working_) return {{"Counting solutions: {}…", "解を数えています: {}…"}, count};
    if (counter_->count() >= pack::SolutionCounter::limit) {
      return {{"{} solutions or more", "解は{}通り以上"}, count};
    }
    return {{"{} solutions. The best boxes have just one.", "解は{}通り。ひとつだけを目ざそう。"},
            count};
  }

  Message difficulty() const {
    if (is_working_) return Text{"Seeing how hard it is…", "むずかしさを調べています…"};
    const std::optional<pack::Rating>& rating = rater_->rating();
    if (!rating)
      return Text{"It is so hard that it takes a guess.", "当てずっぽうが要るむずかしさです。"};
    return {{"Difficulty {} of {}: {}", "むずかしさ {}/{}: {}"},
            rating->difficulty(),
            pack::hardest,
            difficulty_name(rating->difficulty())};
  }

  void recount() {
    Result<pack::Stage> stage = draft_.stage();
    if (!stage) {
      fault_ = stage.error().cause;
      stage_.reset();
      is_working_ = false;
    } else if (*stage != stage_) {
      stage_ = *std::move(stage);
      counter_.emplace(*stage_);
      rater_.reset();
      is_working_ = true;
    }
  }

  /// Saves the draft, and looks at it again.
  void keep() {
    // A draft that is cleared in one go is kept, unless Undo brings it back.
    const std::string previous = std::exchange(saved_, draft_.to_text());
    const bool is_cleared = saved_.empty() && Draft::from_text(previous).placed_count() > 1;
    app.settings.set_work(draft_group, "draft", is_cleared ? "" : previous, saved_);
    for (const auto& [name, text] : app.settings.texts(store::kept_group)) {
      if (text == saved_) app.settings.erase(store::kept_group, name);
    }
    recount();
  }

  void on_rearranged() override {
    stop_picking();
    if (const std::optional<int> cat = table.selected()) page_ = *cat / small_page;
    keep();
  }

  void leave() override { app.screens.close(); }

  Draft draft_;
  /// The draft as this screen last loaded or saved it. A stored one that it couldn't read whole
  /// differs from this, and so is kept when it is replaced.
  std::string saved_;
  int page_ = 0;
  std::optional<IdeaPicking> picking_;
  /// Nothing while the draft is no stage, for the reason in `fault_`.
  std::optional<pack::Stage> stage_;
  Message fault_;
  std::optional<pack::SolutionCounter> counter_;
  /// Once the count has come to one.
  std::optional<pack::Rater> rater_;
  bool is_working_ = false;
};

}  // namespace

ScreenPtr editor_screen(Context& app, AlbumPtr album) {
  return std::make_unique<BoxEditor>(app, std::move(album));
}

}  // namespace tsumeru::app::cats

#include "app/parts/study/review_screen.h"

#include "app/parts/game/game_graph.h"
#include "app/parts/list_row.h"
#include "app/parts/study/learn_addresses.h"
#include "app/parts/study/mistakes_screen.h"
#include "app/parts/study/slides_screen.h"
#include "gfx/easing.h"
#include "teach/progress.h"

namespace tsumeru::app {
namespace {

class ReviewScreen : public Screen {
 public:
  ReviewScreen(Context& context, play::Track track, Address address, bool is_own)
      : Screen(context), address_(std::move(address)), is_own_(is_own), track_(std::move(track)) {}

  Address address() const override { return address_; }

  bool work() override {
    constexpr int nodes_a_slice = 500;
    if (review_.is_done()) return false;
    if (!review_.run(nodes_a_slice)) return true;
    app.notices.announce(Text{"The review is ready.", "ふりかえりの準備ができました。"});
    for (const play::Mistake& mistake : review_.mistakes()) {
      if (is_own_ && !mistake.was_under_attack &&
          teach::add_card(app.settings, {mistake.puzzle, {}, review_.style(), mistake.played},
                          app.local_day(app.unix_ms())))
        ++cards_added_;
    }
    return true;
  }

  void view(ui::View& view) override {
    const bool is_wide = !view.is_upright();
    gfx::Rect body = ui::page(
        view, view.say(review_title), [this] { on_back(); }, is_wide ? 900 : 560);
    if (is_wide) {
      view.scroll("habits", body.column(0, 2, ui::margin), [&](gfx::Rect& column) {
        view_habits(view, column);
        view_ways_on(view, column.cut_top(ui::row_height));
      });
      body = body.column(1, 2, ui::margin);
    } else {
      view_ways_on(view, body.cut_bottom(ui::row_height, ui::gap));
    }
    view.scroll("points", body, [&](gfx::Rect& column) {
      if (!is_wide) view_habits(view, column);
      review_.is_done() ? view_turning_points(view, column) : view_progress(view, column);
    });
  }

 private:
  void view_habits(ui::View& view, gfx::Rect& column) const {
    const gfx::Rect rect = column.cut_top(view.safe_area.h > 660 ? 170 : 100, ui::gap);
    paint_graph(view, rect, graph_);
    for (std::size_t index = 0; review_.is_done() && index < review_.mistakes().size(); ++index) {
      const gfx::Rect plot = rect.inset(ui::gap + ui::tight_gap, ui::tight_gap);
      const float x = plot.x + plot.w * gfx::progress(review_.mistakes()[index].time,
                                                      std::max<Micros>(1, track_.end));
      const gfx::Rect badge{x - 9, plot.y + ui::small_line, 18, 18};
      view.painter.fill({x - 0.75F, badge.bottom(), 1.5F, plot.bottom() - badge.bottom()},
                        view.theme.gold.faded(0.7F));
      view.painter.panel(badge, 9, view.theme.gold, view.theme.ground);
      view.painter.text(
          badge, std::to_string(index + 1),
          {ui::small_text, view.theme.ground, gfx::Weight::heavy, gfx::Align::centre});
    }
    for (const Message& remark : play::remarks_on(habits_))
      view_passage(view, column, view.say_message(remark));
  }

  void view_ways_on(ui::View& view, const gfx::Rect& row) {
    const play::Skill skill = play::weakest_skill(habits_);
    std::vector<ui::Button> buttons{{"work-on", view.say(words_for(skill)),
                                     [this, skill] { app.go(learn::address_of(skill)); },
                                     ui::Icon::star, true}};
    if (cards_added_ > 0) {
      buttons.push_back({"retry-mistakes", view.say({"Retry mistakes", "ミスを解き直す"}),
                         [this] { app.go(learn::mistakes_address()); }, ui::Icon::restart});
    }
    ui::button_row(view, row, ui::gap, std::move(buttons));
  }

  void view_progress(ui::View& view, gfx::Rect& column) const {
    const int judged = review_.pieces_judged();
    const int pieces = std::max({1, judged, track_.claimed.pieces});
    ui::paragraph(
        view, column,
        view.say({"The coach has looked at {} of {} pieces…", "コーチが確認中… {} / {} ピース"},
                 judged, pieces));
    gfx::Rect bar = column.cut_top(6);
    view.painter.fill(bar, view.theme.border);
    view.painter.fill(bar.cut_left(bar.w * judged / pieces), view.theme.highlight);
  }

  void view_turning_points(ui::View& view, gfx::Rect& column) {
    const std::vector<play::Mistake>& mistakes = review_.mistakes();
    if (mistakes.empty()) {
      ui::paragraph(view, column,
                    view.say({"The coach found no costly placement. Well played!",
                              "大きなミスは見つかりませんでした。お見事!"}));
    }
    for (int index = 0; index < std::ssize(mistakes); ++index) {
      const auto open = [this, index] {
        app.screens.open(mistakes_screen(app, review_.mistakes(), index, track_.name));
      };
      list_row(view, column.cut_top(ui::tall_row, ui::snug_gap),
               {fmt::format("point-{}", index + 1),
                view.say({"{}. Piece {}", "{}. {}手目"}, index + 1, mistakes[index].piece + 1),
                open, ui::Icon::chevron_right},
               view.say_message(reason_for(mistakes[index].finding)));
    }
  }

  const Address address_;
  const bool is_own_;
  const play::Track track_;
  const play::Habits habits_ = play::habits_of(track_);
  const GameGraph graph_ = graph_of(track_, play::round_of(track_).game());
  play::GameReview review_{track_};
  int cards_added_ = 0;
};

}  // namespace

ScreenPtr review_screen(Context& app, play::Track track, Address address, bool is_own) {
  return std::make_unique<ReviewScreen>(app, std::move(track), std::move(address), is_own);
}

}  // namespace tsumeru::app
